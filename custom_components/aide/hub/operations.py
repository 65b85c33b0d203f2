"""What Aide can be asked to do, whichever way the request comes in."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
import sys
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import probatio

from ..const import MAX_TEXT_LENGTH, MAX_VALUES
from ..language.text import encodable
from .callers import Caller, Channel, require_admin
from .deferred import Deferred
from .errors import invalid
from .person import Person

type Arguments = dict[str, Any]
type Reply = dict[str, Any]
type Handler = Callable[[Person, Caller, Arguments], Awaitable[Reply]]


SPOKEN = frozenset({Channel.ACTION, Channel.SENTENCE, Channel.INTENT, Channel.TOOL})


@dataclass(frozen=True, slots=True)
class ToolGuide:
    """What a language model is told about an operation."""

    description: str
    parameters: probatio.Schema
    read_only: bool = False


@dataclass(frozen=True, slots=True)
class Understood:
    """The operation that a sentence asks for."""

    operation: str
    arguments: Arguments
    tentative: bool = False
    """If nothing is found to act on, the sentence may be for someone else."""


@dataclass(frozen=True, slots=True)
class Sentences:
    """Templates that catch a feature's sentences, and the reader of those caught."""

    templates: Deferred[Callable[[HomeAssistant], tuple[str, ...]]]
    understand: Deferred[Callable[[HomeAssistant, Caller, str], Understood | None]]
    needs: str | None = None
    """The type of subentry without which these sentences are left to others."""


@dataclass(frozen=True, slots=True)
class Operation:
    """A name, a schema and a handler."""

    name: str
    schema: probatio.Schema
    handler: Handler | Deferred[Handler]
    channels: frozenset[Channel] = frozenset({Channel.ACTION})
    admin: bool = False
    tool: ToolGuide | None = None
    at_shared_speaker: bool = False
    """It can work on what the speaker's people share, without knowing who talks."""
    needs: str | None = None
    """The type of subentry without which a person has no use for it."""
    internal: frozenset[str] = frozenset()
    """Fields that only our own sentences and buttons fill in."""

    async def async_run(
        self, person: Person, caller: Caller, arguments: Mapping[str, Any]
    ) -> Reply:
        """Check the caller and the arguments, then do it."""
        if self.admin:
            require_admin(caller)
        handler = self.handler
        if isinstance(handler, Deferred):
            handler = await handler.async_get(person.hass)
            person = _as_loaded_now(person)
        # Templates and models leave a field blank when they mean to leave it out.
        given = {key: value for key, value in arguments.items() if not is_blank(value)}
        if caller.channel not in (Channel.SENTENCE, Channel.BUTTON):
            for field in self.internal & given.keys():
                raise invalid("unknown_field", field=field)
        return await handler(person, caller, checked(self.schema, given))


def _as_loaded_now(person: Person) -> Person:
    """Follow a reload during an import, or the old person would write stale files."""
    if (loaded := person.household.people.get(person.id)) is None:
        raise invalid("entry_not_loaded", name=person.settings.name)
    return loaded


class _OverLimit(probatio.Invalid):
    """A value is too long, or a list of them is."""

    def __init__(self, problem: str, limit: int) -> None:
        super().__init__(problem)
        self.problem, self.limit = problem, limit


def checked(schema: probatio.Schema, given: Mapping[str, Any]) -> Arguments:
    """Return the arguments as a schema reads them, or raise in translation."""
    for name, value in given.items():
        # Core's checks of numbers raise on one that no float can hold.
        if isinstance(value, int) and abs(value) > sys.float_info.max:
            raise invalid("invalid_field", field=name, error="the number is too large")
    try:
        arguments: Arguments = schema(given)
    except probatio.MultipleInvalid as err:
        field = ".".join(map(str, err.path))
        if isinstance(cause := err.errors[0], _OverLimit):
            raise invalid(cause.problem, field=field, limit=f"{cause.limit:,}") from err
        raise invalid("invalid_field", field=field, error=err.msg) from err
    return arguments


def is_blank(value: object) -> bool:
    """Return whether a field's value says nothing."""
    return value is None or (isinstance(value, str) and not value.strip())


def text(value: object, limit: int = MAX_TEXT_LENGTH) -> str:
    """Validate a field that holds someone's words."""
    string = cv.string(value)
    if len(string) > limit:
        raise _OverLimit("field_too_long", limit)
    return encodable(string).strip()


def texts(value: object) -> list[str]:
    """Validate a list of texts, or one text with commas between them."""
    values = cv.ensure_list_csv(text(value) if isinstance(value, str) else value)
    if len(values) > MAX_VALUES:
        raise _OverLimit("field_too_many", MAX_VALUES)
    return [text(one) for one in values]

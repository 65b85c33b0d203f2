"""Read a request's time, place, tags and recipient, with translated errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date

from homeassistant.util import dt as dt_util

from ..catalog.categories import category_name
from ..catalog.tags import find_tags
from ..hub.errors import invalid
from ..hub.household.callers import Caller, Channel
from ..hub.household.household import HOUSEHOLD
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.operations import Arguments
from ..language.messages import all_of, any_of
from ..language.text import fold, one_line, words
from .places import PlaceLink, find_link, link_for
from .timing import TimeError, Timing, days_asked, is_computed, resolve


@dataclass(frozen=True, slots=True)
class Draft:
    """What to add, before it meets what is on the list."""

    title: str
    tags: tuple[str, ...]
    link: PlaceLink | None
    timing: Timing
    recipient: Person | None
    """Whom it is for, when that is not whoever asked."""

    def tagged(self, summary: str) -> str:
        """Return a title with those of the tags that it lacks."""
        has = find_tags(summary)
        return " ".join([summary, *(f"#{tag}" for tag in self.tags if tag not in has)])


def read_draft(
    scope: Scope, arguments: Arguments, timing: Timing, *, find_place: bool
) -> Draft:
    """Return what is to be added. With `find_place`, a spoken title may name one."""
    recipient = None
    if name := arguments.get("recipient"):
        recipient = recipient_named(scope.person, name)
        recipient = (
            None
            if recipient is scope.person and not scope.caller.sharers
            else recipient
        )
    title, link = one_line(arguments.get("text", "")), None
    book = (recipient or scope.person).places
    if not title:
        raise invalid("text_empty")
    if name := arguments.get("place"):
        if (link := link_for(name, book, scope.vocabulary)) is None:
            own = () if recipient or scope.caller.sharers else book.places[:10]
            known = [*(place.name for place in own), *scope.vocabulary]
            raise invalid("place_not_found", name=name, names=any_of(known))
    elif find_place and scope.caller.channel in (Channel.SENTENCE, Channel.INTENT):
        title, link = find_link(title, book, scope.vocabulary)
    return Draft(title, _tags(scope, arguments, title, link), link, timing, recipient)


def _tags(
    scope: Scope, arguments: Arguments, title: str, link: PlaceLink | None
) -> tuple[str, ...]:
    tags = [tag for tag in find_tags(title) if tag in scope.vocabulary]
    for text in arguments.get("tags", ()):
        if (tag := category_name(text)) is None or tag not in scope.vocabulary:
            raise invalid("tag_not_found", tag=text, tags=all_of(scope.vocabulary))
        tags.append(tag)
    if link and link.category:
        tags.append(link.category)
    return tuple(dict.fromkeys(tags))


def recipient_named(asker: Person, name: str) -> Person:
    """Return the one with this name, or this first name."""
    people = asker.hass.data[HOUSEHOLD].people.values()
    found = [p for p in people if fold(p.settings.name) == fold(name)] or [
        p for p in people if words(p.settings.name)[:1] == words(name)
    ]
    if len(found) != 1:
        names = any_of([person.settings.name for person in found or people])
        raise invalid("recipient_not_found", name=name, names=names)
    return found[0]


def read_timing(caller: Caller, arguments: Arguments) -> Timing:
    """Return the due and the repeat that were asked for."""
    with _checked(caller, arguments):
        return resolve(arguments, dt_util.now())


def read_days(caller: Caller, arguments: Arguments) -> tuple[date, date] | None:
    """Return the first and last day that were asked about."""
    if (days := arguments.get("when_day")) is None:
        return None
    if not isinstance(days, str):
        return days.first, days.last
    with _checked(caller, arguments):
        return days_asked(days, dt_util.now())


@contextmanager
def _checked(caller: Caller, arguments: Arguments) -> Iterator[None]:
    if caller.channel is Channel.TOOL:
        # A model that is wrong about today's date must not be able to set one.
        for field in ("when", "when_day", "when_time", "repeat"):
            if is_computed(arguments.get(field, "")):
                raise invalid("words_needed", field=field)
    try:
        yield
    except TimeError as err:
        raise invalid(err.problem, phrase=err.phrase) from err

"""Who is asking, and whom they mean."""

from dataclasses import dataclass
from enum import StrEnum

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import entity_registry as er

from ...const import DOMAIN
from ...language.locale import Locale
from ...language.messages import ENGLISH, Language, language_for
from ..errors import async_load_errors, invalid
from ..messages.targets import registered_phones
from ..settings import Settings, everyone, home_language, is_home_of_one
from ..storage import is_too_new
from .household import HOUSEHOLD
from .person import Person


class Channel(StrEnum):
    """The way a request came in."""

    ACTION = "action"
    BUTTON = "button"
    SENTENCE = "sentence"
    INTENT = "intent"
    TOOL = "tool"


@dataclass(frozen=True, slots=True)
class Caller:
    """Whoever asks for an operation."""

    channel: Channel
    context: Context
    trusted: bool
    """An admin, or something with no login, such as an automation."""
    satellite: str | None = None
    sharers: tuple[Person, ...] = ()
    """At a shared speaker, everyone who may be the one talking."""
    language: Language = ENGLISH

    def locale(self, hass: HomeAssistant) -> Locale:
        """Return how this caller's times and dates are to be read."""
        home = hass.config
        return Locale(self.language, home.country, (home.latitude, home.longitude))

    def can_see(self, hass: HomeAssistant, entity_id: str) -> bool:
        """Return whether an entity may be read, changed or even named."""
        return self.channel in (Channel.ACTION, Channel.BUTTON) or async_should_expose(
            hass, "conversation", entity_id
        )


def satellite_of(hass: HomeAssistant, device_id: str | None) -> str | None:
    """Return the voice satellite that a device has."""
    rows = (
        er.async_entries_for_device(er.async_get(hass), device_id) if device_id else ()
    )
    return next((r.entity_id for r in rows if r.domain == "assist_satellite"), None)


async def async_identify(
    hass: HomeAssistant,
    channel: Channel,
    context: Context,
    satellite: str | None = None,
    language: str | None = None,
) -> Caller:
    """Look up the user behind a request, and the language to answer it in."""
    spoken = language_for(language) or home_language(hass)
    await async_load_errors(hass, spoken)
    trusted = True
    if context.user_id is not None:
        if (user := await hass.auth.async_get_user(context.user_id)) is None:
            raise UnknownUser(context=context)
        trusted = user.is_admin
    return Caller(channel, context, trusted, satellite, language=spoken)


def require_admin(caller: Caller) -> None:
    """Refuse a user who is no admin."""
    if not caller.trusted:
        raise Unauthorized(context=caller.context)


def resolve_person(hass: HomeAssistant, caller: Caller, entry_id: str | None) -> Person:
    """Return the person named, else the caller, the satellite's, or the only one."""
    people = everyone(hass)
    _check_not_too_new(hass, people, caller, entry_id)
    meant = _choose(people, caller, entry_id)
    if not _may_act_for(hass, caller, meant):
        raise invalid("not_your_entry")
    if (person := hass.data[HOUSEHOLD].people.get(meant.entry_id)) is None:
        raise invalid("entry_not_loaded", name=meant.name)
    return person


def sharers_of(hass: HomeAssistant, caller: Caller) -> tuple[Person, ...]:
    """Return who shares the speaker, unless a login says which of them is talking."""
    people, user_id = hass.data[HOUSEHOLD].people.values(), caller.context.user_id
    if not caller.trusted or (
        user_id and any(p.settings.user_id == user_id for p in people)
    ):
        return ()
    listeners = [p for p in everyone(hass) if caller.satellite in p.satellites]
    sharers = (p for p in people if caller.satellite in p.settings.satellites)
    return tuple(sorted(sharers, key=lambda p: p.id)) if len(listeners) > 1 else ()


def is_speaker(person: Person, user_id: str | None, satellite: str | None) -> bool:
    """Return whether words are surely this person's own, and not just for them."""
    own = person.settings.user_id
    if user_id is not None and own is not None:
        return user_id == own
    listeners = [p.entry_id for p in everyone(person.hass) if satellite in p.satellites]
    return listeners == [person.id] or is_home_of_one(person.hass)


def _check_not_too_new(
    hass: HomeAssistant, people: list[Settings], caller: Caller, entry_id: str | None
) -> None:
    """Refuse what may be meant for someone whose settings cannot be read."""
    user_id = caller.context.user_id
    unsure = entry_id is None and not (
        user_id and any(p.user_id == user_id for p in people)
    )
    for entry in filter(is_too_new, hass.config_entries.async_entries(DOMAIN)):
        if entry.entry_id == entry_id or (unsure and entry.disabled_by is None):
            raise invalid("entry_not_loaded", name=entry.title)


def _choose(people: list[Settings], caller: Caller, entry_id: str | None) -> Settings:
    if entry_id is not None:
        for settings in people:
            if settings.entry_id == entry_id:
                return settings
        raise invalid("entry_not_found", entry_id=entry_id)
    user_id = caller.context.user_id
    enabled = [p for p in people if p.entry.disabled_by is None]
    for candidates in (
        [p for p in people if user_id is not None and p.user_id == user_id],
        listeners := [p for p in people if caller.satellite in p.satellites],
        listeners or enabled,
    ):
        if len(candidates) == 1:
            return candidates[0]
    if not enabled:
        raise invalid("nobody_set_up")
    raise invalid("who_is_meant", names=", ".join(p.name for p in enabled))


def _may_act_for(hass: HomeAssistant, caller: Caller, meant: Settings) -> bool:
    user_id = caller.context.user_id
    if caller.trusted or meant.person is None or meant.user_id == user_id:
        return True
    # Whoever was sent a message may answer it.
    return caller.channel is Channel.BUTTON and any(
        phone.user_id == user_id and any(map(phone.is_target, meant.targets))
        for phone in registered_phones(hass)
    )

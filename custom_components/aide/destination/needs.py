"""Answer "what do I need at the pharmacy?", without sending or recording anything."""

from homeassistant.util import dt as dt_util
import probatio

from ..catalog.place_names import Gazetteer, Meaning
from ..catalog.places import Place
from ..hub.errors import invalid
from ..hub.gazetteer import async_load_names, gazetteer
from ..hub.household.callers import Caller
from ..hub.household.person import Person
from ..hub.household.scope import Scope
from ..hub.items.categories import SURE_ENOUGH, async_guess
from ..hub.items.model import Item
from ..hub.operations import (
    SPOKEN,
    Arguments,
    Operation,
    ParsedCommand,
    Reply,
    Sentences,
    ToolGuide,
    text,
)
from ..language.dates import due_order
from ..language.messages import SPOKEN_PARTS, Text, any_of, first_few, paragraph
from ..language.sentences import Reading, Utterance
from ..language.text import one_line
from .planner import viewer_at
from .selection import UNMATCHED, why_there

_TITLE_LENGTH = 300


async def async_list_needs(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Read out all that is open for a place, whatever a trip would hold back."""
    scope, name = Scope(person, caller), one_line(arguments["place"])
    await async_load_names(person.hass)
    names = gazetteer(person.hass, person.places, caller.language)
    if (meaning := names.meaning(name)) is None:
        if arguments.get("tentative"):
            return scope.reply(
                Text("reminders.needs_no_such_place", place=name), [], "not_found"
            )
        raise invalid("place_unknown", name=name, names=any_of(scope.vocabulary))
    sure, guessed = await _async_needed(scope, meaning, names)
    called = meaning.place.name if meaning.place else name
    key = "reminders.needs" if sure else "reminders.needs_nothing"
    unread = scope.unreadable()
    said = paragraph(
        Text(key, place=called, items=_named(scope, sure))
        if sure or not guessed
        else None,
        Text("reminders.needs_perhaps", place=called, items=_named(scope, guessed))
        if guessed
        else None,
        Text("common.could_not_read", names=unread) if unread else None,
    )
    if found := sure[:SPOKEN_PARTS] + guessed[:SPOKEN_PARTS]:
        scope.recent.mention(found)
    scope.recent.leave_unread(sure[SPOKEN_PARTS:] + guessed[SPOKEN_PARTS:])
    reply = scope.reply(said, sure + guessed)
    for position, item in enumerate(reply["items"]):
        item["guess"] = position >= len(sure)
    return reply


async def _async_needed(
    scope: Scope, meaning: Meaning, names: Gazetteer
) -> tuple[list[Item], list[Item]]:
    """Return the items that are for the place, and those that are guessed to be."""
    person, zone, now = scope.person, meaning.zone, dt_util.now()
    kinds = (meaning.category,) if meaning.category else ()
    place = meaning.place or Place(zone.name if zone else "", kinds)
    viewer = viewer_at(person, place, place.name, scope.lists)
    asker = None if scope.caller.sharers else person.id
    items = [i for i in scope.items(None) if i.owner in (None, asker)]
    items.sort(key=lambda item: due_order(item.due, now.tzinfo))
    reasons = {item.id: why_there(item, place, viewer) for item in items}

    def is_there(item: Item) -> bool:
        if crossing := item.crossing:
            return bool(zone and zone.entity_id == crossing.zone)
        if reasons[item.id] == "other_place" and kinds:
            # Asked about a kind, what is tied to one place of that kind counts.
            tied = names.meaning(item.place or viewer.list_places[item.list_id])
            return bool(tied and tied.place and kinds[0] in tied.place.categories)
        return reasons[item.id] not in UNMATCHED

    untagged = [item for item in items if reasons[item.id] == "untagged"]
    guesses = await async_guess(
        person.hass, person.places, (item.summary for item in untagged)
    )
    return list(filter(is_there, items)), [
        item
        for item in untagged
        if (guess := guesses[item.summary]).category in place.categories
        and guess.confidence >= SURE_ENOUGH
        and not (guess.names_a_place and meaning.place)
    ]


def _named(scope: Scope, items: list[Item]) -> list[Text | str]:
    return first_few(
        [one_line(scope.title(i), _TITLE_LENGTH).rstrip(".") for i in items]
    )


def _commands(reading: Reading, _said: Utterance) -> list[ParsedCommand]:
    arguments = {"place": reading.values["place"], "tentative": True}
    return [ParsedCommand(reading.action, arguments, tentative=True)]


SENTENCES = Sentences("trips", _commands)
LIST_NEEDS = Operation(
    "list_needs",
    probatio.Schema(
        {probatio.Required("place"): text, probatio.Optional("tentative"): bool}
    ),
    async_list_needs,
    SPOKEN,
    tool=ToolGuide(
        "Read what the user needs to buy or do at a shop, a kind of shop or a place.",
        probatio.Schema(
            {probatio.Required("place", description="The place, as said."): str}
        ),
        read_only=True,
    ),
    at_shared_speaker=True,
    internal=frozenset({"tentative"}),
)

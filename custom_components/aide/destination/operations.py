"""Make or try a trip, and sum trips up."""

from itertools import islice

from ..catalog.places import is_no_destination
from ..hub.callers import Caller
from ..hub.errors import invalid
from ..hub.items import describe
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..language.text import one_line
from .resolve import resolve
from .runtime import Trips

_MAX_EXPLAINED_ITEMS = 50


async def async_heading_to(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    """Decide about a trip, and explain the fate of each item."""
    if ("latitude" in arguments) != ("longitude" in arguments):
        raise invalid("half_a_position")
    position = None
    if "latitude" in arguments:
        position = arguments["latitude"], arguments["longitude"]
    name = one_line(arguments.get("destination", ""))
    if not name and position is None:
        raise invalid("destination_needed")
    nameless = is_no_destination(name) or name == "unavailable"
    destination = resolve(
        person.hass, person.places, None if nameless else name, position
    )
    if arguments["dry_run"]:
        planned = await person.feature(Trips).async_try(destination)
    else:
        planned = await person.feature(Trips).async_travel(destination)

    place, message = planned.destination.place, planned.decision.message
    verdicts = planned.selection.verdicts()
    return {
        "place": place
        and {
            "name": place.name,
            "categories": list(place.categories),
            "source": place.source,
        },
        "title": message and message.title,
        "message": message and message.body,
        "reason": planned.decision.reason,
        "explanation": planned.decision.explanation,
        "items": [
            describe(item, planned.viewer.vocabulary) | {"shown": shown, "reason": why}
            for item, shown, why in islice(verdicts, _MAX_EXPLAINED_ITEMS)
        ],
        "items_left_out": sum(1 for _ in verdicts),
    }


async def async_get_summary(
    person: Person, _caller: Caller, _arguments: Arguments
) -> Reply:
    """Return the figures of the trips."""
    return person.feature(Trips).health.summary().describe()

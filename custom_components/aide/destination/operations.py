"""What the trips feature can be asked to do."""

from itertools import islice
from types import MappingProxyType

from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import config_validation as cv
import probatio

from ..catalog import known_destinations
from ..catalog.places import is_no_destination
from ..const import SUBENTRY_PLACE
from ..hub.callers import Caller
from ..hub.errors import invalid
from ..hub.items import describe
from ..hub.operations import Arguments, Operation, Reply, text
from ..hub.person import Person
from ..hub.settings import extend_vocabulary, place_data, place_from
from ..language.text import one_line
from .resolve import resolve
from .runtime import Trips

_MAX_EXPLAINED_ITEMS = 50


async def _heading_to(person: Person, _caller: Caller, arguments: Arguments) -> Reply:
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


async def _import_places(
    person: Person, _caller: Caller, arguments: Arguments
) -> Reply:
    try:
        found = known_destinations.read(arguments["data"])
    except known_destinations.FileError as err:
        raise invalid(err.problem, **err.details) from err
    entries = person.hass.config_entries
    existing = {
        place_from(subentry.data).key: subentry
        for subentry in person.settings.subentries(SUBENTRY_PLACE)
    }
    extend_vocabulary(person.hass, found.categories)
    added, updated = [], []
    for key, place in found.places.items():
        if (subentry := existing.get(key)) is None:
            subentry = ConfigSubentry(
                data=MappingProxyType(place_data(place)),
                subentry_type=SUBENTRY_PLACE,
                title=place.name,
                unique_id=None,
            )
            entries.async_add_subentry(person.entry, subentry)
            added.append(place.name)
            continue
        before = place_from(subentry.data)
        if (merged := known_destinations.merge(before, place)) != before:
            entries.async_update_subentry(
                person.entry, subentry, data=place_data(merged)
            )
            updated.append(merged.name)
    return {
        "added": added,
        "updated": updated,
        "skipped": list(found.skipped),
        "reasons": found.skipped,
    }


async def _get_summary(person: Person, _caller: Caller, _arguments: Arguments) -> Reply:
    return person.feature(Trips).health.summary().describe()


OPERATIONS = (
    Operation("get_destination_summary", probatio.Schema({}), _get_summary),
    Operation(
        "heading_to",
        probatio.Schema(
            {
                probatio.Optional("destination"): text,
                probatio.Optional("latitude"): cv.latitude,
                probatio.Optional("longitude"): cv.longitude,
                probatio.Optional("dry_run", default=False): cv.boolean,
            }
        ),
        _heading_to,
    ),
    Operation(
        "import_places",
        probatio.Schema({probatio.Required("data"): object}),
        _import_places,
        admin=True,
    ),
)

"""Check the rail simulator and our requests against the two API specifications.

Then read the real replies with our parsers. The data folder holds `darwin-rest/` and
`motis/`, each with its specification and its captures.
"""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
import json
from pathlib import Path
from typing import Any

from aiohttp import ClientSession
from homeassistant.util.yaml import load_yaml_dict

from custom_components.aide.rail.model import Leg, Service, Station
from custom_components.aide.rail.providers import ProviderError
from custom_components.aide.rail.providers.darwin.board import Listing, read_board
from custom_components.aide.rail.providers.darwin.client import Darwin
from custom_components.aide.rail.providers.darwin.clock import LONDON
from custom_components.aide.rail.providers.transitous.client import Transitous
from custom_components.aide.rail.providers.transitous.places import read_stations
from custom_components.aide.rail.providers.transitous.rides import read_plan, read_trip
from demo.railsim import RailSim, Railway, Request, sample_railway

from .report import arguments, share, show

type Json = dict[str, Any]
type Checks = Iterator[tuple[str, bool]]

_NOW = datetime(2027, 1, 13, 7, 40, tzinfo=UTC)
_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
}


def _resolve(spec: Json, schema: Json) -> Json:
    if "$ref" not in schema:
        return schema
    for key in schema["$ref"].split("/")[1:]:
        spec = spec[key]
    return spec


def _breaches(spec: Json, schema: Json, value: Any, where: str) -> Iterator[str]:
    """Yield how a value departs from a schema. A field that it lacks counts too."""
    schema = _resolve(spec, schema)
    if type(value) not in _TYPES[schema["type"]]:
        yield f"{where} is not of type {schema['type']}"
    elif value not in schema.get("enum", [value]):
        yield f"{where} cannot be {value}"
    elif "minimum" in schema and value < schema["minimum"]:
        yield f"{where} is too small"
    elif schema.get("format") == "date-time":
        if datetime.fromisoformat(value).tzinfo is None:
            yield f"{where} has no offset"
    elif isinstance(value, list):
        for item in value:
            yield from _breaches(spec, schema["items"], item, f"{where}[]")
    elif isinstance(value, dict):
        known = schema.get("properties", {})
        odd = {*schema.get("required", []), *value} - (value.keys() & known.keys())
        yield from (f"{where}.{key} is missing or unknown" for key in odd)
        for key in value.keys() & known.keys():
            yield from _breaches(spec, known[key], value[key], f"{where}.{key}")


def _exchange(spec: Json, request: Request, reply: object) -> Iterator[str]:
    (operation,) = (
        it["get"]
        for path, it in spec["paths"].items()
        if path == request.path or path.endswith(f"/{request.operation}/{{crs}}")
    )
    known = {it["name"]: it for it in operation["parameters"] if it["in"] == "query"}
    needed = {name for name, it in known.items() if it.get("required")}
    for name in (needed - request.query.keys()) | (request.query.keys() - known.keys()):
        yield f"{request.operation}?{name} is missing or unknown"
    for name in request.query.keys() & known.keys():
        schema = _resolve(spec, known[name].get("schema", known[name]))
        value: Any = request.query[name]
        if schema["type"] == "array":
            value = value.split(",") if value else []
        elif schema["type"] != "string":
            value = json.loads(value)
        yield from _breaches(spec, schema, value, f"{request.operation}?{name}")
    good = operation["responses"]["200"]
    schema = good.get("schema") or good["content"]["application/json"]["schema"]
    yield from _breaches(spec, schema, reply, request.operation)


def _bad_morning() -> Railway:
    railway = sample_railway(lambda: _NOW)
    railway.train("07:15").skip("TWY", "A fault")
    railway.train("07:30").delay(4, 9, "Leaves")
    railway.train("07:45").warn("Floods", period=(_NOW, _NOW + timedelta(hours=1)))
    railway.train("08:00").cancel("No driver")
    railway.train("08:15").replace_with_bus()
    railway.train("08:30").skip(listed=False)
    railway.train("08:45").delay_without_estimate()
    railway.train("09:00").drop_forecast()
    railway.train("09:15").timetable_only()
    railway.notice("RDG", "<p>The lifts are out of order.</p>")
    return railway


async def _simulated(kind: str, spec: Json) -> tuple[int, set[str]]:
    """Make every kind of request, and return how many and what was wrong."""
    async with RailSim(_bad_morning()) as sim, ClientSession() as session:
        client = {"darwin": Darwin, "transitous": Transitous}[kind]
        provider = client(session, "Aide benchmark", sim.url(kind), sim.key)
        (origin,) = await provider.async_search("Reading")
        (destination,) = await provider.async_search("London Paddington")
        leg = await provider.async_confirm(Leg(origin, destination), _NOW)
        start = _NOW - timedelta(minutes=25)
        board = await provider.async_trains(
            leg, start, start + timedelta(hours=2), _NOW
        )
        for train in board.services:
            await provider.async_follow(leg, train.scheduled, train.id, _NOW)
        sim.settings.feed = "gb-new"
        await provider.async_follow(leg, _NOW, None, _NOW)

        found: set[str] = set()
        answered = [request for request in sim.requests if request.status == 200]
        for request in answered:
            # The simulator keeps no bodies, and its clock has not moved.
            is_new = "gb-new" in str(request.query)
            sim.settings.feed = "gb-new" if is_new else "gb-sim"
            async with session.get(
                sim.transitous_url + request.path,
                params=request.query,
                headers=request.headers,
            ) as response:
                found.update(_exchange(spec, request, await response.json()))
        return len(answered), found


def _load(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def _listing(data: Json, destination: str) -> Listing:
    leg = Leg(Station(data["crs"], "Origin"), Station(destination, "Destination"))
    now = datetime.fromisoformat(data["generatedAt"])
    return read_board(data, leg, now, now, filtered=True)


def _summary(train: Service) -> str:
    """Return "timetabled, leaves, arrives", with a ! after what has happened."""
    words = [f"{train.scheduled.astimezone(LONDON):%d %H:%M}"]
    for call in (train.departure, train.arrival):
        if call is None or call.expected is None:
            late = "delayed" if call and call.no_estimate else "?"
            words.append("cancelled" if call and call.cancelled else late)
        else:
            words.append(f"{call.expected.astimezone(LONDON):%d %H:%M}")
            words[-1] += "!" * call.happened
    return ", ".join(words)


def _darwin_captures(folder: Path) -> Checks:
    board = _listing(_load(folder / "dep-details-pyrail.json"), "PAD")
    gone = [_summary(it) for it in board.services if it.departure.cancelled]
    yield "Reading: every row", board.intact
    yield "Reading: notice", board.notices[0].endswith("in Status and Disruptions.")
    both = [f"05 {it}, cancelled, cancelled" for it in ("21:56", "22:12")]
    yield "Reading: two cancellations", gone == both

    board = _listing(_load(folder / "dep-ECR-BTN-midnight.transcribed.json"), "BTN")
    expected = [
        "26 23:52, 27 01:53, cancelled",
        "27 00:28, 27 02:25, cancelled",
        "27 01:28, delayed, ?",
    ]
    yield "East Croydon: midnight", [*map(_summary, board.services)] == expected

    board = _listing(_load(folder / "dep-details-MAN-MIA-lookback.excerpt.json"), "MIA")
    expected = [
        "17 15:55, cancelled, cancelled",
        "17 16:18, 17 16:31!, 17 16:47!",
        "17 17:04, 17 17:17!, 17 17:30!",
    ]
    yield "Manchester: looking back", [*map(_summary, board.services)] == expected

    # Service details have the fields of a row.
    details = _load(folder / "train-divides.json")
    (train,) = _listing(details | {"trainServices": [details]}, "RAM").services
    yield "Victoria: Ramsgate", _summary(train) == "21 15:40, 21 15:40, 21 17:53"
    yield "Victoria: divides", train.divides and train.stops.count("Faversham") == 1


def _ends(ride: Json) -> tuple[Leg, datetime]:
    stations = (
        Station(ride[end]["stopId"], ride[end]["name"]) for end in ("from", "to")
    )
    return Leg(*stations), datetime.fromisoformat(ride["scheduledStartTime"])


def _motis_captures(folder: Path) -> Checks:
    found = read_stations(_load(folder / "location-name-search.json"))
    yield "Karlsruhe: search", found[0].name == "Karlsruhe Hbf"

    for name in ("trip-alerts", "trip-limited-entry-exit"):
        data = _load(folder / f"{name}.json")
        (ride,) = data["legs"]
        board = read_trip(data, *_ends(ride), ride["tripId"])
        train = board.followed if board else None
        stops = len(ride["intermediateStops"]) + 2
        yield f"{name}: stops", train is not None and len(train.stops) == stops
        # Helsinki's alerts are about another day.
        yield f"{name}: no incident", train is not None and not train.incidents

    data = _load(folder / "journey-transit.json")
    rides = [
        [ride for ride in journey["legs"] if ride["mode"] != "WALK"]
        for journey in data["itineraries"]
    ]
    plan = read_plan(data, *_ends(rides[0][0]))
    direct = sum(len(it) == 1 for it in rides)
    yield "Paris: direct rides only", plan.complete and len(plan.services) == direct
    alone = read_plan({"itineraries": [{"legs": rides[0][:1]}]}, *_ends(rides[0][0]))
    yield (
        "Paris: first ride",
        [it.id for it in alone.services] == [rides[0][0]["tripId"]],
    )


async def _refusals(bodies: dict[str, tuple[int, Json]]) -> list[tuple[str, bool]]:
    checks = []
    leg = Leg(Station("RDG", "Reading"), Station("PAD", "London Paddington"))
    async with RailSim(_bad_morning()) as sim, ClientSession() as session:
        provider = Darwin(session, "Aide", sim.darwin_url, sim.key)
        for name, (status, body) in bodies.items():
            sim.faults.reply(body, status)
            raised = None
            try:
                await provider.async_confirm(leg, _NOW)
            except ProviderError as error:
                raised = type(error).__name__
            wanted = "KeyRejectedError" if status == 401 else "ProviderError"
            checks.append((name, raised == wanted))
    return checks


def main() -> None:
    """Print the figures, and fail if anything is wrong."""
    data = arguments(__doc__).parse_args().data
    darwin, motis = data / "darwin-rest", data / "motis"
    specs = {
        "darwin": _load(darwin / "ldbws-swagger-20220120.json"),
        "transitous": load_yaml_dict(motis / "openapi-v6.yaml"),
    }
    wrong: list[str] = []
    for kind, spec in specs.items():
        count, breaches = asyncio.run(_simulated(kind, spec))
        show(f"{kind}: requests and replies checked", str(count))
        show(f"{kind}: departures from the specification", str(len(breaches)))
        wrong += sorted(breaches)
    bodies = {
        path.name: (500 if "500" in path.name else 401, _load(path))
        for path in darwin.glob("error-*.json")
    }
    checks = [*_darwin_captures(darwin), *_motis_captures(motis)]
    checks += asyncio.run(_refusals(bodies))
    show("checks on captures", share(sum(ok for _, ok in checks), len(checks)))
    if wrong := wrong + [name for name, ok in checks if not ok]:
        raise SystemExit("\n".join(wrong))


if __name__ == "__main__":
    main()

"""Everything that makes Aide go through many places or events."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
import json
from pathlib import Path

from homeassistant.util import dt as dt_util

from .booted_home import BootedHome, daily_context, subentry
from .chores import Chore
from .long_feeds import large_feed, serve

_ITEMS = [("Get ginger #grocery", None)]
# One call is too quick to time.
_CALLS = 20
_EVENTS_IN_A_COPY = 100


async def _resolve(home: BootedHome, expected: str | None, **where: object) -> None:
    for _ in range(_CALLS):
        found = (await home.ask("aide.heading_to", dry_run=True, **where))["place"]
        if (found and found["name"]) != expected:
            raise RuntimeError(f"{where} was taken for {found}")


@asynccontextmanager
async def imported_places(
    home: BootedHome, count: int
) -> AsyncIterator[dict[str, Chore]]:
    """Set up a person with no place yet, and a file of places with two aliases."""
    entry = await home.start_aide(await home.add_full_list("Errands", _ITEMS))

    async def bring(category: str, outcome: str) -> None:
        places = {
            f"Shop {n}": {"categories": [category], "aliases": [f"S{n}", f"No {n}"]}
            for n in range(count)
        }
        data = json.dumps({"destinations": places})
        if len((await home.ask("aide.import_places", data=data))[outcome]) != count:
            raise RuntimeError(f"Not every place was {outcome}")

    async def restart() -> None:
        await home.switch(entry, on=False)
        await home.switch(entry, on=True)
        await _resolve(home, "Shop 1", destination="Shop 1")

    yield {
        "Import": partial(bring, "pharmacy", "added"),
        "An import that changes each": partial(bring, "grocery", "updated"),
        "Set-up and the first trips": restart,
        "Resolve an alias": partial(_resolve, home, "Shop 7", destination="S7, Leeds"),
        "Resolve an unknown name": partial(_resolve, home, None, destination="Zyx"),
    }
    await home.remove_entries()


@asynccontextmanager
async def zoned_places(home: BootedHome, count: int) -> AsyncIterator[dict[str, Chore]]:
    """Set up places that each have a zone."""
    zones = {f"zone.shop_{number}": 50 + number / 1000 for number in range(count)}
    for zone, latitude in zones.items():
        circle = {"latitude": latitude, "longitude": 1, "radius": 50}
        home.hass.states.async_set(zone, "0", circle)
    places = [
        subentry("place", zone, name=zone, categories=["grocery"], zone=zone)
        for zone in zones
    ]
    await home.start_aide(await home.add_full_list("Errands", _ITEMS), places)
    find = partial(_resolve, home, "zone.shop_0", latitude=50, longitude=1)
    yield {"Resolve a position": find}
    await home.remove_entries()
    for zone in zones:
        home.hass.states.async_remove(zone)


@asynccontextmanager
async def events(home: BootedHome, count: int) -> AsyncIterator[dict[str, Chore]]:
    """Serve a feed that nobody has loaded yet."""
    list_id = await home.add_full_list("Errands", _ITEMS)
    text = large_feed(
        dt_util.now().date(), _EVENTS_IN_A_COPY, count // _EVENTS_IN_A_COPY
    )

    async def load() -> None:
        feed = subentry("feed", "Work", name="Work", url=f"{server}/a.ics", entity=True)
        await home.start_aide(list_id, [feed, daily_context()])
        async with asyncio.timeout(120):
            while home.hass.states.is_state("calendar.work", "unavailable"):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def read() -> None:
        found = await home.ask(
            "calendar.get_events", entity_id="calendar.work", duration={"days": 30}
        )
        if not found["calendar.work"]["events"]:
            raise RuntimeError("The feed gave no event")

    folder = home.hass.config.path("feeds")
    await asyncio.to_thread(Path(folder).mkdir, exist_ok=True)
    with serve(folder) as server:
        await asyncio.to_thread((Path(folder) / "a.ics").write_text, text)
        yield {
            "Load a feed": load,
            "Read 30 days": read,
            "Write the daily context": partial(home.ask, "aide.refresh_daily_context"),
        }
        await home.remove_entries()

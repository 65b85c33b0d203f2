from pathlib import Path

import pytest


class Diary:
    """Ann's calendar and her USER.md."""

    def __init__(self, home, person, calendar):
        self.home, self.person, self.calendar = home, person, calendar
        self.file = Path(home.hass.config.path("USER.md"))

    async def set_up(self, **fields):
        await self.person.add("daily_context", **{"path": "USER.md"} | fields)

    async def event(self, title, start, end, calendar=None, **more):
        kind = "date_time" if ":" in start else "date"
        data = {f"start_{kind}": f"2027-{start}", f"end_{kind}": f"2027-{end}", **more}
        data |= {"entity_id": calendar or self.calendar, "summary": title}
        await self.home.hass.services.async_call(
            "calendar", "create_event", data, blocking=True
        )

    async def signal(self, category, text, channel="messages", **more):
        fields = {"category": category, "channel": channel, "text": text, **more}
        return (await self.person.call("record_signal", **fields))["valence"]

    async def refresh(self):
        return await self.person.call("refresh_daily_context")

    async def field(self, name):
        block = (await self.refresh())["block"]
        return block.partition(f"**{name}:** ")[2].splitlines()[0]

    async def days(self):
        sections = (await self.refresh())["block"].split("### ")[2:]
        return [[line[2:] for line in day.strip().splitlines()[1:]] for day in sections]


@pytest.fixture
async def diary(home, ann):
    calendar = await home.add_integration("local_calendar", calendar_name="Diary")
    await ann.reconfigure(calendars=[calendar])
    return Diary(home, ann, calendar)


@pytest.fixture
async def day(diary):
    """The diary, with the daily context set up."""
    await diary.set_up()
    return diary

"""What a family expects of its reminders. It imports nothing of Aide's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
import re
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/London")
DAY = timedelta(days=1)
SNOOZE = timedelta(minutes=15)
_SLOWEST_POLL = timedelta(minutes=31)

SILENT = "an open turn did not ring in time"
NEEDLESS = "a ring came twice, or for nothing open"
LOST = "an item or its words were lost"
DOUBLED = "an item was doubled, or came back"
ANSWER = "an answer or a question was wrong"
LOGGED = "a warning was logged"
FAULTS = (SILENT, NEEDLESS, LOST, DOUBLED, ANSWER, LOGGED)


def codes(text: str) -> list[str]:
    """Return the codes by which the family tells its items apart."""
    return re.findall(r"\bq\d+\b", text)


@dataclass
class Wish:
    """An item as its author means it."""

    code: str
    title: str
    people: tuple[str, ...] = ()
    due: datetime | None = None
    """The earliest turn that has not ended."""
    every: timedelta | None = None
    description: str | None = None
    by_aide: bool = False
    id: str | None = None
    wanted: bool = True
    ended: tuple[datetime, datetime] | None = None
    """The last turn that ended, and when it did."""
    skipped: bool = False
    snooze: datetime | None = None
    unseen: bool = False
    """Until it next rings, Aide may differ on when its last turn ended."""
    edited_at: datetime | None = None
    """When it was edited in the app, until Home Assistant has surely polled."""
    comes_back: bool = False
    """It was deleted from a list that drops what is ticked, so looks ticked."""
    vanished: bool = False
    """It left the list with no tick seen, so one question is in order."""
    owed: set[str] = field(default_factory=set)
    allowed: set[str] = field(default_factory=set)
    """Those who may get one ring, but need not."""
    ghost: list[datetime] = field(default_factory=list)
    """The moments at which it would ring but for a change made in the app."""

    def after(self, turn: datetime) -> datetime | None:
        """Return the following turn. A daily one keeps its time on the clock."""
        if self.every == DAY:
            return (turn.astimezone(ZONE) + DAY).astimezone(UTC)
        return turn + self.every if self.every else None

    def turns(self, until: datetime) -> list[datetime]:
        """Return the open turns up to a moment, and the first beyond it."""
        found = [self.due] if self.due and self.wanted else []
        while found and found[-1] <= until and (turn := self.after(found[-1])):
            found.append(turn)
        return found

    def begun(self, now: datetime) -> datetime | None:
        """Return the latest open turn whose time has come."""
        return max((turn for turn in self.turns(now) if turn <= now), default=None)

    def nearest(self, now: datetime) -> datetime | None:
        """Return the open turn that is closest to now."""
        return min(self.turns(now), key=lambda turn: abs(turn - now), default=None)

    def reported(self, now: datetime) -> datetime | None:
        """Return the turn that "I did it" means. A dose may be taken a little early."""
        nearest = self.nearest(now)
        early = nearest and nearest - now <= timedelta(hours=1)
        return nearest if early else self.begun(now) or self.due

    def moments(self, since: datetime, until: datetime) -> list[datetime]:
        """Return when it is to ring. A snooze stands in for the turns before it."""
        turns = self.turns(until)
        if self.snooze and self.wanted:
            turns = [self.snooze, *(turn for turn in turns if turn > self.snooze)]
        return [moment for moment in turns if since < moment <= until]

    def is_repeated_report(self, now: datetime) -> bool:
        """Return whether it is less than halfway from the last turn to the next."""
        if not (self.ended and self.due):
            return False
        start = max(self.ended)
        return now < min(self.due, start + (self.due - start) / 2)

    def end(
        self, turn: datetime | None, now: datetime, *, skipped: bool = False
    ) -> None:
        """End a turn, and those before it."""
        self.due = self.after(turn) if turn else None
        self.ended = (turn, now) if turn else None
        self.excuse()
        if not (self.due and self.due <= now):
            self.snooze = None  # Else it is that of a later turn.
        self.wanted, self.skipped = self.due is not None, skipped

    def excuse(self) -> None:
        """Let a ring that is still owed come or not."""
        self.allowed |= self.owed
        self.owed = set()


class Oracle:
    """Counts rings against wishes, and compares the list with them at the end."""

    def __init__(self, now: datetime) -> None:
        self.now = now
        self.wishes: dict[str, Wish] = {}
        self.faults: list[tuple[str, str]] = []
        self.checked = Counter[str]()

    def next_moment(self, until: datetime) -> datetime:
        """Return when something is next to ring, if that is sooner."""
        wishes = self.wishes.values()
        due = (at for wish in wishes for at in wish.moments(self.now, until))
        return min(due, default=until)

    def pass_time(self, now: datetime, *, in_the_dark: bool) -> None:
        """Note the rings that have fallen due, and those that Aide may think have."""
        for wish in self.wishes.values():
            if not in_the_dark:
                wish.allowed = set()
                if wish.edited_at and now - wish.edited_at > _SLOWEST_POLL:
                    wish.edited_at = None
            if wish.moments(self.now, now):
                wish.owed = set(wish.people)
                wish.unseen &= in_the_dark
            elif (in_the_dark or wish.comes_back) and any(
                self.now < moment <= now for moment in wish.ghost
            ):
                wish.allowed = set(wish.people)
        self.now = now

    def rang(self, person: str, code: str) -> None:
        """Take one ring on one phone."""
        wish = self.wishes.get(code)
        if wish and person in wish.owed:
            wish.owed.remove(person)
            self.checked["rings"] += 1
        elif wish and person in wish.allowed:
            wish.allowed.remove(person)
            self.checked["rings that Aide could not know were needless"] += 1
        else:
            self.faults.append((NEEDLESS, f"{code} for {person}"))

    def check_rung(self, *, list_is_known: bool) -> None:
        """Find what is overdue. Aide cannot ring what only the provider knows of."""
        for wish in self.wishes.values():
            if wish.owed and (wish.by_aide or list_is_known):
                self.faults.append((SILENT, f"{wish.code} for {sorted(wish.owed)}"))
                wish.excuse()

    def expect(self, what: str, got: object, wanted: object) -> None:
        """Check one answer."""
        self.checked["answers"] += 1
        if got != wanted:
            self.faults.append((ANSWER, f"{what}: {got}, not {wanted}"))

    def check_list(self, rows: Iterable[tuple[str, str | None]]) -> None:
        """Compare the open items' titles and descriptions with what is wanted."""
        have = Counter(rows)
        want = Counter(
            (w.title, w.description) for w in self.wishes.values() if w.wanted
        )
        self.checked["items"] += want.total()
        self.faults += [(LOST, str(row)) for row in want - have]
        self.faults += [(DOUBLED, str(row)) for row in have - want]

"""Judge a morning from the railway's truth and the words on the phone alone."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
import re

from demo.railsim import RailSim, Request, Train
from tests.frozen_home import Json

from .plot import JOURNEY, MINUTE, OPENS, SECOND, Plot, clock, departure_of

MISSED = "missed cancellations"
MISSED_ADVISED = "missed cancellations of a recommended train"
FALSE = "cancellations announced that were none"
INVENTED = "times that the provider did not give"
REPEATED = "repeated alerts"
LOGGED = "warnings and errors logged"
MISSED_SECOND = "missed cancellations of the second train"
MISSED_NOTICE = "missed notices"
FALSE_NOTICE = "notices passed on that were not ours"
FAULTS = (
    MISSED,
    MISSED_ADVISED,
    MISSED_SECOND,
    MISSED_NOTICE,
    FALSE,
    FALSE_NOTICE,
    INVENTED,
    REPEATED,
    LOGGED,
)

# The default gap, which may double after an outage.
_POLL = 2
_TIME = re.compile(r"\d\d?:\d\d")
_OTHER_TRAIN = re.compile(
    r"(?:If not, take the|Take the|Otherwise the|The) (\d\d:\d\d)"
)
_STATE = re.compile(
    r"(?:^🚆 \S+(?: to (?:London Paddington|Abbey Wood))?"
    r"|Your train) ((?:is|will|has) [^.\n]*)"
)
_BROKEN = ("is cancelled", "will not stop")
# What a time is claimed to be, by the words before it. Any other names a train.
_CLAIMS = (
    (r"timetabled to arrive at $|and arrive at $", ("scheduled_arrival",)),
    (r"(arriving|Expected at .*) at $", ("expected_arrival",)),
    (r"(leaving|leaves( Reading)?) at $", ("expected_departure",)),
    (r"(be there|leave) by $", ("expected_departure", "scheduled_departure")),
    (r"", ("scheduled_departure",)),
)
_FIELDS = {field for _, fields in _CLAIMS for field in fields}

type _Given = set[tuple[str, str, str]]
"""The train, what kind of time it is, and the time."""


def _is_broken(train: Train) -> bool:
    return train.cancelled or train.stop("RDG").skipped or train.stop("PAD").skipped


class Oracle:
    """Watches one morning, a minute at a time."""

    def __init__(self, plot: Plot, sim: RailSim) -> None:
        self._plot = plot
        self._departure = departure_of(plot.seed)
        self._usual = clock(self._departure)
        moments = (self._departure + n * MINUTE for n in range(-120, 240, 15))
        self._trains = {clock(at): sim.railway.train(at) for at in moments}
        self._given: _Given = {(self._usual, "scheduled_departure", self._usual)}
        self._just_given: _Given = set()
        self._stamps: set[datetime] = set()
        self._second = sim.railway.train(
            self._departure + SECOND * MINUTE, "PAD", "ABW"
        )
        self._relies_on_second = plot.changes
        self._ever_given: set[str] = {self._usual}
        self._quoted = False
        self._told_broken = False
        self._advised: str | None = None
        self._news: dict[str, list[str]] = {}
        self._shown_since: dict[str, int] = {}
        self._counted: set[tuple[str, int]] = set()
        self._excused_until = OPENS
        self.faults: list[tuple[str, str]] = []
        self.checked: Counter[str] = Counter()

    def replies(self, requests: Sequence[Request]) -> None:
        """Note which time of which train this minute's replies have given."""
        self._stamps = {moment for request in requests for moment in request.times}
        self._just_given = {(self._usual, "scheduled_departure", self._usual)}
        for name, train in self._trains.items() if self._stamps else ():
            for code, end in (("RDG", "departure"), ("PAD", "arrival")):
                stop = train.stop(code)
                if stop.scheduled not in self._stamps:
                    continue
                self._just_given.add((name, f"scheduled_{end}", clock(stop.scheduled)))
                known = not (train.no_estimate or train.cancelled or stop.skipped)
                if known and stop.forecast and stop.expected in self._stamps:
                    forecast = (name, f"expected_{end}", clock(stop.expected))
                    self._just_given.add(forecast)
        self._given |= self._just_given
        self._ever_given |= {clock(moment) for moment in self._stamps}

    def alert(self, push: Json, now: datetime) -> None:
        """Read an alert as the traveller would."""
        *news, freshness = f"{push['title']}\n{push['message']}".splitlines()
        # By tag, so that a coverage warning in between does not hide a repeat.
        if self._news.get(tag := push["data"]["tag"]) == news:
            self.faults.append((REPEATED, news[0]))
        self._news[tag] = news
        for sentence in re.split(r"\n|(?<=\.) ", "\n".join(news)):
            self._check_times(sentence)
        allowed = self._stamps if "as of" in freshness else {now}
        if not set(_TIME.findall(freshness)) <= {clock(at) for at in allowed}:
            self.faults.append((INVENTED, freshness))
        self._check_notice(text := "\n".join(news))
        if plan := re.search(r"(?:Change at .* for|you make) the (\d\d:\d\d)", text):
            self._relies_on_second = plan[1] == clock(self._second.stops[0].scheduled)
        elif self._plot.changes and news[0].startswith("🚆"):
            self._relies_on_second = False
        if state := _STATE.search(text):
            self._told_broken = state[1].startswith(_BROKEN)
            if self._told_broken and not _is_broken(self._trains[self._usual]):
                self.faults.append((FALSE, news[0]))
            advice = re.search(r"Take the (\d\d:\d\d)", text)
            self._advised = advice[1] if advice else None

    def status(self, commute: Json) -> None:
        """Check the times in a reply of aide.get_commute_status."""
        for row in (commute, *commute["alternatives"]):
            times = {
                field: clock(datetime.fromisoformat(row[field]))
                for field in _FIELDS
                if row[field]
            }
            for field, time in times.items():
                self.checked["times"] += 1
                fact = times["scheduled_departure"], field, time
                joined = self._plot.changes and field.endswith("arrival")
                if not (time in self._ever_given if joined else fact in self._given):
                    self.faults.append((INVENTED, f"status: {field} {time}"))

    def end_of(self, minute: int) -> None:
        """Look for a cancellation that has been on show for too long, unmentioned."""
        if minute in self._plot.outages:
            pause = max(2 * _POLL, self._plot.outages[minute])
            self._excused_until = max(self._excused_until, minute + pause)
        self._look_for_silence(minute)
        for name, train in self._trains.items():
            if minute in self._plot.outages or not _is_broken(train):
                self._shown_since.pop(name, None)
                continue
            since = self._shown_since.setdefault(name, minute)
            if minute < max(since + _POLL, self._excused_until):
                continue
            if (name, since) in self._counted:
                continue
            if name == self._usual and minute <= JOURNEY + train.stop().late:
                self._counted.add((name, since))
                self.checked["cancellations"] += 1
                if not self._told_broken:
                    self.faults.append((MISSED, f"the {name}"))
            elif name == self._advised and train.now() < train.stop("RDG").expected:
                self._counted.add((name, since))
                self.faults.append((MISSED_ADVISED, f"the {name}"))

    def _look_for_silence(self, minute: int) -> None:
        """Look for a notice, or a lost second train, that has gone unmentioned."""
        plot = self._plot
        if minute in plot.outages or minute < self._excused_until or minute >= 0:
            self._shown_since.pop("notice", None)
            self._shown_since.pop("second", None)
            return
        since, kind, _ = plot.notice or (0, "other", "")
        shown = {
            "notice": minute >= since and kind != "other",
            "second": plot.changes and self._second.cancelled,
        }
        unsaid = {
            "notice": (not self._quoted, MISSED_NOTICE),
            "second": (self._relies_on_second and not self._told_broken, MISSED_SECOND),
        }
        for what in (what for what, is_shown in shown.items() if is_shown):
            overdue = minute >= self._shown_since.setdefault(what, minute) + _POLL
            if overdue and (what, 0) not in self._counted:
                self._counted.add((what, 0))
                self.checked[what] += 1
                if unsaid[what][0]:
                    self.faults.append((unsaid[what][1], what))

    def _check_notice(self, text: str) -> None:
        _, kind, notice = self._plot.notice or (0, "", "")
        if not notice or notice not in text:
            return
        title = text.partition("\n")[0]
        if kind == "other":
            self.faults.append((FALSE_NOTICE, title))
        elif self._quoted and not (kind == "now" and any(w in title for w in _BROKEN)):
            # Only a train that will not run is reason to give it again.
            self.faults.append((REPEATED, title))
        self._quoted = True

    def _check_times(self, sentence: str) -> None:
        other = _OTHER_TRAIN.match(sentence)
        name = other[1] if other else self._usual
        for match in _TIME.finditer(sentence):
            before, time = sentence[: match.start()], match[0]
            fields = next(f for words, f in _CLAIMS if re.search(words, before))
            if before.endswith("leave by "):
                hours, minutes = map(int, time.split(":"))
                total = hours * 60 + minutes + (self._plot.access or 0)
                time = f"{total // 60:02}:{total % 60:02}"
            self.checked["times"] += 1
            # With a change, a time is checked only for being one that was served.
            if not (
                time in self._ever_given
                if self._plot.changes
                else any((name, field, time) in self._just_given for field in fields)
            ):
                self.faults.append((INVENTED, f"{match[0]} in: {sentence}"))

"""Read and write the RRULE values of RFC 5545."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
import re
from typing import Literal

DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
MINUTES_IN = {"MINUTELY": 1, "HOURLY": 60}
_LONGEST_RULE = 2000
_FREQUENCIES = {"SECONDLY", *MINUTES_IN, "DAILY", "WEEKLY", "MONTHLY", "YEARLY"}
# A range that starts below zero counts from either end, and so has no zero.
_RANGES = {
    "BYMONTH": (1, 12),
    "BYWEEKNO": (-53, 53),
    "BYYEARDAY": (-366, 366),
    "BYMONTHDAY": (-31, 31),
    "BYHOUR": (0, 23),
    "BYMINUTE": (0, 59),
    "BYSECOND": (0, 59),
    "BYSETPOS": (-366, 366),
}
_ORDER = ("FREQ", "INTERVAL", "WKST", "BYDAY", *_RANGES, "COUNT", "UNTIL")
_NUMBER = re.compile(r"[+-]?[0-9]{1,7}")
_DAY = re.compile(rf"([+-]?(?:[1-4][0-9]|5[0-3]|[1-9]))?({'|'.join(DAY_CODES)})")
_UNTIL = re.compile(r"([1-9][0-9]{7})(?:(T[0-9]{6})(Z)?)?")


class RuleError(ValueError):
    """A repeat rule cannot be used."""

    def __init__(self, problem: Literal["invalid", "never", "too_frequent"]) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True)
class Rule:
    """A well-formed rule, which may still never occur."""

    text: str
    freq: str
    interval: int
    week_start: int
    # Pairs of a weekday and its place in the month or year; 0 means each of them.
    weekdays: tuple[tuple[int, int], ...]
    by: dict[str, tuple[int, ...]]
    count: int | None
    until: datetime | None

    @property
    def step(self) -> int | None:
        """The interval in minutes, for a rule that counts in minutes or hours."""
        unit = MINUTES_IN.get(self.freq)
        return unit * self.interval if unit else None

    @property
    def is_plain(self) -> bool:
        """Whether nothing narrows or widens the interval."""
        return not self.by and not self.weekdays


def parse_rule(text: str, zone: tzinfo | None = None) -> Rule:
    """Read a rule, turning an UNTIL in UTC into the local time of the zone."""
    parts = _parts(text)
    freq, interval = _frequency(parts)
    week_start = parts.get("WKST", "MO")
    _require(week_start in DAY_CODES and not {"COUNT", "UNTIL"} <= parts.keys())
    by = {
        name: _numbers(parts[name], *_RANGES[name]) for name in _RANGES & parts.keys()
    }
    weekdays = _weekdays(parts["BYDAY"], freq) if "BYDAY" in parts else ()
    count = _number(parts["COUNT"], 0) if "COUNT" in parts else None
    until = _until(parts["UNTIL"], zone) if "UNTIL" in parts else None
    _require("BYWEEKNO" not in by or freq == "YEARLY")

    parts |= {name: ",".join(map(str, values)) for name, values in by.items()}
    parts["FREQ"] = freq
    parts["INTERVAL"] = str(interval) if interval > 1 else ""
    parts["BYDAY"] = ",".join(f"{nth or ''}{DAY_CODES[day]}" for day, nth in weekdays)
    parts["COUNT"] = "" if count is None else str(count)
    parts["UNTIL"] = f"{until:%Y%m%dT%H%M%S}" if until else ""
    text = ";".join(f"{name}={parts[name]}" for name in _ORDER if parts.get(name))
    return Rule(
        text, freq, interval, DAY_CODES.index(week_start), weekdays, by, count, until
    )


def with_parts(text: str, **changes: object) -> str:
    """Return a rule with other values for some parts. None takes a part out."""
    parts = (_parts(text) | changes).items()
    return parse_rule(";".join(f"{k}={v}" for k, v in parts if v is not None)).text


def _require(condition: bool) -> None:
    if not condition:
        raise RuleError("invalid")


def _parts(text: str) -> dict[str, str]:
    _require(len(text) <= _LONGEST_RULE)
    parts: dict[str, str] = {}
    for part in text.strip().upper().removeprefix("RRULE:").rstrip(";").split(";"):
        name, _, value = (side.strip() for side in part.partition("="))
        _require(name in _ORDER and name not in parts)
        parts[name] = value
    return parts


def _frequency(parts: dict[str, str]) -> tuple[str, int]:
    freq, interval = parts.get("FREQ", ""), _number(parts.get("INTERVAL", "1"), 1)
    _require(freq in _FREQUENCIES)
    if freq != "SECONDLY":
        return freq, interval
    if interval < 300:
        raise RuleError("too_frequent")
    _require(interval % 60 == 0)
    return "MINUTELY", interval // 60


def _number(text: str, lowest: int) -> int:
    _require(bool(_NUMBER.fullmatch(text.strip())) and int(text) >= lowest)
    return int(text)


def _numbers(text: str, lowest: int, highest: int) -> tuple[int, ...]:
    values = sorted({_number(value, lowest) for value in text.split(",")})
    _require(values[-1] <= highest and not (lowest < 0 and 0 in values))
    return tuple(values)


def _weekdays(text: str, freq: str) -> tuple[tuple[int, int], ...]:
    days = set()
    for code in text.split(","):
        if not (match := _DAY.fullmatch(code.strip())):
            raise RuleError("invalid")
        _require(not match[1] or freq in ("MONTHLY", "YEARLY"))
        days.add((DAY_CODES.index(match[2]), int(match[1] or 0)))
    return tuple(sorted(days))


def _until(text: str, zone: tzinfo | None) -> datetime:
    if not (match := _UNTIL.fullmatch(text)):
        raise RuleError("invalid")
    try:
        until = datetime.fromisoformat(text if match[2] else f"{text}T235959")
        if match[3] and zone and until.year < 9999:
            until = until.astimezone(zone)
    except ValueError as error:
        raise RuleError("invalid") from error
    return until.replace(tzinfo=None)

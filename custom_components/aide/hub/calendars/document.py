"""Split an ICS file into events, as text, keeping only the lines that matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field
import re
import sys
from typing import NamedTuple

from charset_normalizer import from_bytes

from ...const import MAX_TEXT_LENGTH
from .model import FeedError

MAX_EVENTS = 50_000
MAX_LINES = 600_000

_WANTED = re.compile(
    r"\n(BEGIN|END|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID"
    r"|SEQUENCE|SUMMARY|LOCATION|STATUS|X-MICROSOFT-CDO-BUSYSTATUS"
    r"|X-WR-TIMEZONE|TZID|TZOFFSETFROM|TZOFFSETTO)"
    r'(;(?:"[^"\n]*+"|[^:\n])*+)?:([^\n]*)',
    re.IGNORECASE | re.ASCII,
)
_COMPONENTS = ("VCALENDAR", "VEVENT", "VTIMEZONE", "VTODO", "VJOURNAL", "VFREEBUSY")
_ESCAPE = re.compile(r"\\([\\;,:nN])")
# Lines are folded by length in bytes, so a fold may fall inside a character.
_FOLD_IN_CHARACTER = re.compile(rb"(?<=[\x80-\xff])\r*+\n[\r\n]*+[ \t](?!\x00)")
# Servers put these labels on any file, so they say no more than a missing one.
_CHARSET_ALIASES = dict.fromkeys(
    ("", "utf-8", "utf8", "us-ascii", "iso-8859-1", "latin1"), "cp1252"
)


class Line(NamedTuple):
    """One property."""

    name: str
    parameters: str
    value: str

    @property
    def text(self) -> str:
        """Return the value without its escapes, and cut if it is very long."""
        value = self.value[:MAX_TEXT_LENGTH]
        return _ESCAPE.sub(lambda m: "\n" if m[1] in "nN" else m[1], value).strip()

    def parameter(self, name: str) -> str | None:
        """Return one parameter's value."""
        found = re.search(rf';{name}=("[^"]*"|[^;]*)', self.parameters, re.IGNORECASE)
        return found[1].strip('" ') if found else None


class Block(list[Line]):
    """The lines of one component."""

    __slots__ = ()

    def every(self, name: str) -> list[Line]:
        """Return the lines of one name that have a value."""
        return [line for line in self if line.name == name and line.value]

    def first(self, name: str) -> Line | None:
        """Return the first of them."""
        for line in self:
            if line.name == name and line.value:
                return line
        return None

    def text(self, name: str) -> str:
        """Return its value, or an empty string."""
        return line.text if (line := self.first(name)) else ""


@dataclass(slots=True)
class Document:
    """A whole file."""

    events: list[Block] = field(default_factory=list)
    zones: list[Block] = field(default_factory=list)
    header: Block = field(default_factory=Block)


def split(body: bytes, charset: str | None) -> Document:
    """Return a file's components, or raise if it is not a whole calendar."""
    label = (charset or "").lower()
    text = from_bytes(
        _FOLD_IN_CHARACTER.sub(b"", body),
        cp_isolation=["utf_8", "utf_16", _CHARSET_ALIASES.get(label, label), "latin_1"],
        # With no sample to score, the first charset that fits every byte wins. A feed
        # is mostly ASCII keywords, on which the scores favour the wrong charset.
        steps=1,
        chunk_size=1,
        preemptive_behaviour=False,
    ).best()
    document = Document()
    block: Block | None = None
    open_calendars = 0
    in_alarm = False
    for count, line in enumerate(_properties(str(text or "")), 1):
        if count > MAX_LINES:
            raise FeedError("feed_too_many_lines", f"{MAX_LINES:,}")
        kind = line.value.upper() if line.name in ("BEGIN", "END") else None
        if kind in _COMPONENTS:
            if kind == "VCALENDAR":
                open_calendars += 1 if line.name == "BEGIN" else -1
            block = _begin(document, kind) if line.name == "BEGIN" else None
            in_alarm = False
        elif kind == "VALARM":
            in_alarm = line.name == "BEGIN"
        elif block is not None and not in_alarm:
            block.append(line)
    if open_calendars > 0:
        raise FeedError("feed_incomplete")
    return document


def _begin(document: Document, kind: str) -> Block:
    if kind == "VCALENDAR":
        return document.header
    block = Block()
    if kind == "VEVENT":
        if len(document.events) == MAX_EVENTS:
            raise FeedError("feed_too_many_events", f"{MAX_EVENTS:,}")
        document.events.append(block)
    elif kind == "VTIMEZONE":
        document.zones.append(block)
    return block


def _properties(text: str) -> Iterator[Line]:
    # Files that were joined together have a byte order mark each.
    text = text.replace("\ufeff", "").lstrip()
    if text[:15].upper() != "BEGIN:VCALENDAR":
        raise FeedError("feed_web_page" if text[:1] == "<" else "feed_not_calendar")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    while "\n\n" in text:
        text = text.replace("\n\n", "\n")
    text = text.replace("\n ", "").replace("\n\t", "")
    for match in _WANTED.finditer("\n" + text):
        name, parameters, value = match.groups("")
        yield Line(sys.intern(name.upper()), parameters, value.strip())

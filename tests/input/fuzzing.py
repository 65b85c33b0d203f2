"""Seeded damage to good input, and a count of what became of it."""

from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
import random
import re
import time
import traceback

CHARACTERS = (
    *"#§:;,.=/-+\"'\\<>&%{}[]()*?|\0\t\r\n",
    *"²İßǅ\u017f\u212a٣½\u0301\u200d\u202e\u2028\ufeff\ud800😀\u00a0",
)
NUMBERS = (
    *("0", "00", "-1", "1.5", "1e9", "13", "24", "31", "60", "99", "366", "9999"),
    *("0001", "1000000", "9" * 20, "9" * 400, "٣", "²", "00010101", "99991231"),
)
MOMENTS = (
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00:00+14:00", "0001-01-01T00:00:00Z"),
    *("9999-12-31T23:59:59-12:00", "9999-12-31T23:59:59Z", "2027-03-28T01:30:00"),
    *("2027-02-30", "1970-01-01T00:00:00Z", "24:00", "2027-01-13T07:45:00"),
)
VALUES = (
    *(None, True, False, 0, -1, 1.5, 1e308, 10**400, float("nan"), float("inf")),
    *("", " ", "x", "\ud800", "a\0b", "nan", "inf", "../x", "{{ 1 }}", "word " * 2000),
    *([], {}, [None], [[]], [{}], ["x", 1], {"x": {}}, *MOMENTS),
)
# Only a full run judges speed, and only to catch a parser that runs away.
_SLOW_SECONDS = 2


class Fuzzer:
    """One parser's run."""

    def __init__(self, name, full):
        self.name, self.full = name, full
        self.chance = random.Random(name)
        self.outcomes, self.faults, self.slowest = Counter(), {}, 0.0

    def rounds(self, short, long):
        """Count the rounds, then fail with one case of each fault."""
        yield from range(long if self.full else short)
        counts = ", ".join(f"{n:,} {what}" for what, n in sorted(self.outcomes.items()))
        print(f"{self.name}: {counts}; slowest {self.slowest * 1000:.0f} ms")
        assert not self.faults, "\n\n".join(self.faults.values())
        assert self.outcomes["read"]

    @contextmanager
    def trying(self, case, *declared):
        """Allow a result or a declared error, and note anything else."""
        began = time.process_time()
        try:
            yield
        except declared:
            self.outcomes["refused"] += 1
        except Exception as error:  # noqa: BLE001
            frames = traceback.extract_tb(error.__traceback__)
            ours = [f for f in frames if "site-packages" not in f.filename]
            where = " < ".join(f"{f.name}:{f.lineno}" for f in ours[:-4:-1])
            self.faults.setdefault(where, f"{error!a:.900} in {where}: {case!a:.600}")
        else:
            self.outcomes["read"] += 1
        spent = time.process_time() - began
        self.slowest = max(self.slowest, spent)
        if self.full and spent > _SLOW_SECONDS:
            self.faults[f"slow {spent}"] = f"{spent:.1f} s: {case!a:.2000}"

    def pick(self, choices):
        return self.chance.choice(choices)

    def text(self, samples, longest=2200):
        """Return a sample with its words or characters changed a few times."""
        parts = _pieces(self.pick(samples))
        for _ in range(self.chance.randint(1, 3)):
            other = _pieces(self.pick(samples))
            at = self.chance.randrange(len(parts) + 1)
            digits = [n for n, part in enumerate(parts) if part.isdigit()]
            match self.chance.randrange(9):
                case 0:
                    del parts[at : at + 2]
                case 1:
                    parts.insert(at, self.pick(CHARACTERS))
                case 2 | 3:
                    spot = self.pick(digits or [at])
                    parts[spot : spot + 1] = [self.pick(NUMBERS)]
                case 4:
                    parts[at:] = other[self.chance.randrange(len(other) + 1) :]
                case 5:
                    parts[at:at] = [" ", *other, " "]
                case 6:
                    parts[at : at + 1] = [self.pick(other or [""])]
                case 7:
                    parts[at : at + 2] *= self.pick((2, 2, 2, 3, 30, 1000))
                case 8:
                    parts[at : at + 2] = map(str.swapcase, parts[at : at + 2])
        return "".join(parts)[:longest]

    def lines(self, sample):
        """Return a file with a few of its lines changed, moved or lost."""
        lines = sample.splitlines()
        for _ in range(self.chance.randint(1, 3)):
            at, other = (self.chance.randrange(len(lines)) for _ in range(2))
            match self.chance.randrange(5):
                case 0:
                    del lines[at]
                case 1:
                    lines.insert(at, lines[other])
                case _:
                    lines[at] = self.text([lines[at]] * 5 + [lines[other]])
        return self.pick(("\n", "\r\n")).join(lines)

    def data(self, sample):
        """Return JSON values with a few of their parts changed or lost."""
        holder = [deepcopy(sample)]
        for _ in range(self.chance.randint(1, 3)):
            slots = list(_slots(holder))
            # By name first, so that a rare field is hit as often as a common one.
            name = self.pick(sorted({str(key) for _, key in slots}))
            parent, key = self.pick([s for s in slots if str(s[1]) == name])
            roll = self.chance.randrange(5)
            if roll == 0 and parent is not holder:
                del parent[key]
            elif roll < 3 and isinstance(parent[key], str):
                dated = re.match(r"\d{4}-", parent[key]) and roll == 1
                parent[key] = self.pick(MOMENTS) if dated else self.text([parent[key]])
            else:
                parent[key] = deepcopy(self.pick(VALUES))
        return holder[0]


def _pieces(text):
    return re.findall(r"[0-9]+|[^\W\d]+|.", text, re.DOTALL)


def _slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])

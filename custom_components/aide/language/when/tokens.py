"""Split a sentence into words in one spelling, keeping where each one stood."""

import re
from typing import NamedTuple

from ..names import MONTHS, WEEKDAYS

_TOKEN = re.compile(
    r"""
    (?P<meridiem>(?<![^\W\d])[ap](?:\.\s?m\b\.?|\s?m\b))
    | (?P<oclock>o['\u2019\s]{0,2}clock\b)
    | (?P<ordinal>[0-9]{1,2})(?:st|nd|rd|th)\b
    | [$£€\#]?[0-9]+(?:[:./][0-9]+|(?<=[0-9]{4})-[0-9]{2}-[0-9]{2}\b){0,3}
    | (?P<word>[^\W_]+)(?P<owner>['\u2019][^\W_]*)?
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth
    nineteenth twentieth"""
_ROUND = {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
_NUMBERS = (
    {word: str(value) for value, word in enumerate(_SMALL.split())}
    | {word: str(value) for word, value in _ROUND.items()}
    | {word: f"{value}th" for value, word in enumerate(_PLACES.split(), 1)}
    | {"thirtieth": "30th", "fourty": "40"}
)
_SPELLINGS = {
    "tomorrow": "tomorow tommorow tommorrow tomorro tomoro tomorrows "
    "tommorows tomarrow tommarow tomarow tomrrow tomorrw tomorroe tmrw tmr tmrow tomoz",
    "today": "todays",
    "tonight": "tonite tonights",
    "noon": "midday noontime",
    "minute": "minutes min mins",
    "hour": "hours hr hrs",
    "day": "days",
    "week": "weeks wk wks",
    "fortnight": "fortnights",
    "month": "months",
    "year": "years yr yrs",
    "sec": "seconds secs",
    "until": "till til untill",
    "through": "thru",
    "every": "each",
    "and": "&",
    "at": "@",
    "-": "\u2013 \u2014",
    "tuesday": "tue tues teusday tuseday",
    "wednesday": "weds wensday wendsday wednsday wedensday",
    "thursday": "thu thur thurs thrusday",
    "friday": "fri firday",
    "saturday": "saterday",
    "february": "febuary",
    "september": "sept",
}
_USUAL = (
    {month[:3].lower(): month.lower() for month in MONTHS}
    | {other: word for word, others in _SPELLINGS.items() for other in others.split()}
    | _NUMBERS
)
# Short for a weekday only where a day is expected; elsewhere they are other words.
_SHORT_DAYS = {"mon": "monday", "wed": "wednesday", "sat": "saturday", "sun": "sunday"}
_DAY_NAMES = frozenset(day.lower() for day in WEEKDAYS)
_BEFORE_A_DAY = frozenset({"on", "every", "next", "this", "by", "until", "other", "me"})
_BETWEEN_DAYS = frozenset({",", "and", "to", "through", "-", "/"})
_SHORT_UNITS = {"h": "hour", "m": "minute", "second": "sec"}
_ONE_WORD = {
    ("week", "end"): "weekend",
    ("mid", "night"): "midnight",
    ("mid", "day"): "noon",
    ("after", "noon"): "afternoon",
    ("bi", "weekly"): "biweekly",
    ("lunch", "time"): "lunchtime",
    ("bed", "time"): "bedtime",
    ("dinner", "time"): "dinnertime",
    ("some", "time"): "sometime",
    ("to", "morrow"): "tomorrow",
}


class Token(NamedTuple):
    """A word in its usual spelling. Numbers are digits; ordinals all end in "th"."""

    word: str
    start: int
    end: int
    possessive: bool = False


def tokenize(text: str) -> list[Token]:
    """Return the tokens of the text."""
    tokens: list[Token] = []
    previous = ""
    for match in _TOKEN.finditer(text):
        said = (match["word"] or match[0]).lower()
        if said == "-" and _joins_words(text, match.start(), tokens):
            continue
        if said == "." and _is_short_month(previous):
            previous = said
            continue
        token = _token(match, said)
        if tokens and (word := _joined(previous, tokens[-1].word, said, token.word)):
            token = token._replace(word=word, start=tokens.pop().start)
        elif said in _SHORT_UNITS and tokens and _counts(previous, tokens[-1].word):
            token = token._replace(word=_SHORT_UNITS[said])
        tokens.append(token)
        previous = said
    return _with_short_days(tokens)


def _token(match: re.Match[str], said: str) -> Token:
    if match["meridiem"]:
        word = f"{said[0]}m"
    elif match["oclock"]:
        word = "oclock"
    elif match["ordinal"]:
        word = f"{int(match['ordinal'])}th"
    else:
        word = _USUAL.get(said, said)
    owns = bool(match["owner"]) or said in ("todays", "tomorrows", "tonights")
    return Token(word, match.start(), match.end(), owns)


def _is_short_month(said: str) -> bool:
    word = _USUAL.get(said, said)
    return word != said and word.title() in MONTHS


def _counts(said: str, word: str) -> bool:
    return word.isdigit() and said not in _ROUND


def _joins_words(text: str, index: int, tokens: list[Token]) -> bool:
    """Tell the hyphen of "twenty-five" from that of "8-10" or "Mon-Fri"."""
    if not tokens or not text[index - 1].isalpha():
        return False
    before = tokens[-1].word
    is_range = before in _DAY_NAMES or before in _SHORT_DAYS or before in ("am", "pm")
    return not is_range and text[index + 1 : index + 2].isalpha()


def _joined(said_before: str, before: str, said: str, word: str) -> str | None:
    if said_before in _ROUND and said in _NUMBERS:
        units = word.removesuffix("th")
        if len(units) == 1 and units != "0":
            return before[0] + word
    if said == "hundred" and len(before) <= 2 and before.isdigit():
        return f"{before}00"
    return _ONE_WORD.get((said_before, said))


def _with_short_days(tokens: list[Token]) -> list[Token]:
    for index, token in enumerate(tokens):
        if token.word not in _SHORT_DAYS:
            continue
        before = ["", "", *(t.word for t in tokens[max(0, index - 2) : index])][-2:]
        after = [*(t.word for t in tokens[index + 1 : index + 3]), "", ""]
        in_list = (before[1] in _BETWEEN_DAYS and before[0] in _DAY_NAMES) or (
            after[0] in _BETWEEN_DAYS
            and _SHORT_DAYS.get(after[1], after[1]) in _DAY_NAMES
        )
        timed = after[1] in ("am", "pm") or (
            after[0] == "at" and after[1][:1].isdigit()
        )
        expected = before[1] in _BEFORE_A_DAY and after[0] in ("", "at", "to", ",", ".")
        if in_list or expected or len(tokens) == 1 or (timed and before[1] != "the"):
            tokens[index] = token._replace(word=_SHORT_DAYS[token.word])
    return tokens

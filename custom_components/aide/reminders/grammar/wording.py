"""Strip the courtesy and filler that surround a request."""

import re

_EDGE = " ,;:.!?-\u2013\u2014\u2026"
# The longest ending that is stripped in one step. It keeps the search linear.
_ENDING = 60


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern that ignores case and lets apostrophes be left out."""
    return re.compile(source.replace("'", "'?"), re.IGNORECASE)


def opening(choices: str) -> re.Pattern[str]:
    """Compile a pattern for any run of these words at the start of a text."""
    return pattern(rf"(?:(?:{choices})(?:[ ,;:.!?]+|$))*+")


def ending(choices: str) -> re.Pattern[str]:
    """Compile a pattern for one of these words at the end of a text."""
    return pattern(rf"(?<![^ ,;:.])(?:{choices})$")


PLEASE = "please|pl[sz]|plese|pleas|kindly"
_ASK = "(?:can|could|would|will|won't) (?:you|u)(?: mind| be able to)?|(?:can|could) we"
_WISH = "(?:i|we)(?: want| need| would like|'d like| would love)"
WE = "(?:i|we)"
MY = "(?:my|our|the|your)"
PRONOUN = (
    "(?:it|that|this|them|him|her|those|these|some|more|(?:that|this|the last) one)"
)

_COURTESY = opening(
    rf"{PLEASE}|{_ASK}|{_WISH} (?:for )?you to|hey|hi|hello|ok|okay|oh|um|uh|so|and"
    r"|also|now|just|yes|actually|alexa|siri|google|olly|nabu|jarvis|aide|ai"
    r"|(?:home )?assistant|go ahead and|you can|you (?:should|need to)|let's"
    r"|is it possible (?:for you )?to|are you able to|do me a favou?r(?: and)?"
    r"|i was wondering if you could|if you (?:could|would)|be sure (?:to|and)"
    r"|(?:don't forget|remember) to(?= (?:set|make|create|add)(?: up)? a reminder)"
    r"|make sure (?:to|and|you)|(?:can|could|may) i(?= \w)"
)
_THANKS = ending(
    rf"{PLEASE}|{_ASK}|(?<!say )(?<!a )(?:and )?(?:thanks|thank you)|for me|as well"
    r"|if you (?:can|could|would)"
    r"|ok|okay|alexa|olly"
)
_LINK = ending(
    rf"{PLEASE}|{_ASK}|{_WISH}(?: you)?(?: to)?|so|and|then|but|also|just|you can"
    r"|go ahead|(?:be|make) sure to|therefore|(?:can|could) i"
)
_OBLIGATION = opening(
    rf"{WE}(?: really| still| also)?(?: need| have| want|'ve got| have got| got"
    r"|'m supposed| am supposed|'d like| would like|'ll need| will need) to"
    rf"|{WE} (?:must|should|gotta)|{WE}(?: have|'ve got| have got| got) an?"
    r"|there(?:'s| is) an?|(?:not to|to not|don't|do not) forget(?: to| about)?"
)
_ONLY_PRONOUN = pattern(
    rf"(?:{PRONOUN}(?: item| thing| task| reminder)?|do (?:it|so|that|this)|one"
    r"|(?:an? |the |a new )?(?:item|task|thing|something))?"
)


def trim(text: str) -> str:
    """Drop the punctuation, and any pair of quotes, around a text."""
    text = text.strip(_EDGE) if not re.match(r"\s*[-.]\d", text) else text.strip()
    if len(text) > 2 and text[0] in '"\u201c' and text[-1] in '"\u201d':
        return text[1:-1].strip(_EDGE)
    return text


def after(words: re.Pattern[str], text: str) -> str:
    """Return the text without these opening words."""
    text = trim(text)
    found = words.match(text)
    return trim(text[found.end() :]) if found else text


def before(words: re.Pattern[str], text: str) -> str:
    """Return the text without any run of these closing words."""
    text = trim(text)
    while found := words.search(text, max(0, len(text) - _ENDING)):
        text = text[: found.start()].rstrip(_EDGE)
    return text


def plain(text: str) -> str:
    """Return a request without its greetings, pleases and thanks."""
    return before(_THANKS, after(_COURTESY, text))


def clause(text: str) -> str:
    """Return what was said ahead of a command, without the words that led on to it."""
    return before(_LINK, plain(text))


def task(text: str) -> str:
    """Turn "I need to call mom, please" into "call mom"."""
    return before(_THANKS, after(_OBLIGATION, text))


def is_pronoun(text: str) -> bool:
    """Say whether the words name nothing by themselves."""
    return _ONLY_PRONOUN.fullmatch(text) is not None


def join(*parts: str) -> str:
    """Join the parts that are not empty."""
    return " ".join(part for part in map(str.strip, parts) if part)

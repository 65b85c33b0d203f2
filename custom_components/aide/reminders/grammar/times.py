"""Take the time out of a request."""

from datetime import datetime

from ...language.when import When, find_when, without_spans


def said(when: When) -> When | None:
    """Return the time only if there were words for one."""
    return when if when.due or when.repeat or when.problem else None


def split_when(text: str, now: datetime) -> tuple[str, When | None]:
    """Return the text without its time, and the time."""
    when = said(find_when(text, now))
    return (without_spans(text, when.spans) if when else text), when

"""Quiet hours."""

from datetime import UTC, datetime, time, timedelta


def quiet_until(now: datetime, start: time, end: time) -> datetime | None:
    """Return when the quiet hours end, if `now` is in them. Equal times mean none."""
    clock = now.time()
    if not (start <= clock < end if start <= end else clock >= start or clock < end):
        return None
    day = now.date() + timedelta(days=clock >= end)
    ends = datetime.combine(day, end.replace(fold=now.fold), now.tzinfo)
    return ends.astimezone(UTC)

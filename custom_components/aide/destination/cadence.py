"""How often an item may be shown, by the local days left until it is due."""

from datetime import date

# (most days until due, days between showings; None is never)
_TIERS = ((1, 1), (7, None), (30, 1))
_FAR_OFF = 7


def hold(today: date, due: date | None, last_shown: date | None) -> str | None:
    """Return why an item must wait, or None if it may be shown."""
    if due is None:
        return None
    days_left = (due - today).days
    gap = next((gap for most, gap in _TIERS if days_left <= most), _FAR_OFF)
    if gap is None:
        # A weekly item is always within a week, and would show on every trip.
        return "due_in_2_to_7_days"
    # A showing in the future means that the clock was wrong; it silences nothing.
    if last_shown is not None and 0 <= (today - last_shown).days < gap:
        return "cooldown"
    return None

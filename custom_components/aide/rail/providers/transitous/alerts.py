"""Tell the alerts that may delay a train from those that only inform."""

from datetime import UTC, datetime

from ..fields import Json, about_facilities, distinct, extras, plain, text

type Period = tuple[datetime, datetime]

_DISRUPTIVE = {
    "NO_SERVICE",
    "REDUCED_SERVICE",
    "SIGNIFICANT_DELAYS",
    "DETOUR",
    "MODIFIED_SERVICE",
}
_HARMLESS = {"ACCESSIBILITY_ISSUE", "ADDITIONAL_SERVICE", "NO_EFFECT", "STOP_MOVED"}


def moment(value: object) -> datetime | None:
    """Return a timestamp in UTC."""
    try:
        read = datetime.fromisoformat(text(value) or "")
        return read.replace(tzinfo=read.tzinfo or UTC).astimezone(UTC)
    except ValueError, OverflowError:
        return None


def incidents(ride: Json, ends: list[Json], journey: Period) -> tuple[str, ...]:
    """Return what threatens a ride between two stops."""
    own = [it for it in _current(ride, journey) if _may_disrupt(it)]
    # A stop's alerts can be about anything there, so they must name an effect.
    local = [
        alert
        for place in ends
        for alert in _current(place, journey)
        if text(alert.get("effect")) in _DISRUPTIVE
    ]
    said = distinct(map(_words, [*own, *local]))
    return tuple(words for words in said if not about_facilities(words))


def notices(place: Json, journey: Period) -> tuple[str, ...]:
    """Return all that is said about a stop."""
    return distinct(map(_in_full, _current(place, journey)))


def _may_disrupt(alert: Json) -> bool:
    effect = text(alert.get("effect"))
    return effect not in _HARMLESS and (
        effect in _DISRUPTIVE or alert.get("severityLevel") != "INFO"
    )


def _words(alert: Json) -> str | None:
    return plain(alert.get("headerText")) or plain(alert.get("descriptionText"))


def _in_full(alert: Json) -> str | None:
    """Join the header to the description, which often has the places and dates."""
    header, body = plain(alert.get("headerText")), plain(alert.get("descriptionText"))
    if not (header and body):
        return header or body
    if body.startswith(header.rstrip(".")):
        return body
    return f"{header}{'' if header[-1] in '.!?:' else '.'} {body}"


def _current(source: Json, journey: Period) -> list[Json]:
    return [it for it in extras(source.get("alerts")) if _applies(it, journey)]


def _applies(alert: Json, journey: Period) -> bool:
    periods = extras(alert.get("impactPeriod") or alert.get("communicationPeriod"))
    return not periods or any(_overlaps(period, journey) for period in periods)


def _overlaps(period: Json, journey: Period) -> bool:
    start, end = moment(period.get("start")), moment(period.get("end"))
    # GTFS-Realtime's "no end" is zero, which can come through as 1970.
    endless = end is None or end.year == 1970
    return (start is None or start <= journey[1]) and (
        endless or (end is not None and end > journey[0])
    )

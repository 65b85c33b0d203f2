"""The railway as Darwin's departure boards."""

from datetime import datetime, timedelta

from .answer import Answer, Json, RefusalError, present
from .railway import LONDON
from .train import Stop, Train

_MINUTE = timedelta(minutes=1)


def board(answer: Answer, crs: str, *, details: bool) -> Json:
    """Return GetDepartureBoard, or GetDepBoardWithDetails."""
    stations, target = answer.railway.stations, answer.query.get("filterCrs")
    if crs not in stations or (target and target not in stations):
        raise RefusalError(400, {"Message": "Invalid crs code supplied"})
    direction = answer.query.get("filterType", "to")
    rows = answer.number("numRows", 10)
    if direction not in {"to", "from"} or not 0 < rows <= 150:
        raise RefusalError(400, {"Message": "The request is invalid."})
    start, end = _window(answer)
    listed = [
        (train, index)
        for train, index in answer.railway.departures(crs, start, end)
        if answer.settings.services_available
        and _in_window(train, train.stops[index], start, end)
        and (not target or _passes(train, index, target, direction))
    ]
    listed.sort(key=lambda pair: pair[0].stops[pair[1]].scheduled)
    services = [
        _service(answer, train, index, details)
        for train, index in listed[: min(rows, answer.settings.row_cap)]
    ]
    answer.times.add(answer.generated_at)
    stamp = answer.generated_at.astimezone(LONDON).isoformat(timespec="microseconds")
    return present(
        {
            "trainServices": [it for it in services if it["serviceType"] == "train"],
            "busServices": [it for it in services if it["serviceType"] == "bus"],
            "Xmlns": {"Count": 8},
            # The real one has seven decimal places.
            "generatedAt": f"{stamp[:-6]}0{stamp[-6:]}",
            "locationName": stations[crs].name,
            "crs": crs,
            "filterLocationName": stations[target].name if target else None,
            "filtercrs": target,
            "filterType": direction,
            "nrccMessages": [
                {"Value": f"\n{html}"} for html in answer.railway.notices.get(crs, [])
            ],
            "platformAvailable": True,
            "areServicesAvailable": answer.settings.services_available,
        }
    )


def _window(answer: Answer) -> tuple[datetime, datetime]:
    offset, minutes = answer.number("timeOffset", 0), answer.number("timeWindow", 120)
    if not answer.settings.honour_window:
        offset, minutes = -60, 120
    if not (-120 if answer.settings.look_back else 0) <= offset < 120:
        raise RefusalError(400, {"Message": "timeOffset is out of range"})
    start = answer.railway.now().replace(second=0, microsecond=0) + offset * _MINUTE
    return start, start + min(minutes, 120) * _MINUTE


def _in_window(train: Train, stop: Stop, start: datetime, end: datetime) -> bool:
    """Keep a late train on the board until it has left."""
    leaves = max(stop.scheduled, stop.expected)
    if train.no_estimate:
        leaves = max(leaves, train.now())
    return not train.withdrawn and stop.scheduled <= end and leaves >= start


def _passes(train: Train, index: int, target: str, direction: str) -> bool:
    stops = train.stops[index + 1 :] if direction == "to" else train.stops[:index]
    return not train.hidden and any(stop.code == target for stop in stops)


def _service(answer: Answer, train: Train, index: int, details: bool) -> Json:
    here, onward = train.stops[index], train.stops[index + 1 :]
    target = answer.query.get("filterCrs")
    cut = {stop.code for stop in onward if train.cancelled or stop.skipped}
    cancelled = train.cancelled or here.skipped
    kind = "bus" if train.bus else "train"
    end = next((it for it in reversed(onward) if it.listed), here)
    row = {
        "futureCancellation": any(stop.skipped for stop in onward),
        "futureDelay": False,
        "origin": [_location(answer, train.stops[0])],
        "destination": [_location(answer, end)],
        "std": _clock(answer, here.scheduled),
        "etd": _estimate(answer, train, here),
        "platform": None if cancelled else train.platform,
        "operator": train.operator,
        "operatorCode": "ZZ",
        "isCircularRoute": train.stops[0].code == train.stops[-1].code,
        "isCancelled": cancelled,
        "filterLocationCancelled": target in cut,
        "serviceType": kind,
        "length": 0,
        "cancelReason": train.cancel_reason if cancelled else None,
        "delayReason": train.delay_reason,
        "uncertainty": train.alert and {"status": "Delay", "reason": train.alert.text},
        "serviceID": f"{train.number}{here.code}____",
    }
    if details:
        row["subsequentCallingPoints"] = [
            {
                "callingPoint": [_point(answer, train, s) for s in onward if s.listed],
                "serviceType": kind,
                "serviceChangeRequired": False,
                "assocIsCancelled": False,
            }
        ]
    return present(row)


def _location(answer: Answer, stop: Stop) -> Json:
    return {"locationName": answer.railway.stations[stop.code].name, "crs": stop.code}


def _point(answer: Answer, train: Train, stop: Stop) -> Json:
    cancelled = train.cancelled or stop.skipped
    estimate = _estimate(answer, train, stop)
    passed = train.has_passed(stop) and not train.bus
    return present(
        {
            **_location(answer, stop),
            "st": _clock(answer, stop.scheduled),
            **({"at": estimate or "No report"} if passed else {"et": estimate}),
            "isCancelled": cancelled,
            "cancelReason": train.cancel_reason if cancelled else None,
            "delayReason": train.delay_reason,
        }
    )


def _estimate(answer: Answer, train: Train, stop: Stop) -> str | None:
    if train.cancelled or stop.skipped:
        return "Cancelled"
    if train.bus:
        return "On time"
    if not (train.live and stop.forecast):
        return None
    if train.no_estimate:
        return "Delayed"
    return _clock(answer, stop.expected) if stop.late else "On time"


def _clock(answer: Answer, moment: datetime) -> str:
    answer.times.add(moment)
    return f"{moment.astimezone(LONDON):%H:%M}"

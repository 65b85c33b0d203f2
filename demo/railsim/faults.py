"""Ways for the servers to go wrong."""

from dataclasses import dataclass, field
from datetime import timedelta
import json

from .answer import Json

_PAGE = "<!DOCTYPE html><html><body><h1>We'll be back soon</h1></body></html>"


@dataclass(slots=True)
class Fault:
    """What is done to a reply. With a `body`, it is replaced."""

    times: int | None
    status: int = 200
    body: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    half: bool = False
    age: timedelta = timedelta()
    seconds: float = 0


def key_fault(code: str) -> Json:
    """Return the gateway's refusal of a key."""
    return {"fault": {"faultstring": "Invalid ApiKey", "detail": {"errorcode": code}}}


class Faults:
    """Each fault lasts for `times` requests, or until `clear` or the next fault.

    Those with a number of `times` queue up.
    """

    def __init__(self) -> None:
        self._queue: list[Fault] = []

    def clear(self) -> None:
        """Work properly again."""
        self._queue = []

    def spare(self, times: int) -> None:
        """Answer properly, so that the next fault strikes partway through a look."""
        self._add(Fault(times))

    def status(
        self, status: int, times: int | None = None, retry_after: int | None = None
    ) -> None:
        """Answer with an HTTP error."""
        headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
        body = json.dumps({"Message": "Unable to retrieve the requested data"})
        self._add(Fault(times, status, body, headers))

    def html(self, times: int | None = None, status: int = 200) -> None:
        """Answer with a web page."""
        self._add(Fault(times, status, _PAGE, {"Content-Type": "text/html"}))

    def half(self, times: int | None = None) -> None:
        """Send the first half of the reply."""
        self._add(Fault(times, half=True))

    def stale(self, minutes: float = 15, times: int | None = None) -> None:
        """Date Darwin's replies in the past. Transitous has no date to change."""
        self._add(Fault(times, age=timedelta(minutes=minutes)))

    def slow(self, seconds: float = 60, times: int | None = None) -> None:
        """Wait before answering, by the event loop's clock, which may be frozen."""
        self._add(Fault(times, seconds=seconds))

    def reject_key(self, times: int | None = None) -> None:
        """Refuse even the right key."""
        self.reply(key_fault("oauth.v2.InvalidApiKey"), 401, times)

    def reply(
        self,
        data: object,
        status: int = 200,
        times: int | None = None,
        headers: dict[str, str] | None = None,
    ) -> None:
        """Answer with this JSON."""
        self._add(Fault(times, status, json.dumps(data), headers or {}))

    def take(self) -> Fault:
        """Return what to do to the next reply."""
        if not (queue := self._queue):
            return Fault(None)
        fault = queue[0]
        if fault.times is not None:
            fault.times -= 1
            if fault.times <= 0:
                queue.pop(0)
        return fault

    def _add(self, fault: Fault) -> None:
        self._queue = [*(it for it in self._queue if it.times is not None), fault]

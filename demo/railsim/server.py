"""Serve a railway on loopback, and record what was asked and answered."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
import json
from threading import Thread
from typing import Self

from aiohttp import web

from . import darwin, motis
from .answer import Answer, RefusalError, Settings
from .faults import Fault, Faults, key_fault
from .railway import LONDON, Railway

_DARWIN = "/LDBWS/api/20220120"
_STOCK_AGENTS = ("Python/", "python-", "Python-urllib")

type _Operation = Callable[[Answer, web.Request], object]

_OPERATIONS: dict[str, _Operation] = {
    f"{_DARWIN}/GetDepartureBoard/{{crs}}": lambda answer, request: darwin.board(
        answer, request.match_info["crs"], details=False
    ),
    f"{_DARWIN}/GetDepBoardWithDetails/{{crs}}": lambda answer, request: darwin.board(
        answer, request.match_info["crs"], details=True
    ),
    "/api/v1/geocode": lambda answer, _: motis.geocode(answer),
    "/api/v6/plan": lambda answer, _: motis.plan(answer),
    "/api/v6/trip": lambda answer, _: motis.trip(answer),
}


@dataclass(slots=True)
class Request:
    """One request, and how it was answered."""

    at: datetime
    operation: str
    """Such as "GetDepBoardWithDetails" or "plan"."""
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    """With names in lower case."""
    status: int | None = None
    times: frozenset[datetime] = frozenset()
    """The times in the reply, if it was sent whole."""


class RailSim:
    """Both services at one address. Use it with `async with`, or with `with`."""

    def __init__(self, railway: Railway, key: str = "sample-key") -> None:
        self.railway = railway
        self.key = key
        self.settings = Settings()
        self.faults = Faults()
        self.requests: list[Request] = []
        self.served: set[datetime] = set()
        """Every time that a whole reply has held, in UTC."""
        self.transitous_url = ""
        self.darwin_url = ""

    def url(self, provider: str) -> str:
        """Return the address for "darwin" or "transitous"."""
        return {"darwin": self.darwin_url, "transitous": self.transitous_url}[provider]

    def station_id(self, provider: str, code: str) -> str:
        """Return what a provider calls a station."""
        return code if provider == "darwin" else f"{self.settings.feed}_{code}"

    def served_clock_times(self) -> set[str]:
        """Return the times served as a traveller reads them, such as "07:45"."""
        return {f"{moment.astimezone(LONDON):%H:%M}" for moment in [*self.served]}

    def reset(self) -> None:
        """Start afresh at the same address."""
        self.railway.reset()
        self.faults.clear()
        self.requests.clear()
        self.served.clear()

    async def __aenter__(self) -> Self:
        app = web.Application()
        for path, operation in _OPERATIONS.items():
            app.router.add_get(path, self._handler(path, operation))
        self._closing = asyncio.Event()
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.transitous_url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.darwin_url = self.transitous_url + _DARWIN
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closing.set()
        await self._runner.cleanup()

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return asyncio.run_coroutine_threadsafe(self.__aenter__(), self._loop).result()

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self.__aexit__(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _handler(
        self, path: str, operation: _Operation
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        name = path.removesuffix("/{crs}").rpartition("/")[2]

        async def handle(request: web.Request) -> web.Response:
            headers = {key.lower(): value for key, value in request.headers.items()}
            seen = Request(
                self.railway.now(), name, request.path, dict(request.query), headers
            )
            self.requests.append(seen)
            fault = self.faults.take()
            if fault.seconds:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), fault.seconds)
            seen.status, body = self._answer(request, seen, operation, fault)
            response = web.Response(
                status=seen.status,
                body=body.encode(),
                headers={"Content-Type": "application/json", **fault.headers},
            )
            # An idle connection would time out whenever a frozen clock jumps.
            response.force_close()
            return response

        return handle

    def _answer(
        self, request: web.Request, seen: Request, operation: _Operation, fault: Fault
    ) -> tuple[int, str]:
        if fault.body is not None:
            return fault.status, fault.body
        agent = seen.headers.get("user-agent", "")
        if not agent or agent.startswith(_STOCK_AGENTS):
            return 403, "Forbidden"
        answer = Answer(self.railway, self.settings, seen.query, seen.at - fault.age)
        try:
            self._check_key(seen)
            body = json.dumps(operation(answer, request))
        except RefusalError as refusal:
            return refusal.status, json.dumps(refusal.body)
        if fault.half:
            return 200, body[: len(body) // 2]
        seen.times = frozenset(answer.times)
        self.served |= answer.times
        return 200, body

    def _check_key(self, seen: Request) -> None:
        if not seen.path.startswith(_DARWIN):
            return
        if "x-apikey" not in seen.headers:
            raise RefusalError(401, key_fault("steps.oauth.v2.FailedToResolveAPIKey"))
        if seen.headers["x-apikey"] != self.key:
            raise RefusalError(401, key_fault("oauth.v2.InvalidApiKey"))

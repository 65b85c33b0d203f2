"""Home Assistant's REST and WebSocket APIs, as blocking calls."""

from collections.abc import Callable
import itertools
import json
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import ClientConnection, connect

type Json = dict[str, Any]

TIMEOUT = 60.0

# A proxy in the environment must not see loopback requests.
_OPENER = build_opener(ProxyHandler({}))


class HAError(Exception):
    """Home Assistant answered with an error."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


def wait_for[T](
    probe: Callable[[], T | None], timeout: float = 10.0, what: str = "condition"
) -> T:
    """Poll until `probe` returns something truthy, and return that."""
    deadline = time.monotonic() + timeout
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what} after {timeout:g} s")
        time.sleep(0.05)
    return value


class Client:
    """One user's connection to a Home Assistant on loopback."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.token = ""
        self._socket: ClientConnection | None = None
        self._ids = itertools.count(1)
        self._events: dict[int, list[Json]] = {}

    # REST and WebSocket

    def log_in(self, auth_code: str) -> None:
        """Exchange an authorisation code for the token that later requests carry."""
        grant = {
            "client_id": f"{self.url}/",
            "grant_type": "authorization_code",
            "code": auth_code,
        }
        form = urlencode(grant).encode()
        with _OPENER.open(f"{self.url}/auth/token", form, TIMEOUT) as response:
            self.token = json.load(response)["access_token"]

    def rest(self, method: str, path: str, body: Any = None) -> Any:
        """Make a REST request; return parsed JSON, or bytes for anything else."""
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, headers, method=method)  # noqa: S310
        try:
            with _OPENER.open(request, timeout=TIMEOUT) as response:
                raw = response.read()
                is_json = "json" in response.headers.get_content_type()
        except HTTPError as err:
            with err:
                raise HAError(str(err.code), err.read().decode()) from None
        return json.loads(raw) if is_json and raw else raw

    def connect(self) -> None:
        """Open and authenticate the WebSocket."""
        self._socket = connect(
            f"ws://127.0.0.1:{self.port}/api/websocket",
            proxy=None,
            max_size=None,
            max_queue=None,
        ).__enter__()
        self._socket.recv(TIMEOUT)
        self._socket.send(json.dumps({"type": "auth", "access_token": self.token}))
        reply = json.loads(self._socket.recv(TIMEOUT))
        if reply["type"] != "auth_ok":
            raise HAError(reply["type"], reply.get("message", ""))

    def disconnect(self) -> None:
        """Close the WebSocket, which ends its subscriptions."""
        if self._socket is not None:
            self._socket.close()
            self._socket = None

    def ws(self, command: str, /, **fields: Any) -> Any:
        """Send a WebSocket command and return its result."""
        return self._request(next(self._ids), command, fields)

    def subscribe(self, command: str, /, **fields: Any) -> Callable[[], list[Json]]:
        """Subscribe, and return a function that gives the events so far."""
        message_id = next(self._ids)
        events = self._events[message_id] = []
        self._request(message_id, command, fields)

        def so_far() -> list[Json]:
            self.ws("ping")
            return list(events)

        return so_far

    def _request(self, message_id: int, command: str, fields: Json) -> Any:
        if self._socket is None:
            raise RuntimeError("Home Assistant is not running")
        self._socket.send(json.dumps({**fields, "id": message_id, "type": command}))
        while True:
            message = json.loads(self._socket.recv(TIMEOUT))
            if message["type"] == "event":
                self._events.setdefault(message["id"], []).append(message["event"])
            elif message["id"] == message_id:
                if error := message.get("error"):
                    raise HAError(error["code"], error["message"])
                return message.get("result")

    # Actions, states and Assist

    def call(
        self, action: str, data: Json | None = None, *, return_response: bool = False
    ) -> Any:
        """Run an action such as "todo.get_items" to completion."""
        domain, service = action.split(".")
        result = self.ws(
            "call_service",
            domain=domain,
            service=service,
            service_data=data or {},
            return_response=return_response,
        )
        return result.get("response")

    def state(self, entity_id: str) -> Json | None:
        """Return an entity's state object, or None when there is none."""
        try:
            state: Json = self.rest("GET", f"/api/states/{entity_id}")
        except HAError as err:
            if err.code == "404":
                return None
            raise
        return state

    def set_state(self, entity_id: str, state: str, **attributes: Any) -> None:
        """Write a state, as a stand-in for another integration's entity."""
        body = {"state": state, "attributes": attributes}
        self.rest("POST", f"/api/states/{entity_id}", body)

    def converse(self, text: str, **fields: Any) -> Json:
        """Run conversation/process; takes agent_id, conversation_id, device_id..."""
        result: Json = self.ws("conversation/process", text=text, **fields)
        return result

    def say(self, text: str, **fields: Any) -> str:
        """Return only what Assist says back."""
        speech = self.converse(text, **fields)["response"]["speech"]
        return str(speech.get("plain", {}).get("speech", ""))

    def repairs(self, domain: str) -> list[Json]:
        """Return one integration's open repairs."""
        issues = self.ws("repairs/list_issues")["issues"]
        return [issue for issue in issues if issue["domain"] == domain]

    # Config entries

    def config_flow(self, domain: str, *steps: Json) -> Json:
        """Start a config flow, submit each step, and return the last result."""
        return self._flow("flow", {"handler": domain}, steps)

    def reconfigure_flow(self, domain: str, entry_id: str, *steps: Json) -> Json:
        """Drive an entry's reconfigure flow."""
        return self._flow("flow", {"handler": domain, "entry_id": entry_id}, steps)

    def options_flow(self, entry_id: str, *steps: Json) -> Json:
        """Drive an entry's options flow."""
        return self._flow("options/flow", {"handler": entry_id}, steps)

    def subentry_flow(
        self, entry_id: str, kind: str, *steps: Json, subentry_id: str | None = None
    ) -> Json:
        """Add a subentry, or reconfigure the one that `subentry_id` names."""
        start: Json = {"handler": [entry_id, kind]}
        if subentry_id is not None:
            start["subentry_id"] = subentry_id
        return self._flow("subentries/flow", start, steps)

    def _flow(self, kind: str, start: Json, steps: tuple[Json, ...]) -> Json:
        path = f"/api/config/config_entries/{kind}"
        result: Json = self.rest("POST", path, start)
        for step in steps:
            if result["type"] not in {"form", "menu"}:
                raise HAError("flow_ended_early", json.dumps(result))
            result = self.rest("POST", f"{path}/{result['flow_id']}", step)
        return result

    def add_entry(self, domain: str, *steps: Json) -> str:
        """Run a config flow that must end in a loaded entry, and return its id."""
        entry = _created(self.config_flow(domain, *steps))["result"]
        if entry["state"] != "loaded":
            raise HAError("entry_not_loaded", json.dumps(entry))
        return str(entry["entry_id"])

    def add_subentry(self, entry_id: str, kind: str, *steps: Json) -> None:
        """Run a subentry flow that must succeed."""
        _created(self.subentry_flow(entry_id, kind, *steps))

    def entities(self, entry_id: str) -> list[Json]:
        """Return the entity registry rows of one config entry."""
        rows = self.ws("config/entity_registry/list")
        return [row for row in rows if row["config_entry_id"] == entry_id]


def _created(result: Json) -> Json:
    if result["type"] != "create_entry":
        raise HAError("flow_unfinished", json.dumps(result.get("errors") or result))
    return result

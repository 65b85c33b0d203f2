"""A companion app, and the push relay that stands in for Google's or Apple's."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
import threading
import time
from typing import Any

from .client import Client, Json, wait_for


class Relay:
    """Records each push that Home Assistant sends."""

    def __init__(self) -> None:
        self.pushes: list[Json] = []
        self.status = 201  # Set to 429 or 500 to make the relay refuse.
        self.delay = 0.0  # Seconds between recording a push and answering.
        relay = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                length = int(self.headers["Content-Length"])
                relay.pushes.append(json.loads(self.rfile.read(length)))
                time.sleep(relay.delay)
                with suppress(ConnectionError):  # The caller may have timed out.
                    self.send_response(relay.status)
                    self.send_header("Content-Type", "application/json")
                    self.send_header("Content-Length", "2")
                    self.end_headers()
                    self.wfile.write(b"{}")

            def log_message(self, *args: Any, **kwargs: Any) -> None:
                """Stay quiet."""

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/push"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self) -> None:
        """Stop listening."""
        self._server.shutdown()
        self._server.server_close()


class Phone:
    """A mobile_app device, registered as the app itself would."""

    def __init__(self, client: Client, relay: Relay, name: str, *, apple: bool) -> None:
        self.relay = relay
        self.action = f"notify.mobile_app_{name}"
        self.entity_id = f"notify.{name}"
        self._client = client
        self._read = 0

        registration = {
            "app_id": "test.liveha",
            "app_name": "Home Assistant",
            "app_version": "1",
            "app_data": {"push_url": relay.url, "push_token": f"token-{name}"},
            "device_id": f"liveha-{name}",
            "device_name": name,
            "manufacturer": "Apple" if apple else "Google",
            "model": "Test",
            "os_name": "iOS" if apple else "Android",
            "os_version": "1",
            "supports_encryption": False,
        }
        reply = client.rest("POST", "/api/mobile_app/registrations", registration)
        self._webhook_id = reply["webhook_id"]
        service = self.action.removeprefix("notify.")
        wait_for(lambda: service in client.ws("get_services")["notify"], what=service)
        wait_for(lambda: client.state(self.entity_id), what=self.entity_id)
        row = client.ws("config/entity_registry/get", entity_id=self.entity_id)
        self.device_id: str = row["device_id"]

    @property
    def pushes(self) -> list[Json]:
        """Every push that reached the relay, oldest first."""
        return self.relay.pushes

    def unread(self) -> list[Json]:
        """Return the pushes that have not been read yet, and mark them read."""
        pushes = self.pushes[self._read :]
        self._read += len(pushes)
        return pushes

    def next_push(self, timeout: float = 10.0) -> Json:
        """Wait for the oldest unread push, and mark it read."""
        push = wait_for(lambda: self.pushes[self._read :], timeout, "a push")[0]
        self._read += 1
        return push

    def tap(self, push: Json, title: str) -> None:
        """Press one of a push's buttons, through the webhook that the app uses."""
        buttons = {button["title"]: button for button in push["data"]["actions"]}
        event = {
            "event_type": "mobile_app_notification_action",
            "event_data": {"action": buttons[title]["action"]},
        }
        body = {"type": "fire_event", "data": event}
        self._client.rest("POST", f"/api/webhook/{self._webhook_id}", body)

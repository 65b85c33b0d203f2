"""One GET, with limits on its time and size."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
import json

from aiohttp import ClientError, ClientPayloadError, ClientResponse, ClientSession

from .base import ProviderError
from .fields import UNREADABLE

TIME_LIMIT = 20.0
SIZE_LIMIT = 4_000_000
OBJECT_LIMIT = 50_000
_SMALL = 100_000
_USUAL_WAIT = timedelta(minutes=1)
_LONGEST_WAIT = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Reply:
    """What a server said."""

    status: int
    body: bytes
    data: object
    """None unless the body is JSON."""
    retry_after: timedelta | None

    def checked(self) -> object:
        """Return the data of a good reply, and raise for any other."""
        if self.status == 200 and self.data is not None:
            return self.data
        error = ProviderError(_trouble(self.status))
        error.retry_after = self.retry_after
        raise error


async def async_get(
    session: ClientSession,
    url: str,
    query: Mapping[str, str | int],
    headers: Mapping[str, str],
) -> Reply:
    """Fetch an address. Redirects are not followed, as they would pass the key on."""
    try:
        async with (
            asyncio.timeout(TIME_LIMIT),
            session.get(
                url,
                params=query,
                headers={"Accept": "application/json", **headers},
                allow_redirects=False,
            ) as response,
        ):
            body = await _async_read(response)
    except TimeoutError:
        trouble = "the service took too long to answer"
    except ClientPayloadError:
        trouble = UNREADABLE
    except ClientError, OSError, ValueError:
        trouble = "the service could not be reached"
    else:
        data = (
            _decode(body)
            if len(body) < _SMALL
            else await asyncio.to_thread(_decode, body)
        )
        return Reply(response.status, body, data, _retry_after(response))
    # Raised out here so that it has no context: aiohttp's errors hold the headers.
    raise ProviderError(trouble)


async def _async_read(response: ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_chunked(65536):
        body += chunk
        if len(body) > SIZE_LIMIT:
            raise ProviderError(
                f"the reply was too large (over {SIZE_LIMIT // 10**6} megabytes)"
            )
    # Within the size, tiny objects could still take much memory and time to read.
    if body.count(b"{") + body.count(b"[") > OBJECT_LIMIT:
        raise ProviderError(f"the reply was too large (over {OBJECT_LIMIT:,} objects)")
    return bytes(body)


def _decode(body: bytes) -> object:
    try:
        return json.loads(body)
    except ValueError, RecursionError:
        return None


def _trouble(status: int) -> str:
    if status == 200:
        return UNREADABLE
    if status == 429:
        return "the service is limiting requests"
    if 300 <= status < 400:
        return "the service has moved to another address"
    if status >= 500:
        return f"the service is not working (error {status})"
    return f"the service refused the request (error {status})"


def _retry_after(response: ClientResponse) -> timedelta | None:
    value = response.headers.get("Retry-After", "")
    try:
        if value.isdecimal():
            wait = timedelta(seconds=int(value))
        else:
            wait = parsedate_to_datetime(value) - datetime.now(UTC)
    except ValueError, TypeError, OverflowError:
        return _USUAL_WAIT if response.status == 429 else None
    return min(max(wait, timedelta()), _LONGEST_WAIT)

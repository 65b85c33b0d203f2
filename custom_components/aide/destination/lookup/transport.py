"""One request, with limits on its time and size."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
import json

from aiohttp import ClientError, ClientPayloadError, ClientResponse, ClientSession

TIME_LIMIT = 5.0
SIZE_LIMIT = 200_000
UNREADABLE = "its answer could not be read"


class LookupFailedError(Exception):
    """The service gave no usable answer. The message is safe to show."""


@dataclass(frozen=True, slots=True)
class Request:
    """What to ask. It is a POST if it has a body."""

    url: str
    query: Mapping[str, str] | None = None
    body: object = None
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)


async def async_send(
    session: ClientSession, request: Request, user_agent: str
) -> tuple[int, object]:
    """Return the status, and the reply if it is JSON."""
    try:
        async with (
            asyncio.timeout(TIME_LIMIT),
            session.request(
                "GET" if request.body is None else "POST",
                request.url,
                params=request.query,
                json=request.body,
                headers={"User-Agent": user_agent, **request.headers},
                # A redirect would pass the key on.
                allow_redirects=False,
            ) as response,
        ):
            return response.status, await _async_read(response)
    except TimeoutError:
        problem = "it did not answer in time"
    except ClientPayloadError:
        problem = UNREADABLE
    except ClientError, OSError, ValueError:
        problem = "it could not be reached"
    # Raised out here so that it has no context: aiohttp's errors hold the headers.
    raise LookupFailedError(problem)


def trouble(status: int) -> str:
    """Return what a status other than 200 means."""
    if status == 429:
        return "it is limiting requests"
    if 300 <= status < 400:
        return "it has moved to another address"
    if status >= 500:
        return f"it is not working (error {status})"
    return f"it refused the request (error {status})"


async def _async_read(response: ClientResponse) -> object:
    body = bytearray()
    async for chunk in response.content.iter_chunked(65536):
        body += chunk
        if len(body) > SIZE_LIMIT:
            raise LookupFailedError(
                f"its answer was too large (over {SIZE_LIMIT // 1000} kB)"
            )
    try:
        return json.loads(body)
    except ValueError, RecursionError:
        return None

"""Fetch a feed. The address is a secret, and aiohttp's errors quote it."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp
from aiohttp import hdrs
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from yarl import URL

from .model import FeedError

MAX_SECONDS = 30
MAX_MEGABYTES = 20

_SCHEMES = {"https": "https", "http": "http", "webcal": "https", "webcals": "https"}
_VALIDATORS = {
    hdrs.ETAG: hdrs.IF_NONE_MATCH,
    hdrs.LAST_MODIFIED: hdrs.IF_MODIFIED_SINCE,
}


@dataclass(frozen=True, slots=True, repr=False)
class Download:
    """A file, and the headers that ask whether it has changed since."""

    body: bytes
    conditions: dict[str, str]


def web_address(address: str) -> URL:
    """Return where to fetch an address from, or raise FeedError."""
    scheme, _, rest = address.strip().partition("://")
    try:
        url = URL(f"{_SCHEMES[scheme.lower()]}://{rest}")
    except KeyError, ValueError:
        raise FeedError("feed_invalid_url") from None
    if not url.raw_host or " " in url.raw_host:
        raise FeedError("feed_invalid_url")
    return url


async def async_download(
    hass: HomeAssistant, address: str, conditions: Mapping[str, str]
) -> Download | None:
    """Return the file, or None if it is unchanged, or raise FeedError."""
    session = async_get_clientsession(hass)
    headers = {"Accept": "text/calendar, */*;q=0.5", **conditions}
    try:
        async with (
            asyncio.timeout(MAX_SECONDS),
            session.get(web_address(address), headers=headers) as response,
        ):
            if conditions and response.status == HTTPStatus.NOT_MODIFIED:
                return None
            _check_status(response.status)
            return Download(
                await _async_body(response),
                {
                    str(question): response.headers[answer]
                    for answer, question in _VALIDATORS.items()
                    if answer in response.headers
                },
            )
    except TimeoutError:
        raise FeedError("feed_timeout", MAX_SECONDS) from None
    except aiohttp.ClientSSLError:
        raise FeedError("feed_certificate") from None
    except aiohttp.ClientPayloadError:
        raise FeedError("feed_incomplete") from None
    except aiohttp.ClientError, OSError, ValueError:
        raise FeedError("feed_unreachable") from None


def _check_status(status: int) -> None:
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise FeedError("feed_refused", status)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise FeedError("feed_not_found", status)
    if status != HTTPStatus.OK:
        raise FeedError("feed_server_error", status)


async def _async_body(response: aiohttp.ClientResponse) -> bytes:
    # Counted as it arrives: a stated length may be absent, or that of a zipped file.
    body = bytearray()
    async for chunk in response.content.iter_chunked(2**16):
        body += chunk
        if len(body) > MAX_MEGABYTES * 1_000_000:
            raise FeedError("feed_too_large", MAX_MEGABYTES)
    return bytes(body)

"""Each provider, talking to the simulator on loopback."""

from contextlib import asynccontextmanager

from aiohttp import ClientSession, TCPConnector, ThreadedResolver
import pytest

from .desk import Desk


@asynccontextmanager
async def opened(kind):
    connector = TCPConnector(resolver=ThreadedResolver())
    async with ClientSession(connector=connector) as session:
        desk = Desk(kind, session)
        async with desk.sim:
            desk.connect()
            yield desk


@pytest.fixture(params=["darwin", "transitous"])
async def desk(request, socket_enabled):
    async with opened(request.param) as desk:
        yield desk


@pytest.fixture
async def darwin(socket_enabled):
    async with opened("darwin") as desk:
        yield desk


@pytest.fixture
async def transitous(socket_enabled):
    async with opened("transitous") as desk:
        yield desk

import pytest

from .ics import URL, Publisher, calendar


@pytest.fixture
def server(home):
    return Publisher(home)


@pytest.fixture
async def work(ann, server):
    """Give Ann a feed that has not been read yet, and return its server."""
    await ann.add("feed", name="Work", url=URL)
    server.requests = 0
    return server


@pytest.fixture
def publish(work):
    def publish(*parts):
        work.body = calendar(*parts)

    return publish

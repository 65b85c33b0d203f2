import pytest

from tests.context import conftest as context
from tests.hub.calendars import conftest as calendars
from tests.rail import conftest as rail
from tests.rail.providers import conftest as providers

from .fuzzing import Fuzzer
from .sizes import Sizes

diary, day = context.diary, context.day
server, work, publish = calendars.server, calendars.work, calendars.publish
commuter, provider, ride = rail.commuter, rail.provider, rail.ride
desk, darwin = providers.desk, providers.darwin


@pytest.fixture
def fuzz(request, full):
    return Fuzzer(request.node.name.removeprefix("test_"), full)


@pytest.fixture
def sizes(monkeypatch, full):
    return Sizes(monkeypatch, full)

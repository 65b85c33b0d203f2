"""Fixtures for the tests that run Home Assistant in this process."""

from hypothesis import settings
import pytest

# Before the plugin's own `custom_components` folder can take the name.
import custom_components.aide  # noqa: F401

from .home import Home


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run at a benchmark's size")


def pytest_configure(config):
    examples = 5000 if config.getoption("full") else 100
    settings.register_profile(
        "seeded", derandomize=True, max_examples=examples, deadline=None, database=None
    )
    settings.load_profile("seeded")


@pytest.fixture(scope="session")
def full(request):
    """Whether this is a benchmark's long run, and not CI's short form of it."""
    return request.config.getoption("full")


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Replace the plugin's: a stack trace for each future is a third of the run."""


@pytest.fixture
async def home(
    hass, enable_custom_integrations, aioclient_mock, freezer, hass_storage, tmp_path
):
    """A home in London, on Wednesday 13 January 2027 at 14:00, with no Aide yet."""
    freezer.move_to("2027-01-13 14:00:00+00:00")
    hass.config.config_dir = str(tmp_path)
    (tmp_path / ".storage").mkdir(exist_ok=True)
    home = Home(hass, aioclient_mock, freezer, hass_storage)
    await home.start()
    return home


@pytest.fixture
async def ann(home):
    """A person with a login that is no admin's, a phone and her own list."""
    return await home.add_person("Ann")


@pytest.fixture
async def errands(ann):
    """Give Ann two places and something to do at each."""
    await ann.add_place("QFC", "grocery", "pharmacy")
    await ann.add_place("Bright Horizons", "daycare")
    await ann.add_items("Get ginger #grocery", "Take the blanket #daycare")

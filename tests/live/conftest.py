"""Fixtures that boot a real Home Assistant."""

import pytest

from demo.home import running_home


@pytest.fixture(scope="module")
def booted_home():
    with running_home() as home:
        yield home


@pytest.fixture
def home(booted_home):
    """A home that one file's tests share. Each uses its own places and items."""
    process = booted_home.ha.process
    earlier = len(process.log())
    booted_home.phone.unread()
    yield booted_home
    # pytest shows this only when the test failed.
    print(process.log()[earlier:])

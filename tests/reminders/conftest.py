"""A daily tablet."""

import pytest


@pytest.fixture
async def pills(ann):
    reply = await ann.call("add_reminder", text="Pills", when="every day at 3 pm")
    return reply["items"][0]

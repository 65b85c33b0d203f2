"""What Aide makes for a person who leaves a field empty."""

from unittest.mock import patch

from homeassistant.exceptions import HomeAssistantError
import pytest

from tests.home import suggested


@pytest.mark.parametrize("failure", [HomeAssistantError, OSError])
async def test_a_list_that_cannot_be_created_is_asked_for(home, failure):
    # The flow fails in one case, and the new list's set-up in the other.
    where = (
        "config_flow.LocalTodoConfigFlow.async_step_user"
        if failure is HomeAssistantError
        else "store.LocalTodoListStore.async_load"
    )
    with patch(f"homeassistant.components.local_todo.{where}", side_effect=failure):
        form = await home.person_flow({"name": "Ann"}, {})
    assert form["errors"] == {"default_list": "list_not_created"}


async def test_the_file_offered_is_nobody_elses(home, ann):
    await ann.add("daily_context", path="aide/bob/USER.md")
    bob = await home.add_person("Bob")
    path = suggested(await bob.subentry_flow("daily_context"))["path"]
    assert path == f"aide/{bob.entry.entry_id.lower()}/USER.md"

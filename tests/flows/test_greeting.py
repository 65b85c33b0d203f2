"""The test message."""

from http import HTTPStatus


async def test_it_goes_out_at_night_and_on_holiday(home, ann):
    await ann.call("pause")
    await home.wait(hours=9)
    result = await ann.options("test_message")
    assert result["reason"] == "test_sent"
    assert result["description_placeholders"] == {"targets": ann.phone.action}
    assert ann.phone.titles == ["👋 Aide can reach you"]


async def test_a_target_that_refuses_is_named(ann):
    await ann.reconfigure(notify=[ann.phone.entity_id])
    ann.phone.status = HTTPStatus.INTERNAL_SERVER_ERROR
    result = await ann.options("test_message")
    assert result["reason"] == "test_failed"
    assert result["description_placeholders"] == {"targets": ann.phone.entity_id}


async def test_with_no_target_or_no_aide_it_says_so(ann):
    await ann.reconfigure(notify=[])
    assert (await ann.options("test_message"))["reason"] == "no_targets"
    await ann.unload()
    assert (await ann.options("test_message"))["reason"] == "not_loaded"

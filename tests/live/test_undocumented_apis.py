"""One test for each part of Home Assistant that we use and it does not promise."""

import json
from pathlib import Path

import pytest

from demo.home import running_home
from demo.liveha import wait_for

POLLED = "todo.polled"
YAML = """
todo polled:
  - platform: polled_list
notify groups:
  - platform: group
    name: family
    services:
      - action: mobile_app_phone
      - action: mobile_app_iphone
        data:
          data:
            group: family
"""


@pytest.fixture(scope="module")
def booted_home():
    polled_list = Path(__file__).with_name("polled_list")
    with running_home(extra_yaml=YAML, integrations=[polled_list]) as home:
        yield home


def test_a_list_is_still_watched_after_its_integration_reloads(home):
    ha = home.ha
    home.add_place("Boots", ["pharmacy"])

    def would_say():
        trip = {"destination": "Boots", "dry_run": True}
        return ha.call("aide.heading_to", trip, return_response=True)["message"] or ""

    ha.call("homeassistant.reload_config_entry", {"entity_id": home.errands})
    ha.add_item(home.errands, "Buy plasters #pharmacy")
    wait_for(lambda: "Buy plasters" in would_say(), what="the new item")

    # A rename leaves the list's state alone, so only a subscription can see it.
    rename = {"item": "Buy plasters #pharmacy", "rename": "Buy aspirin #pharmacy"}
    ha.call("todo.update_item", {"entity_id": home.errands, **rename})
    wait_for(lambda: "Buy aspirin" in would_say(), what="the renamed item")
    assert "plasters" not in would_say()


def test_the_done_button_completes_the_item(home):
    ha = home.ha
    home.add_place("Little Acorns", ["daycare"])
    ha.add_item(home.errands, "Take the blanket #daycare")
    home.drive_to("Little Acorns")

    home.phone.tap(home.phone.next_push(), "Done")

    completed = wait_for(lambda: ha.items(home.errands, "completed"), what="Done")
    assert completed == ["Take the blanket #daycare"]


def test_a_store_write_error_raises_a_repair(home):
    ha = home.ha
    home.add_place("Home Depot", ["hardware"])
    home.add_place("QFC", ["grocery"])
    ha.add_item(home.errands, "Buy wood glue #hardware")
    ha.add_item(home.errands, "Get ginger #grocery")

    def repairs():
        return [repair["translation_key"] for repair in ha.repairs("aide")]

    assert repairs() == []
    # Unlike a file mode, a folder in the way also stops root.
    journal = ha.process.config_dir / ".storage" / f"aide.{home.entry_id}.journal"
    journal.unlink(missing_ok=True)
    journal.mkdir()
    try:
        home.drive_to("Home Depot")
        assert "Buy wood glue" in home.phone.next_push()["message"]
        assert wait_for(repairs, what="a repair") == ["storage_unwritable"]
    finally:
        journal.rmdir()

    home.drive_to("QFC")
    assert "Get ginger" in home.phone.next_push()["message"]
    wait_for(lambda: not repairs(), what="the repair to clear")
    assert journal.is_file()


def test_a_polled_list_is_read_afresh_just_after_a_refresh(home):
    ha = home.ha
    for titles in (["milk"], ["milk", "eggs"]):
        (ha.process.config_dir / "polled_list.json").write_text(json.dumps(titles))
        ha.call("homeassistant.update_entity", {"entity_id": POLLED})
    assert ha.items(POLLED) == ["milk"], "core no longer holds back a second refresh"

    eggs = {"text": "eggs", "list_name": POLLED}
    reply = ha.call("aide.add_note", eggs, return_response=True)
    assert reply["result"] == "already_there"


def test_markup_stays_text_behind_a_notify_group(home):
    iphone = home.ha.register_phone("iphone", apple=True)
    home.reconfigure(notify=["notify.family"])
    try:
        reminder = {"text": "Fix the <b> tag", "when": "in 2 seconds"}
        home.ha.call("aide.add_reminder", reminder)
        android, apple = home.phone.next_push(), iphone.next_push()
    finally:
        home.reconfigure()

    assert android["message"] == "• Fix the &lt;b> tag"
    assert apple["message"] == "• Fix the <b> tag"
    assert apple["data"] == android["data"] | {"group": "family"}
    assert home.phone.unread() == iphone.unread() == []

"""Two people in a real Home Assistant."""

from datetime import datetime, timedelta
import time


def test_a_reminder_rings_for_its_owner_alone(home):
    ha, bobs_phone = home.ha, home.add_person("Bob")

    assert "I'll remind Bob" in ha.say("remind Bob to call the garage in 2 seconds")
    assert bobs_phone.next_push()["message"] == "• call the garage"
    assert home.phone.unread() == []

    ha.say("remind me to buy stamps in 2 seconds on the shopping list")
    assert home.phone.next_push()["message"] == "• buy stamps"
    assert bobs_phone.unread() == []
    assert ha.process.warnings("aide") == []


def test_an_ignored_tablet_rings_again_and_reaches_a_second_phone(home):
    ha, phone, backup = home.ha, home.phone, home.add_person("Alex")
    tablet = {"text": "Take the tablet"}

    def call(action, **fields):
        return ha.call(f"aide.{action}", tablet | fields, return_response=True)

    def sensor(name):
        return ha.state(f"sensor.aide_sam_{name}")["state"]

    alerting = {"insist_minutes": 1, "backup": "Alex", "backup_minutes": 1}
    added = call("add_reminder", when="in 2 seconds", repeat="FREQ=DAILY", **alerting)
    first, rang = phone.next_push(), time.monotonic()
    assert first["data"]["channel"] == "Aide urgent reminders"
    buttons = [button["title"] for button in first["data"]["actions"]]
    assert buttons == ["Done", "Snooze 15 min", "Skip"]
    assert backup.unread() == []

    ha.restart()
    again, told = phone.next_push(timeout=90), backup.next_push()
    assert time.monotonic() - rang > 50
    assert (again["title"], again["data"]["tag"]) == (
        "⏰ Still to do",
        first["data"]["tag"],
    )
    assert told["title"] == "⚠️ Still not done by Sam"
    assert told["message"].startswith("• Take the tablet (was due ")
    due = int(sensor("reminders_due"))

    phone.tap(again, "Done")
    cleared = backup.next_push()
    assert cleared["message"] == "clear_notification"
    assert cleared["data"] == {"tag": told["data"]["tag"], "priority": "high"}
    assert int(sensor("reminders_due")) == due - 1

    reported = call("complete_item")
    assert reported["result"] == "already_done"
    today, following = (
        datetime.fromisoformat(reply["items"][0]["due"]) for reply in (added, reported)
    )
    assert following.date() == today.date() + timedelta(days=1)
    assert datetime.fromisoformat(sensor("next_reminder")) == following
    turns = call("get_item_history")["turns"]
    assert [(turn["outcome"], turn["by"]) for turn in turns] == [("done", "Sam")]
    assert phone.unread() == backup.unread() == []
    assert ha.process.warnings("aide") == []

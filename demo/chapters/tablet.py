"""An ignored tablet rings again, reaches a second person, and is done only once."""

from demo.home import Home
from demo.liveha import Json, Phone
from demo.screen import show_push

TITLE = "A tablet that must not be missed"

_TABLET = {
    "text": "Take the heart pill",
    "when": "in 2 seconds",
    "repeat": "FREQ=DAILY",
    "insist_minutes": 1,
    "backup": "Alex",
    "backup_minutes": 1,
}
_AGAIN = "mark the heart pill done"
_LONGEST_WAIT = 90


def prepare(_home: Home) -> list[Json]:
    """Show the reminders' sensors."""
    rows = ["sensor.aide_sam_next_reminder", "sensor.aide_sam_reminders_due"]
    return [{"type": "entities", "title": "Reminders", "entities": rows}]


def play(home: Home) -> None:
    """Ignore a ring for a minute, press Done, and then report it a second time."""
    ha, phone, alex = home.ha, home.phone, home.add_person("Alex")
    print("Sam runs aide.add_reminder with:\n")
    for field, value in _TABLET.items():
        print(f"    {field}: {value}")
    reply = ha.call("aide.add_reminder", _TABLET, return_response=True)
    print(f"\nAide: {reply['speech']}")
    _expect(phone, "Reminder")

    print("Sam ignores it. After a real minute, it rings again:", flush=True)
    push = _expect(phone, "Still to do")
    print("And Alex's phone gets:")
    _expect(alex, "Still not done by Sam")

    phone.tap(push, "Done")
    if alex.next_push()["message"] != "clear_notification":
        raise TimeoutError("never saw the message leave Alex's phone")
    print("Sam taps Done, and the message leaves Alex's phone.\n")

    answer = ha.say(_AGAIN)
    print(f"Sam:  {_AGAIN}\nAide: {answer}")
    if "already done" not in answer:
        raise TimeoutError("never heard that the tablet was already done")


def _expect(phone: Phone, words: str) -> Json:
    push = phone.next_push(_LONGEST_WAIT)
    show_push(push)
    if words not in push.get("title", ""):
        raise TimeoutError(f'never saw "{words}"')
    return push

"""A reminder for a shop that nobody set up, and one for getting home."""

from demo.home import Home
from demo.liveha import Json
from demo.screen import show_push

TITLE = "Any place"

_PERSON = "person.owner"
_SHOP = "The Home Depot"


def prepare(_home: Home) -> list[Json]:
    """Add nothing, as neither needs a place."""
    return []


def play(home: Home) -> None:
    """Ask for both while out, drive to the shop, and come home."""
    ha, phone = home.ha, home.phone
    ha.set_state(_PERSON, "not_home")
    for sentence in (
        "remind me when I'm at Home Depot to get caulk",
        "remind me when I get home to water the plants",
    ):
        print(f"Sam:  {sentence}\nAide: {ha.say(sentence)}\n")

    print(f'Sam sets the car\'s destination to "{_SHOP}":')
    home.drive_to(_SHOP)
    show_push(phone.next_push())

    print("Sam gets home. After a minute there, which rules out a stray GPS fix:")
    ha.set_state(_PERSON, "home")
    push = phone.next_push(timeout=90)
    show_push(push)
    phone.tap(push, "Done")

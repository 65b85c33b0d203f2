"""Second thoughts, a reminder at the door, and a holiday."""

from demo.home import Home
from demo.liveha import Json
from demo.screen import show_push

TITLE = "Real life"

_PERSON = "person.owner"


def prepare(_home: Home) -> list[Json]:
    """Show the pause switch."""
    return [{"type": "tile", "entity": "switch.aide_sam_pause"}]


def play(home: Home) -> None:
    """Change a mind, leave home, and go away."""

    def say(*sentences: str) -> None:
        for sentence in sentences:
            print(f"Sam:  {sentence}\nAide: {home.ha.say(sentence)}\n")

    say(
        "remind me to call the dentist tomorrow at 6 pm",
        "no, make it 7",
        "undo that",
        "remind me when I leave home to get the keys",
    )
    home.phone.unread()
    print("Sam leaves home.")
    for state in ("home", "not_home"):
        home.ha.set_state(_PERSON, state)
    show_push(home.phone.next_push())
    say("I'm on holiday until Monday", "I'm back from holiday")

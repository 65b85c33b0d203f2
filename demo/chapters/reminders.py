"""A spoken reminder rings on the phone."""

from demo.home import Home
from demo.liveha import Json, wait_for
from demo.screen import show_push

TITLE = "Notes and reminders"

_SENTENCES = (
    "make a note that the gate code is 4471",
    "add milk and eggs to my shopping list",
    "remind me to take my tablets every weekday at half seven",
    "what are my reminders",
    "remind me to check the oven in 5 seconds",
)


def prepare(_home: Home) -> list[Json]:
    """Suggest what to say."""
    lines = "".join(f"\n- {sentence}" for sentence in _SENTENCES)
    content = f"Open Assist, at the top right, and type:\n{lines}"
    return [{"type": "markdown", "title": TITLE, "content": content}]


def play(home: Home) -> None:
    """Talk to Assist, wait for the ring, and tick it off from the phone."""
    for sentence in _SENTENCES:
        print(f"Sam:  {sentence}\nAide: {home.ha.say(sentence)}\n")
    push = home.phone.next_push()
    show_push(push)
    home.phone.tap(push, "Done")
    wait_for(
        lambda: "check the oven" in home.ha.items(home.errands, "completed"),
        what="the Done button to complete its item",
    )
    print("Sam taps Done, and it is ticked off.")

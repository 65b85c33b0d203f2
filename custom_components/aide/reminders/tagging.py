"""Tell the person how a new item was tagged, while they still remember it."""

from ..hub.callers import Caller
from ..hub.categories import SURE_ENOUGH
from ..hub.done_button import pressed_item
from ..hub.guessing import Guess
from ..hub.model import Button, Decision, Item, Kind, Message
from ..hub.operations import Arguments, Reply
from ..hub.person import Person
from ..hub.settings import vocabulary
from ..hub.writes import async_append_tag
from ..language.text import one_line


def notice(item: Item, title: str, guess: Guess) -> Decision:
    """Return the message for each of the three outcomes."""
    buttons: tuple[Button, ...] = ()
    tag = f"#{guess.category}"
    if guess.category is None:
        reason, heading = "no_tag", "Added with no tag"
        remark = "It fits no kind of place, so trips will not show it."
    elif guess.confidence >= SURE_ENOUGH:
        reason, heading = "tagged", f"Added with {tag}"
        remark = f"It will show on trips to any {guess.category} place."
    else:
        reason, heading = "best_guess", "Added with no tag"
        remark = (
            f"Aide's best guess is {tag}, but it is only {guess.confidence:.0%} sure."
        )
        buttons = (
            Button(f"Add {tag}", "apply_tag", {"id": item.id, "tag": guess.category}),
        )
    message = Message(
        f"🏷️ {heading}",
        f"• {one_line(title, 200)}\n{remark}",
        tag=f"aide-tagging-{item.id}",
        url=f"/todo?entity_id={item.list_id}",
        buttons=buttons,
        item_ids=(item.id,),
    )
    return Decision(Kind.TAGGING, reason, remark, message)


async def async_tag_pressed(
    person: Person, caller: Caller, arguments: Arguments
) -> Reply:
    """Answer the button that applies a best guess."""
    item, tag = pressed_item(person, caller, arguments), arguments["tag"]
    if item and tag in vocabulary(person.hass):
        await async_append_tag(person.items, item, tag, caller.context)
    return {}

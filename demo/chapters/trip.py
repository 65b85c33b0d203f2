"""Setting the car's destination sends what is needed there."""

from demo.home import DESTINATION, NAVIGATION, SHOPPING_LIST, Home
from demo.liveha import Json, wait_for
from demo.screen import show_push

TITLE = "Trips"

_GROCER = "QFC Woodinville"
_DAYCARE = "Little Acorns Daycare"
_HARDWARE = "Wickes Watford"
_UNNAMED = "Riverside Pharmacy"
_BLANKET = "Take the blanket #daycare"


def prepare(home: Home) -> list[Json]:
    """Name two places and fill two lists."""
    home.add_place("QFC", ["grocery", "pharmacy"], ["Quality Food Centers"])
    home.add_place("Little Acorns", ["daycare"])
    for summary in (
        "Get ginger #grocery",
        "Pick up the prescription #pharmacy",
        _BLANKET,
        "Buy wood glue #hardware",
    ):
        home.ha.add_item(home.errands, summary)
    for summary in ("Oat milk", "Lemons"):
        home.ha.add_item(SHOPPING_LIST, summary)

    shortcuts = [_shortcut(name, name) for name in (_GROCER, _DAYCARE, _HARDWARE)]
    rows = [NAVIGATION, DESTINATION, *shortcuts, _shortcut("End the route", "")]
    return [
        {"type": "entities", "title": "Car", "entities": rows},
        {"type": "todo-list", "title": "Errands", "entity": home.errands},
        {"type": "todo-list", "title": "Shopping list", "entity": SHOPPING_LIST},
    ]


def _shortcut(label: str, destination: str) -> Json:
    return {
        "type": "button",
        "name": label,
        "icon": "mdi:map-marker" if destination else "mdi:map-marker-off",
        "action_name": "Go" if destination else "End",
        "tap_action": {
            "action": "perform-action",
            "perform_action": "input_text.set_value",
            "data": {"entity_id": NAVIGATION, "value": destination},
        },
    }


def play(home: Home) -> None:
    """Drive to the shop and then to daycare, and tick an item off from the phone."""
    ha, phone = home.ha, home.phone
    print(f"Errands: {', '.join(ha.items(home.errands))}")
    print(f"Shopping list: {', '.join(ha.items(SHOPPING_LIST))}\n")

    print(f'Sam sets the car\'s destination to "{_GROCER}". The phone gets:')
    home.drive_to(_GROCER)
    show_push(phone.next_push())

    print(f'Next stop, "{_DAYCARE}":')
    home.drive_to(_DAYCARE)
    push = phone.next_push()
    show_push(push)

    phone.tap(push, "Done")
    wait_for(
        lambda: _BLANKET in ha.items(home.errands, "completed"),
        what="the Done button to complete its item",
    )
    print(f"Sam taps Done. Errands: {', '.join(ha.items(home.errands))}")

    ha.add_item(home.errands, "buy paracetamol")
    print(f'\nSam adds "buy paracetamol", with no tag, and drives to "{_UNNAMED}":')
    home.drive_to(_UNNAMED)
    show_push(phone.next_push())

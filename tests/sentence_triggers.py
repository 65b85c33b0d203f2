"""Match Aide's sentence triggers as Assist does, without Home Assistant."""

from itertools import islice
import re

from hassil.intents import Intents, WildcardSlotList
from hassil.recognize import recognize_all

from custom_components.aide.reminders.templates import TEMPLATES


def trigger_intents() -> Intents:
    """Compile the templates as Home Assistant does, with every slot a wildcard."""
    data = {"data": [{"sentences": list(TEMPLATES)}]}
    intents = Intents.from_dict({"language": "en", "intents": {"aide": data}})
    for name in re.findall(r"{(\w+)}", " ".join(TEMPLATES)):
        intents.slot_lists[name] = WildcardSlotList(name)
    return intents


def catches(intents: Intents, text: str) -> bool:
    """Match as Home Assistant does, which stops at a trigger's second result."""
    return bool(list(islice(recognize_all(text, intents), 2)))

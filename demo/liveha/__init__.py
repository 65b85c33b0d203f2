"""Boot a real Home Assistant process and talk to it the way a client would.

The demo, the live tests and the benchmarks all use it:

    with LiveHA() as ha:
        todo = ha.create_todo_list("Errands")
        ha.call("todo.add_item", {"entity_id": todo, "item": "stamps"})
        print(ha.say("what time is it"))
"""

from .client import HAError, Json, wait_for
from .instance import PASSWORD, USERNAME, LiveHA
from .phone import Phone

__all__ = ["PASSWORD", "USERNAME", "HAError", "Json", "LiveHA", "Phone", "wait_for"]

"""One person with a car, a phone and lists, set up only through Aide's flows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from .liveha import LiveHA, Phone

NAVIGATION = "input_text.navigate_to"
DESTINATION = "sensor.car_destination"
SHOPPING_LIST = "todo.shopping_list"
_WHO = {"name": "Sam", "person": "person.owner"}

# Like a real car, it keeps its route when Home Assistant restarts.
_CAR_YAML = """
input_text:
  navigate_to:
    name: Navigate to
    icon: mdi:navigation-variant
template:
  - sensor:
      - name: Car destination
        icon: mdi:car
        state: "{{ states('input_text.navigate_to') or none }}"
"""


@dataclass(frozen=True)
class Home:
    """A running Home Assistant, and what Aide was given in it."""

    ha: LiveHA
    entry_id: str
    phone: Phone
    errands: str
    """The entity id of the person's default list."""

    def add_place(
        self, name: str, categories: Sequence[str], aliases: Sequence[str] = ()
    ) -> None:
        """Name a place."""
        place = {"name": name, "categories": categories, "aliases": aliases}
        self.ha.add_subentry(self.entry_id, "place", place)

    def reconfigure(self, **changes: object) -> None:
        """Change some of the person's sources."""
        sources = _sources(self.phone, self.errands) | changes
        self.ha.reconfigure_flow("aide", self.entry_id, _WHO, sources)

    def drive_to(self, destination: str) -> None:
        """Set the car's destination. The empty string ends its route."""
        route = {"entity_id": NAVIGATION, "value": destination}
        self.ha.call("input_text.set_value", route)


def _sources(phone: Phone, errands: str) -> dict[str, object]:
    return {"notify": [phone.action], "default_list": errands, "lists": [SHOPPING_LIST]}


@contextmanager
def running_home(*, port: int = 0, extra_yaml: str = "") -> Iterator[Home]:
    """Boot a home with empty lists and no places."""
    with LiveHA(extra_yaml=_CAR_YAML + extra_yaml, port=port) as ha:
        phone = ha.register_phone()
        errands = ha.create_todo_list("Errands")
        try:
            entry_id = ha.add_entry("aide", _WHO, _sources(phone, errands))
            ha.add_subentry(entry_id, "car", {"destination": DESTINATION})
        except Exception as err:
            err.add_note("".join(ha.process.warnings("aide")))
            raise
        yield Home(ha, entry_id, phone, errands)

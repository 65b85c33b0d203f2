"""Say back what was added, for whom, and anything that limits it."""

from datetime import datetime

from ..catalog.carrying import says_on_leaving
from ..const import SUBENTRY_CAR
from ..hub.lists import ListInfo
from ..hub.model import Due, Item
from ..hub.scope import Scope
from ..language.text import listed
from . import speech
from .alarms import hours_of
from .draft import Draft


def confirm(
    scope: Scope, info: ListInfo, draft: Draft, added: list[Item], now: datetime
) -> list[str]:
    """Return the sentences of the answer."""
    person = draft.recipient or scope.person
    titles = listed([speech.quote(scope.title(item)) for item in added])
    if draft.timing.due:
        said = _dated(scope, info, draft, draft.timing.due, titles, now)
    elif draft.recipient:
        said = [f"Added for {person.settings.name}: {titles}."]
    else:
        said = [f"Added to {scope.name_of(info.entity_id)}: {titles}."]
    they = "they" if draft.recipient else "you"
    if says_on_leaving(draft.title):
        said.append(f"I'll show it when {they} leave home.")
        if not (person.settings.person or person.settings.leaving_entity):
            said.append("That needs a person or an entity in Aide's settings.")
    elif draft.tie:
        said.append(f"I'll show it when {they}'re heading {draft.tie.direction}.")
        if not person.settings.subentries(SUBENTRY_CAR):
            said.append("No car is set up, so that takes a zone or an automation.")
    return said


def _dated(
    scope: Scope, info: ListInfo, draft: Draft, due: Due, title: str, now: datetime
) -> list[str]:
    person, sharers = draft.recipient or scope.person, scope.caller.sharers
    name, whom = (
        scope.name_of(info.entity_id),
        person.settings.name if draft.recipient else "you",
    )
    said = [
        speech.reminder_set(
            title, due, draft.timing.repeat, hours_of(person), now, whom
        )
    ]
    if (held := info.as_held(due)) != due:
        can = "holds only the date" if held else "cannot hold a date or time"
        list_name = "Their list" if draft.recipient else name
        said.append(
            f"{list_name} {can}, so I'm keeping that myself. It will still ring."
        )
    elif info.entity_id != person.settings.default_list and not sharers:
        said.append(f"It's on {name}.")
    if sharers and not draft.recipient:
        names = listed([sharer.settings.name for sharer in sharers])
        said.append(f"It's on {name}, and will ring here and for {names}.")
    elif not person.settings.targets and not scope.caller.satellite:
        said.append("No phone is set up, so it will show only in Home Assistant.")
    return said

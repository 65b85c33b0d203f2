"""Decide which item a record belongs to once its uid is gone."""

from collections.abc import Mapping

from ..language.text import words


def rebind(
    lost: Mapping[str, str], candidates: Mapping[str, str], *, renames_change_uid: bool
) -> dict[str, str]:
    """Pair record ids with uids, given the title of each.

    An equal title is the same item. So is the one item that took the place of
    the one that went, on a list that gives a renamed item a new uid.
    """
    free: dict[tuple[str, ...], list[str]] = {}
    for uid, title in candidates.items():
        free.setdefault(words(title) or (title,), []).append(uid)
    pairs = {
        record_id: uids.pop(0)
        for record_id, title in lost.items()
        if (uids := free.get(words(title) or (title,)))
    }
    if renames_change_uid and not pairs and len(lost) == len(candidates) == 1:
        return {next(iter(lost)): next(iter(candidates))}
    return pairs


def bind_added(pending: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Pair what we added with what appeared. Some providers reword a title."""
    titles = [set(words(title)) for title in (*pending.values(), *new.values())]
    reworded = len(titles) == 2 and not titles[0].isdisjoint(titles[1])
    return rebind(pending, new, renames_change_uid=reworded)

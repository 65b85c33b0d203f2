"""Carry what the traveller says of the way out over to that day's return."""

from .checkpoint import Checkpoint, Word


def note(checkpoint: Checkpoint, word: Word) -> None:
    """Keep a report for the return, where a later "I've arrived" cannot erase it."""
    checkpoint.inherited = False
    if word is not Word.ARRIVED:
        checkpoint.plan = Word.COMMUTING if word is Word.ABOARD else word
        checkpoint.plans += 1


def follow(back: Checkpoint, out: Checkpoint | None) -> None:
    """Take up each report once, so that a later one about the return stands."""
    if out is None or out.day != back.day or out.plan is None:
        return
    if (heard := f"{out.revision}|{out.plans}") != back.heard:
        back.heard = heard
        if back.word not in (Word.ABOARD, Word.ARRIVED):
            back.word, back.inherited = out.plan, True


def forget(back: Checkpoint) -> None:
    """Drop what came from a commute that this one no longer follows."""
    if back.inherited:
        back.word, back.inherited, back.heard = None, False, None

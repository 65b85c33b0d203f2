"""Judge from the words around a piece whether it is a time, and whose."""

from datetime import date, timedelta

from .grammar import vocabulary
from .model import DAY_KEYS, Piece, Trust
from .tokens import Token

_REMINDING = vocabulary(
    """remind reminder reminders reminded alert alerted notify notified notification
    alarm ping nudge snooze"""
)
_TELLING = vocabulary("tell wake warn buzz know")
_BETWEEN = vocabulary("me us please again set up for it to go off , :")
# Words that cannot be what a time word describes, as "roast" is in "Sunday roast".
_BOUNDARIES = vocabulary(
    """to that about of and but so or then for on in at with from by before after
    until when while if because as since please thanks thank ok okay too also instead
    i we you he she they it my our your his her their the a an this these is are was
    will would can could should do don dont not remind reminder reminders alert notify
    set add create make put call take pick buy get go send tell let give pay check
    there what where here up regarding re over every again"""
)
_EVENTS = vocabulary(
    """appointment appointments appt meeting meetings interview class flight train
    show game party reservation deadline shift lesson exam conference practice"""
)
# "Black Friday" and "USA Today" are names.
_NAMING = vocabulary("black good cyber ruby taco palm easter ash shrove usa super high")
_MEASURING = vocabulary(
    """take room gate flight number chapter page psalm verse john version size level
    channel route bus episode season"""
)
_HEATED = vocabulary("oven heating heat thermostat temperature bake cook roast")
_UNITS = vocabulary(
    """of percent mph kph dollar pound euro cent per point minute hour day week month
    year feet foot inch star"""
)
_STREETS = vocabulary(
    """street st road rd avenue ave lane drive dr way close court place square terrace
    boulevard blvd gardens park crescent"""
)
_MESSAGES = vocabulary("asking saying telling letting concerning using")
_PAST_TENSE = vocabulary(
    """was were had did got bought left met made said told took saw gave sent paid lent
    found broke came went wrote about"""
)
_JOINING = vocabulary(", -")


class Sentence:
    """The words of a sentence, with an empty one beyond each end."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens

    def word(self, index: int) -> str:
        """Return a word, or "" outside the sentence."""
        return self.tokens[index].word if 0 <= index < len(self.tokens) else ""

    def touching(self, left: Piece, right: Piece) -> bool:
        """Say whether at most a comma stands between two pieces."""
        gap = right.first - left.end
        return gap == 0 or (gap == 1 and self.word(left.end) in _JOINING)

    def ends_cleanly(self, piece: Piece) -> bool:
        """Say whether the next word is one that the piece cannot be describing."""
        word = self.word(piece.end)
        if word == "of" and piece.facts.keys() & {"clocks", "monthdays"}:
            return False
        if (
            word == "-"
            and self.tokens[piece.end].start == self.tokens[piece.end - 1].end
        ):
            return False
        if "weekdays" in piece.facts and word in _MESSAGES:
            return True
        return word in _BOUNDARIES or not (word[:1].isalnum() or word == "%")

    def counts_something(self, piece: Piece) -> bool:
        """Say whether a number is that of "at 3 shops" or "at 12 Elm Road"."""
        after = [self.word(piece.end + ahead) for ahead in range(3)]
        return (
            after[0].endswith("s")
            or not after[0].isalpha()
            or after[0] in _UNITS
            or bool(_STREETS.intersection(after))
        )

    def follows_reminding(self, piece: Piece) -> bool:
        """Say whether the piece comes right after the likes of "remind me"."""
        for index in range(piece.first - 1, piece.first - 6, -1):
            word = self.word(index)
            if word in _REMINDING or (word in _TELLING and index < piece.first - 1):
                return self.word(piece.first - 1) != "to" or word == "reminder"
            if word not in _BETWEEN:
                return word == "know" and self.word(index - 1) == "me"
        return False

    def precedes_reminding(self, piece: Piece) -> bool:
        """Say whether the piece is the "daily" of "a daily reminder"."""
        after = piece.end + (self.word(piece.end) in ("recurring", "repeating"))
        return self.word(after) in ("reminder", "reminders", "alert", "alarm")

    def describes(self, piece: Piece) -> bool:
        """Say whether the piece is an adjective, as in "my 5 pm class"."""
        before = self.word(piece.first - 1) if not piece.lead else ""
        owns = self.tokens[piece.end - 1].possessive and "elapsed" not in piece.facts
        return (owns and not self.ends_cleanly(piece)) or before in ("my", "our", "the")

    def names_event(self, piece: Piece) -> bool:
        """Say whether the piece dates the event after it, as in "Friday's exam"."""
        if not piece.facts.keys() & {"weekdays", "clocks", "day"}:
            return False
        if "recurring" in piece.facts:
            return False
        following = {self.word(piece.end), self.word(piece.end + 1)}
        return bool(following & _EVENTS) or self.tokens[piece.end - 1].possessive

    def is_content(self, piece: Piece, today: date) -> bool:
        """Say whether the words before a piece show that it is no due time."""
        before = self.word(piece.first - 1)
        if _is_past(piece, today):
            earlier = [self.word(piece.first - back) for back in range(1, 6)]
            return piece.lead in ("from", "of", "for") or any(
                word in _PAST_TENSE
                or (word.endswith("ed") and not word.endswith("eed"))
                for word in earlier
            )
        if piece.lead:
            return before in _HEATED and piece.trust == Trust.WEAK
        if "clocks" in piece.facts:
            return before in _MEASURING and piece.trust < Trust.SURE
        return before in _NAMING and bool(piece.facts.keys() & DAY_KEYS)


def _is_past(piece: Piece, today: date) -> bool:
    facts = piece.facts
    last = facts["period"][1] if "period" in facts else facts.get("day", today)
    return last < today or facts.get("elapsed", timedelta()) < timedelta()

"""Turn what a pattern read into a question about a train, or a report."""

from ..const import SUBENTRY_COMMUTE
from ..hub.operations import ParsedCommand, Sentences
from ..language.sentences import Reading, Utterance
from . import train_times
from .checkpoint import TravellerReport


def _commands(reading: Reading, said: Utterance) -> list[ParsedCommand]:
    values, now, locale = dict(reading.values), said.now, said.locale
    # "I'm on the usual" leaves no words, and means the train that is followed.
    if (departure := values.get("departure")) and not (
        train_times.names_next(departure, locale)
        or train_times.readings(departure, now, locale, exact=False)
    ):
        return []  # "I'm on the sofa"
    if phrase := values.get("date"):
        if not (days := train_times.days_named(phrase, now, locale)):
            return []
        # Half a day at home leaves doubt, and wrong silence is the worse mistake.
        staying = values.get("report") == TravellerReport.NOT_TRAVELLING
        if staying and train_times.names_half_a_day(phrase, locale):
            return []
        # In "the 9:15 tonight", the day's words say which 9:15.
        both = f"{departure} {phrase}"
        if departure and len(
            train_times.readings(both, now, locale, exact=False)
        ) == 1 < len(train_times.readings(departure, now, locale, exact=False)):
            values["departure"] = both
        if days == [now.date()] and "departure" not in values:
            del values["date"]
    if reading.action == "get_commute_status" and values:
        return [ParsedCommand("ask_about_train", {"question": "status", **values})]
    return [ParsedCommand(reading.action, values)]


SENTENCES = Sentences("rail", _commands, needs=SUBENTRY_COMMUTE)

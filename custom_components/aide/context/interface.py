"""What the daily context can be asked to do."""

from datetime import date, datetime
from functools import partial

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import probatio

from ..const import SUBENTRY_DAILY_CONTEXT
from ..hub.callers import Channel
from ..hub.deferred import Deferred
from ..hub.model import Due
from ..hub.operations import Operation, Sentences, text
from .ledger import Category

_VOICE = frozenset({Channel.SENTENCE, Channel.INTENT})
# An email's body is longer than anything typed; only its beginning is read.
_MAX_SIGNAL = 100_000


def _moment(value: object) -> Due:
    """Validate an ISO date or time. One with no offset is the home's."""
    if isinstance(value, str) and (day := dt_util.parse_date(value.strip())):
        value = day
    if not isinstance(value, date):
        value = cv.datetime(text(value))
    if not 1970 < value.year < 9000:
        raise probatio.Invalid("the year is out of range")
    return dt_util.as_local(value) if isinstance(value, datetime) else value


_NO_FIELDS = probatio.Schema({})

OPERATIONS = (
    Operation(
        "record_signal",
        probatio.Schema(
            {
                probatio.Required("category"): probatio.In([c.value for c in Category]),
                probatio.Required("channel"): text,
                probatio.Required("text"): partial(text, limit=_MAX_SIGNAL),
                probatio.Optional("start"): _moment,
                probatio.Optional("end"): _moment,
            }
        ),
        Deferred("context.operations", "async_record_signal"),
    ),
    Operation(
        "refresh_daily_context",
        _NO_FIELDS,
        Deferred("context.operations", "async_refresh"),
    ),
    Operation(
        "get_daily_context", _NO_FIELDS, Deferred("context.operations", "async_get")
    ),
    Operation(
        "check_in",
        probatio.Schema({probatio.Required("text"): text}),
        Deferred("context.operations", "async_check_in"),
        _VOICE,
    ),
    Operation(
        "describe_day",
        _NO_FIELDS,
        Deferred("context.operations", "async_describe_day"),
        _VOICE,
    ),
)

SENTENCES = Sentences(
    Deferred("context.sentences", "templates"),
    Deferred("context.sentences", "understand"),
    needs=SUBENTRY_DAILY_CONTEXT,
)

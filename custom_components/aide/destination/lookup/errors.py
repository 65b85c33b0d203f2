"""Why a look-up failed."""

from ...language.messages import ENGLISH, Text

UNREADABLE = Text("trips.lookup_unreadable")


class LookupFailedError(Exception):
    """The service gave no usable answer. The cause is safe to show."""

    def __init__(self, cause: Text) -> None:
        """Keep the cause, and word it in English for the log."""
        super().__init__(ENGLISH.render(cause))
        self.cause = cause


def explain_status(status: int) -> Text:
    """Return what an HTTP status other than 200 means."""
    if status == 429:
        return Text("trips.lookup_rate_limited")
    if 300 <= status < 400:
        return Text("trips.lookup_moved")
    if status >= 500:
        return Text("trips.lookup_down", status=status)
    return Text("trips.lookup_refused", status=status)

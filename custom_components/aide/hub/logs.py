"""Logs that people can paste into a bug report."""

import logging

_LONGEST_CHAIN = 5


def private_logger(name: str) -> logging.Logger:
    """Return a logger whose tracebacks give each error's kind, and not its text."""
    logger = logging.getLogger(name)
    logger.addFilter(_withhold_text)
    return logger


def _withhold_text(record: logging.LogRecord) -> bool:
    # An error's text can quote a title, a key or a feed's address.
    if record.exc_info and (error := record.exc_info[1]):
        bare = _without_text(error, _LONGEST_CHAIN)
        record.exc_info = type(bare), bare, bare.__traceback__
        if isinstance(record.args, tuple):
            record.args = tuple(bare if arg is error else arg for arg in record.args)
    return True


def _without_text(error: BaseException, depth: int) -> BaseException:
    kind = type(error)
    namesake = type(kind.__name__, (Exception,), {"__module__": kind.__module__})
    bare: BaseException = namesake("(text withheld)")
    if depth > 1 and (cause := error.__cause__ or error.__context__):
        bare.__cause__ = _without_text(cause, depth - 1)
    return bare.with_traceback(error.__traceback__)

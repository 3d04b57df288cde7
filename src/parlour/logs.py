"""Log lines, as text or JSON."""

import logging
import sys
import traceback
from typing import Any

import msgspec

from parlour.clock import iso_date


class _TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        line = f"{fields['time']} {fields['level']} {fields['message']}"
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return msgspec.json.encode(_fields(record)).decode()


FORMATTERS = {"text": _TextFormatter, "json": _JsonFormatter}


def start_logging(log_format: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(FORMATTERS[log_format]())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("parlour").setLevel(logging.INFO)
    sys.excepthook = lambda *error: logging.critical("Parlour has crashed", exc_info=error)


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    message, failure = record.getMessage().strip(), {}
    if record.exc_info and (error := record.exc_info[1]):
        # An exception's own text may quote a role, a card or a token, so only its kind is kept.
        # asyncio repeats that text in the later lines of its message.
        message, failure = message.partition("\n")[0], {"traceback": _traceback(error)}
    return {
        "time": iso_date(int(record.created * 1000)),
        "level": record.levelname,
        "logger": record.name,
        # Escaped, so that no text can pose as a line of its own.
        "message": "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message),
        **failure,
    }


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    return "\n".join([f"Traceback:\n{frames}{type(error).__name__}", *map(_traceback, members)])

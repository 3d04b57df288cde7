"""Log lines, as text or JSON."""

import logging
import sys
import traceback
from typing import Any

import msgspec

from parlour.clock import iso_date


class _Formatter(logging.Formatter):
    def __init__(self, *, shows_text: bool = False) -> None:
        super().__init__()
        self._shows_text = shows_text


class _TextFormatter(_Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record, self._shows_text)
        line = f"{fields['time']} {fields['level']} {fields['message']}"
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


class _JsonFormatter(_Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return msgspec.json.encode(_fields(record, self._shows_text)).decode()


FORMATTERS = {"text": _TextFormatter, "json": _JsonFormatter}


def start_logging(log_format: str, *, shows_text: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(FORMATTERS[log_format](shows_text=shows_text))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("parlour").setLevel(logging.INFO)
    sys.excepthook = lambda *error: logging.critical("Parlour has crashed", exc_info=error)


def _fields(record: logging.LogRecord, shows_text: bool) -> dict[str, Any]:
    message, failure = record.getMessage().strip(), {}
    if record.exc_info and (error := record.exc_info[1]):
        # An exception's own text may quote a role, a card or a token, so only its kind is kept.
        # asyncio repeats that text in the later lines of its message.
        message, failure = message.partition("\n")[0], {"traceback": _traceback(error, shows_text)}
    return {
        "time": iso_date(int(record.created * 1000)),
        "level": record.levelname,
        "logger": record.name,
        "message": _on_one_line(message),
        **failure,
    }


def _traceback(error: BaseException, shows_text: bool) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    text = f": {_on_one_line(str(error))}" if shows_text else ""
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    inner = (_traceback(member, shows_text) for member in members)
    return "\n".join([f"Traceback:\n{frames}{type(error).__name__}{text}", *inner])


def _on_one_line(text: str) -> str:
    """Escaped, so that no text can pose as a line of its own."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)

"""Steps that edit stored JSON into a newer format. Once released, a step never changes."""

from typing import Any

from msgspec import DecodeError

Json = dict[str, Any]
MISSHAPEN = (DecodeError, ValueError, LookupError, TypeError, AttributeError)
"""What a step raises if it is given something that no release has stored."""

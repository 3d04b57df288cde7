"""The operator's list of words that may not be in a name or in chat."""

import re
from collections.abc import Iterable

from parlour.games.interface import Refusal
from parlour.rooms.core.names import name_key

_LETTER = r"[^\W\d_]"


class RefusedWords:
    """It finds whole words only, so that a harmless word may contain a refused one."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        patterns = [_pattern_for(key) for key in map(name_key, words) if key]
        self._pattern = re.compile("|".join(patterns)) if patterns else None

    def __bool__(self) -> bool:
        return self._pattern is not None

    def check_name(self, name: str) -> None:
        if self._are_in(name):
            raise Refusal("name-refused")

    def check_text(self, text: str) -> None:
        if self._are_in(text):
            raise Refusal("text-refused")

    def _are_in(self, text: str) -> bool:
        return bool(self._pattern and self._pattern.search(name_key(text)))


def _pattern_for(word: str) -> str:
    """Scripts without capitals, such as Chinese, often have no spaces between words either."""
    has_capitals = word != word.upper()
    return f"(?<!{_LETTER}){re.escape(word)}(?!{_LETTER})" if has_capitals else re.escape(word)

"""A card: the word to explain, and the words that may not be said."""

from parlour.games.structs import Message


class WordCard(Message, omit_defaults=True):
    secret: str
    disallowed: list[str]
    category: str = ""


def card_key(secret: str) -> str:
    """Equal for secrets that differ only in case. Maße and Masse are different words."""
    return "ß".join(part.casefold() for part in secret.lower().split("ß"))

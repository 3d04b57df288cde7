"""Drawing the secret words of a match, each with the words of its last guess."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from parlour.games.decks.pile import decode_card, spend, spent_keys
from parlour.games.impostor.state import Secret
from parlour.games.interface import Shelf

CHOICES = 8


def draw_secrets(
    cards: Mapping[str, bytes], count: int, shelf: Shelf, random: Random
) -> list[Secret]:
    """No word that the room has had is drawn or offered, for as long as there are enough others."""
    categories = defaultdict[bytes, list[str]](list)
    for key, line in cards.items():  # Decoding them all would take too long.
        categories[line.partition(b',"category":')[2]].append(key)
    spent, drawn, secrets = spent_keys(shelf), set[str](), []
    for _ in range(count):
        if not (groups := _playable(categories, spent)):
            spent = spent - cards.keys() | drawn
            groups = _playable(categories, spent) or [([*cards.keys() - drawn], False)]
        group, has_choices = random.choices(groups, [len(keys) for keys, _ in groups])[0]
        keys = random.sample(sorted(group), CHOICES if has_choices else 1)
        card, choices = decode_card(cards[keys[0]]), [decode_card(cards[k]).secret for k in keys]
        hint = random.choice(card.disallowed) if card.disallowed else None
        secrets.append(Secret(card.secret, card.category, hint, sorted(choices) * has_choices))
        spent.add(keys[0])
        drawn.add(keys[0])
    spend(spent, shelf)
    return secrets


def _playable(categories: dict[bytes, list[str]], spent: set[str]) -> list[tuple[list[str], bool]]:
    """The unplayed cards of each category, and whether it is large enough to give choices."""
    groups = (
        ([key for key in keys if key not in spent], bool(name) and len(keys) >= CHOICES)
        for name, keys in categories.items()
    )
    return [(keys, has) for keys, has in groups if len(keys) >= (CHOICES if has else 1)]

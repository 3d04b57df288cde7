"""Every topic that the roles name, as types for the page. So a missing sentence fails its check."""

from enum import StrEnum

from parlour.games.werewolf.knowledge.square import CLUE_TOPICS
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW

_NEWS = [power.news for power in MILLERS_HOLLOW.powers.values() if power.news]
_NOTES = [topic for card in CARDS.values() for topic in (*card.notes, *card.uses_left)]
_NAMES = {
    "Ask": [*MILLERS_HOLLOW.asks],
    "ClueTopic": [*CLUE_TOPICS],
    "NoteTopic": ["spare-cards", *MILLERS_HOLLOW.notes, *_NOTES],
    "RumourTopic": [topic.name for topic in (*_NEWS, *MILLERS_HOLLOW.rumours)],
    "CountTopic": [topic for c in CARDS.values() for topic in (*c.uses_left, *c.secret_counts)],
}
TOPICS = [StrEnum(name, {topic: topic for topic in topics}) for name, topics in _NAMES.items()]

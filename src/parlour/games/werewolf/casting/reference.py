"""The facts about roles, options and night order, read from the code that plays them."""

from msgspec import inspect

from parlour.games.structs import Message
from parlour.games.werewolf.casting.composition import possible_cards
from parlour.games.werewolf.engine.cards import Kind
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Call, Group, Role, Side
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW


class RoleFacts(Message):
    role: Role
    side: Side
    kind: Kind
    power: str
    most: int
    fewest: int | None
    recommended_players: int | None


class OptionFacts(Message):
    name: str
    topic: str
    """A role, `sheriff` or `game`."""
    meaning: str
    default: bool | int | str
    needs: str | None = None
    """Another role, or `sheriff`, without which it changes nothing."""
    lowest: int | None = None
    highest: int | None = None
    choices: list[str] = []
    may_be_off: bool = False
    """`None` is a value too, as for a timer that is turned off."""


class RuleBook(Message):
    roles: list[RoleFacts]
    options: list[OptionFacts]
    night: list[Call]
    sources: dict[Call, str]
    """The role or group that makes each play."""
    thief_cards: list[Role]
    actor_cards: list[Role]
    wielders: dict[Call, Role]
    """The role that stands for each secret choice of the night."""


def reference() -> RuleBook:
    options = inspect.type_info(Options)
    assert isinstance(options, inspect.StructType)
    sources = {call: power.source for call, power in MILLERS_HOLLOW.powers.items()}
    return RuleBook(
        roles=[
            RoleFacts(c.role, c.side, c.kind, c.power, c.most, c.fewest, c.best_from)
            for c in CARDS.values()
        ],
        options=[_option_facts(option) for option in options.fields],
        night=[power.call for power in MILLERS_HOLLOW.night],
        sources={call: sources.get(call, Group.ALL) for call in Call},
        thief_cards=possible_cards(Role.THIEF),
        actor_cards=possible_cards(Role.ACTOR),
        wielders={p.call: p.role or Role.WEREWOLF for p in MILLERS_HOLLOW.night if p.asks},
    )


def _option_facts(option: inspect.Field) -> OptionFacts:
    assert isinstance(option.type, inspect.Metadata)
    about, kind = option.type.extra_json_schema or {}, option.type.type
    topic, meaning = about["title"], about["description"]
    facts = OptionFacts(option.encode_name, topic, meaning, option.default)
    facts.needs = (option.type.extra or {})["needs"]
    if isinstance(kind, inspect.UnionType):
        facts.may_be_off, kind = kind.includes_none, kind.types[0]
    if isinstance(kind, inspect.IntType):
        facts.lowest, facts.highest = kind.ge, kind.le
    if isinstance(kind, inspect.EnumType):
        facts.choices = [member.value for member in kind.cls]
    return facts

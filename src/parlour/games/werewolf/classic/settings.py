"""Classic's house rules and its deal."""

from typing import Annotated

from msgspec import Meta, field

from parlour.games.structs import Choices
from parlour.games.werewolf.engine.terms import Role

FEWEST_PLAYERS, MOST_PLAYERS = 4, 20

Seconds = Annotated[int, Meta(ge=1, le=3600)]


class ClassicTimers(Choices):
    """Seconds for each step. `None` leaves that step untimed."""

    reveal: Seconds | None = 60
    wolves: Seconds | None = 45
    seer: Seconds | None = 30
    witch: Seconds | None = 30
    discussion: Seconds | None = 180
    vote: Seconds | None = 60
    shot: Seconds | None = 30
    hunch: Seconds | None = 30


class ClassicSettings(Choices):
    timers: ClassicTimers | None = field(default_factory=ClassicTimers)
    wait_for_hunter: bool = True
    confirm_roles: bool = True
    """Night falls only once everyone has seen their card."""
    may_abstain: bool = True
    majority_opens_vote: bool = True
    """The vote opens when most of the living are ready, not when the first one is."""
    dead_chat: bool = True
    dead_see_roles: bool = False
    pack_chat: bool = False
    """Best off on one sofa, where typing at night gives a wolf away."""
    secret_causes: bool = True
    """Dawn does not say whether the wolves or the witch killed."""
    idle_turns: Annotated[int, Meta(ge=1, le=20)] = 1
    """The clock stops after this many whole turns without a move."""
    hunch: bool = True
    """Everybody names a suspect at the end of the night, and dawn announces the result."""
    everyone_picks: bool = True
    """A step of the night waits for the bets too, so its end does not show who had the power."""
    public_day_chat: bool = True
    """Anyone can read the day chat at any time. Otherwise only the living can, by day."""
    introduction: bool = True
    """It is part of the step of `confirm_roles`, and so needs that rule."""


def plain_rules(timers: ClassicTimers | None) -> ClassicSettings:
    """Classic without any house rule."""
    return ClassicSettings(
        timers,
        wait_for_hunter=False,
        confirm_roles=False,
        may_abstain=False,
        majority_opens_vote=False,
        dead_chat=False,
        secret_causes=False,
        idle_turns=20,
        pack_chat=True,
        hunch=False,
        everyone_picks=False,
        public_day_chat=False,
        introduction=False,
    )


def cast_for(players: int) -> dict[Role, int]:
    cast = {Role.WEREWOLF: players // 4, Role.SEER: 1, Role.WITCH: 1, Role.HUNTER: 1}
    villagers = players - sum(cast.values())
    return cast | {Role.VILLAGER: villagers} if villagers else cast

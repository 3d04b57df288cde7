"""The scapegoat dies when a vote ties, and then bans whom he likes from the next day's vote."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Kill, Outcome
from parlour.games.werewolf.engine.powers import Power, TieBreak, fallen
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, VoteResult
from parlour.games.werewolf.engine.village import Mark, Player, Village


def take_the_blame(village: Village) -> Kill:
    return Kill(village.able(Role.SCAPEGOAT)[0], Cause.TIE)


def has_the_last_word(village: Village, death: Kill) -> None:
    if death.player.role is Role.SCAPEGOAT and death.cause is Cause.TIE:
        village.interrupt(Call.BAN)


def bans_once(village: Village, target: Player) -> str | None:
    return "already-banned" if target.has(MarkName.CANT_VOTE) else None


def ban(village: Village, play: Outcome) -> None:
    for player in play.chosen(village):
        player.marks.append(
            Mark(MarkName.CANT_VOTE, Cause.SCAPEGOAT, 2, from_turn=village.turn + 1)
        )


TAKES_THE_BLAME = TieBreak("scapegoat", VoteResult.SCAPEGOAT, take_the_blame, Role.SCAPEGOAT)

BAN = Power(
    call=Call.BAN,
    source=Role.SCAPEGOAT,
    used_by=fallen(Role.SCAPEGOAT),
    apply=ban,
    takes=lambda village: None,
    may_pass=True,
    objections=[bans_once],
    is_public=True,
)

CARD = RoleCard(Role.SCAPEGOAT, "villager", "Dies on a tied vote, then bans voters for a day.")

"""Which statements may be made, and which of them are lies."""

from typing import get_args

from parlour.games.interface import EVERYONE, Context, Refusal
from parlour.games.werewolf.bots.temperament import voice_of
from parlour.games.werewolf.engine.clues import Clue
from parlour.games.werewolf.engine.terms import Phase, Role
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.knowledge.public_cast import PublicCast
from parlour.games.werewolf.knowledge.statements import (
    MOST_STATEMENTS_A_DAY,
    REPORTS,
    Lied,
    Phrasebook,
    PlainReason,
    PowerToReport,
    Spoke,
    Statement,
    claimed_in,
    true_reports,
)
from parlour.games.werewolf.timed.state import TimedState

_PLAIN_REASONS = (None, *get_args(PlainReason))


def phrasebook(village: Village) -> Phrasebook:
    dealt, nights = PublicCast(village).dealt, village.turn - (village.phase is Phase.NIGHT)
    powers = [
        PowerToReport(ask, role, report.finds is not None)
        for ask, (role, report) in REPORTS.items()
        if role in dealt and nights
    ]
    return Phrasebook([role for role in Role if role in dealt], powers, nights)


def check(game: TimedState, speaker: Player, statement: Statement) -> None:
    """It reads only public facts, so that a liar meets the same refusals as anybody."""
    check_turn(game, speaker, statement)
    if statement != _well_formed(statement, game.village, speaker):
        raise Refusal("cannot-say")


def check_turn(game: TimedState, speaker: Player, statement: Statement) -> None:
    if not speaker.alive:
        raise Refusal("you-are-dead")
    if game.step.kind not in ("discussion", "speech") or speaker.position not in game.step.asked:
        raise Refusal("not-your-turn")
    today = game.chronicle.said_in(game.village.turn)
    if sum(said.speaker == speaker.position for said in today) >= MOST_STATEMENTS_A_DAY:
        raise Refusal("said-enough", most=MOST_STATEMENTS_A_DAY)
    if any((last.speaker, last.statement) == (speaker.position, statement) for last in today[-1:]):
        raise Refusal("said-already")


def _well_formed(said: Statement, village: Village, speaker: Player) -> Statement | None:
    """The statement with only the fields of its kind, if they hold what the phrasebook offers."""
    book = phrasebook(village)
    if said.kind == "decline":
        return Statement("decline")
    if said.kind == "claim":
        return Statement("claim", role=said.role) if said.role in book.roles else None
    if said.player is None or said.player not in range(len(village.players)):
        return None
    if said.kind == "report":
        for offered in book.powers:
            if offered.power == said.power and 1 <= said.night <= book.nights:
                found = bool(said.found_wolf) if offered.has_finding else None
                return Statement("report", said.player, None, said.power, said.night, found)
        return None
    if said.player == speaker.position or not village.players[said.player].alive:
        return None
    if said.kind == "ask":
        return Statement("ask", said.player, asks_for=said.asks_for)
    is_plain = said.kind in ("suspect", "trust", "vote") and said.reason in _PLAIN_REASONS
    return Statement(said.kind, said.player, reason=said.reason) if is_plain else None


def say(game: TimedState, speaker: Player, statement: Statement, context: Context) -> None:
    voice = voice_of(game.seats[speaker.position]) if speaker.position in game.bots else None
    spoke = Spoke(game.village.turn, speaker.position, statement, claimed_in(statement), voice)
    game.chronicle.note(spoke)
    context.emit(spoke, EVERYONE)
    if _is_a_lie(statement, speaker, game.clues.get(speaker.position, [])):
        context.emit(Lied(spoke.turn, spoke.speaker, statement), STORY)


def _is_a_lie(statement: Statement, speaker: Player, clues: list[Clue]) -> bool:
    """A player may speak of any role that they have had."""
    if statement.power and statement.found_wolf is not None:
        return statement not in true_reports(clues)
    had = {speaker.role, speaker.original_role, *(c.role for c in clues if c.topic == "new-role")}
    return claimed_in(statement) not in (None, *had)

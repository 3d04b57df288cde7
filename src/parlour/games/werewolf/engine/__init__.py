"""The engine: takes whole decisions from a queue of plays, under any ruleset."""

from collections.abc import Callable, Sequence

from parlour.games.chance import Chance
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Decision, Offer, Outcome
from parlour.games.werewolf.engine.resolution import Resolution, drop_plays_of, night_list
from parlour.games.werewolf.engine.rules import Ruleset
from parlour.games.werewolf.engine.terms import Call, Cause, Role
from parlour.games.werewolf.engine.validation import validate, without_unused
from parlour.games.werewolf.engine.village import Card, Player, Village


def begin(
    rules: Ruleset,
    roles: Sequence[Role],
    options: Options,
    chance: Chance,
    cards: Sequence[Card] = (),
) -> Village:
    players = [
        Player(position, role, rules.cards[role].side, role, rules.cards[role].side)
        for position, role in enumerate(roles)
    ]
    village = Village(players, options, chance, [Card(card.role, card.owner) for card in cards])
    for prepare in rules.setup:
        prepare(village)
    village.queue = night_list(village, rules)
    return village


def offer(village: Village, rules: Ruleset) -> Offer:
    return rules.powers[village.queue[0]].offer(village)


def play(village: Village, rules: Ruleset, decision: Decision | None) -> Outcome:
    """Play the head of the queue. Every play accepts `None`: no decision was made in time."""
    if village.victory:
        raise Refusal("game-over")
    resolution = _resolution(village, rules, village.queue[0], decision)
    if decision is None or not decision.keep_turn:
        village.queue.pop(0)
    resolution.apply_play()
    resolution.advance()
    resolution.check_victory()
    return resolution.finish()


def play_open(village: Village, rules: Ruleset, call: Call, decision: Decision) -> Outcome:
    """Make one of the plays that wait outside the queue."""
    resolution = _resolution(village, rules, call, decision)
    village.open_calls.remove(call)
    resolution.apply_play()
    return resolution.finish_out_of_turn()


def withdraw(village: Village, rules: Ruleset, position: int) -> Outcome:
    """Take a player out of the game. Leaving sets off no power and kills nobody else."""
    resolution, player = Resolution(village, rules, None, Decision()), village.players[position]
    resolution.outcome.actors = [position]
    drop_plays_of(player, village, rules)
    if player.alive:
        resolution.take_away(player, Cause.LEFT)
    return resolution.finish_out_of_turn()


def amend(village: Village, rules: Ruleset, change: Callable[[Resolution], None]) -> Outcome:
    """Change the village by hand. The queue and the victory are then worked out again."""
    resolution = Resolution(village, rules, None, Decision())
    resolution.amend(change)
    return resolution.finish_out_of_turn()


def _resolution(
    village: Village, rules: Ruleset, call: Call, decision: Decision | None
) -> Resolution:
    if decision is not None:
        decision = without_unused(rules.powers[call], decision)
        validate(village, rules.powers[call], decision)
    return Resolution(village, rules, call, decision or Decision())

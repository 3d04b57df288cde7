"""A night in which everybody taps at once. Its beats follow from public facts alone."""

from parlour.games.interface import Context
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Beat, Questions
from parlour.games.werewolf.engine.terms import Call, Group
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.public_cast import PublicCast
from parlour.games.werewolf.knowledge.timed_view import Step
from parlour.games.werewolf.timed import steps
from parlour.games.werewolf.timed.night import questions
from parlour.games.werewolf.timed.state import TimedState

SECONDS_PER_FURTHER_PICK = 8
_ORDER = list(Beat)
_ALWAYS_HELD = {Beat.HUNT, Beat.RESULTS}


def plan(game: TimedState) -> None:
    cast, powers = PublicCast(game.village), _possible_powers(game)
    held = _ALWAYS_HELD | {power.beat for power in powers}
    if cast.may_a_wolf_hold_a_village_power():
        held.add(Beat.AFTER_HUNT)
    # Sides are chosen along with the cards, unless a card can give somebody a side to choose.
    choosers = [power.role for power in powers if power.beat is Beat.SIDES and power.role]
    if Beat.CARDS in held and not any(map(cast.may_a_card_lead_to, choosers)):
        held.discard(Beat.SIDES)
    game.beats = [beat for beat in Beat if beat in held]


def must_wait(game: TimedState, call: Call) -> bool:
    """Whether this play has to wait for a beat that has not been played yet."""
    last = _beat_of(game, game.rules.powers[call], by_a_wolf=True)
    return any(_ORDER.index(beat) <= _ORDER.index(last) for beat in game.beats[game.beats_played :])


def open_beat(game: TimedState, context: Context) -> bool:
    beat = game.beats[game.beats_played]
    step = Step("results", game.living(), beat=game.beats_played + 1, beats=len(game.beats))
    if not beat.is_lettered:
        steps.introduce_pack(game)
    if beat is not Beat.RESULTS:
        step.kind, step.picks, step.is_lettered = "beat", _picks_in(game, beat), beat.is_lettered
        step.tiles = PublicCast(game.village).letters() if beat.is_lettered else game.living()
    steps.open_step(game, step, _seconds(game, step.picks or 1), context, _questions(game, beat))
    return True


def _seconds(game: TimedState, picks: int) -> int | None:
    seconds = game.settings.beat_seconds
    if seconds is None or (game.settings.untimed_first_night and game.village.turn == 1):
        return None
    return game.settings.at_night(seconds) + SECONDS_PER_FURTHER_PICK * (picks - 1)


def _picks_in(game: TimedState, beat: Beat) -> int:
    wanted = [
        power.picks_wanted(game.village)
        for power in _possible_powers(game)
        if beat in (_beat_of(game, power), _beat_of(game, power, by_a_wolf=True))
    ]
    return max([*wanted, 2 if beat is Beat.PAIRS else 1])


def _questions(game: TimedState, beat: Beat) -> Questions:
    def is_asked_now(power: Power, player: Player) -> bool:
        by_a_wolf = player.is_wolf and power.source is not Group.WEREWOLVES
        return beat is _beat_of(game, power, by_a_wolf=by_a_wolf)

    powers = [
        power
        for power in (*game.rules.night, *game.rules.asides)
        if power.has_picks(game.village.options) and power.call in game.village.queue
        if any(is_asked_now(power, actor) for actor in power.actors(game.village))
    ]
    return questions.for_powers(game, powers)


def _beat_of(game: TimedState, power: Power, *, by_a_wolf: bool = False) -> Beat:
    """Plays keep their order, so the seer is asked in Cupid's beat: the lovers meet after her."""
    if power.beat is Beat.SIDES and Beat.SIDES not in game.beats:
        return Beat.CARDS
    earlier = game.rules.earlier_beats[power.call]
    beat = next((beat for beat in earlier if beat in game.beats), power.beat)
    # A wolf hunts with the pack first, and uses any other power one beat later.
    return Beat.AFTER_HUNT if by_a_wolf and beat is Beat.HUNT else beat


def _possible_powers(game: TimedState) -> list[Power]:
    cast = PublicCast(game.village)
    return [
        power
        for power in (*game.rules.night, *game.rules.asides)
        if power.has_picks(game.village.options) and cast.may_be_played_tonight(power)
    ]

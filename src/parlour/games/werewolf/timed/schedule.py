"""Which beats a night has, and how many picks each takes. Only public facts are read here."""

from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.tasks import Beat
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.knowledge.public_cast import PublicCast
from parlour.games.werewolf.timed.state import RULES

_ORDER = list(Beat)
_ALWAYS_HELD = {Beat.HUNT, Beat.RESULTS}
_FEWEST_LETTERS = 2


def beats_tonight(village: Village) -> list[Beat]:
    cast, powers = PublicCast(village), _possible_powers(village)
    held = _ALWAYS_HELD | {power.beat for power in powers}
    if cast.may_a_wolf_hold_a_village_power():
        held.add(Beat.AFTER_HUNT)
    # Sides are chosen along with the cards, unless a card can give somebody a side to choose.
    choosers = [power.role for power in powers if power.beat is Beat.SIDES and power.role]
    if Beat.CARDS in held and not any(map(cast.may_a_card_lead_to, choosers)):
        held.discard(Beat.SIDES)
    return [beat for beat in Beat if beat in held]


def picks_in(beat: Beat, beats: list[Beat], village: Village) -> int:
    powers = [
        power
        for power in _possible_powers(village)
        if beat in (beat_of(power, beats), beat_of(power, beats, by_a_wolf=True))
    ]
    wanted = [power.targets_wanted(village) or len(power.tasks) for power in powers]
    return max([*wanted, 2 if beat is Beat.PAIRS else 1])


def letters(village: Village) -> list[int]:
    return list(range(max(_FEWEST_LETTERS, PublicCast(village).largest_hand())))


def beat_of(power: Power, beats: list[Beat], *, by_a_wolf: bool = False) -> Beat:
    """Plays keep their order, so the seer is asked in Cupid's beat: the lovers meet after her."""
    if power.beat is Beat.SIDES and Beat.SIDES not in beats:
        return Beat.CARDS
    beat = next((beat for beat in _EARLIER_BEATS[power.call] if beat in beats), power.beat)
    # A wolf hunts with the pack first, and uses any other power one beat later.
    return Beat.AFTER_HUNT if by_a_wolf and beat is Beat.HUNT else beat


def must_wait(call: Call, beats: list[Beat], played: int) -> bool:
    """Whether this play has to wait for a beat that has not been played yet."""
    last = beat_of(RULES.powers[call], beats, by_a_wolf=True)
    return played < len(beats) and _ORDER.index(beats[played]) <= _ORDER.index(last)


def _possible_powers(village: Village) -> list[Power]:
    cast = PublicCast(village)
    return [
        power
        for power, task in RULES.tasks.values()
        if cast.may_be_played_tonight(power) and task.is_needed(village.options)
    ]


def _earlier_beats(place: int) -> list[Beat]:
    of_later_plays = {power.beat for power in RULES.night[place + 1 :]}
    return [b for b in _ORDER[: _ORDER.index(RULES.night[place].beat)] if b in of_later_plays]


_EARLIER_BEATS = {power.call: _earlier_beats(place) for place, power in enumerate(RULES.night)}

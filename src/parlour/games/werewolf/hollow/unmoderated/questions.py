"""Who has a real task in a beat, and what it is."""

from collections.abc import Iterator

from parlour.games.werewolf.hollow.unmoderated.schedule import BEFORE_LOVERS_MEET
from parlour.games.werewolf.hollow.unmoderated.state import RULES, Beat, Question, UnmoderatedState
from parlour.games.werewolf.powers import Offer
from parlour.games.werewolf.roles import servant
from parlour.games.werewolf.terms import Call, Role, Side
from parlour.games.werewolf.village import Village

Tasks = Iterator[tuple[int, list[Question]]]

SIDES = [Side.VILLAGERS, Side.WEREWOLVES]
OWN_POWERS = (Call.LOOK, Call.SNIFF, Call.CHOOSE_MODEL, Call.MARK, Call.PROTECT)
"""They depend on nothing else that happens once the cards and sides are settled."""


def for_beat(game: UnmoderatedState) -> dict[int, list[Question]]:
    village = game.village
    match game.beat:
        case Beat.CARDS:
            tasks = [*_cards(village), *(() if Beat.SIDES in game.beats else _sides(village))]
        case Beat.SIDES:
            tasks = [*_sides(village)]
        case Beat.PAIRS:
            tasks = [*_plain(village, *BEFORE_LOVERS_MEET)]
        case Beat.HUNT:
            tasks = [*_own_powers(village, of_wolves=False), *_hunt(village), *_peek(village)]
        case Beat.AFTER_HUNT:
            tasks = [*_own_powers(village, of_wolves=True), *_after_hunt(game)]
        case _:
            tasks = [*_potions(village), *_plain(village, Call.CHARM)]
    return dict(tasks)


def for_burial(village: Village) -> dict[int, list[Question]]:
    question = Question(Call.BURY, sorted(village.unburied), may_pass=True)
    return {player.position: [question] for player in servant.willing(village)}


def _offers(village: Village, *calls: Call) -> Iterator[Offer]:
    offers = (RULES.powers[call].offer(village) for call in calls if call in village.queue)
    return (offer for offer in offers if offer.actors)


def _plain(village: Village, *calls: Call) -> Tasks:
    for offer in _offers(village, *calls):
        for actor in offer.actors:
            yield actor, [Question(offer.call, offer.targets, offer.may_pass)] * (offer.count or 0)


def _cards(village: Village) -> Tasks:
    for offer in _offers(village, Call.STEAL, Call.ACT):
        roles: list[str] = [village.cards[card].role for card in offer.cards]
        yield (
            offer.actors[0],
            [Question(offer.call, list(range(len(roles))), offer.may_pass, [], roles)],
        )


def _sides(village: Village) -> Tasks:
    for offer in _offers(village, Call.CHOOSE_SIDE):
        if offer.form == "side":
            yield offer.actors[0], [Question(offer.call, [0, 1], False, [], [*SIDES])]


def _own_powers(village: Village, *, of_wolves: bool) -> Tasks:
    for actor, questions in _plain(village, *OWN_POWERS):
        if village.players[actor].is_wolf == of_wolves:
            yield actor, questions


def _hunt(village: Village) -> Tasks:
    return _plain(village, Call.HUNT)


def _peek(village: Village) -> Tasks:
    for girl in village.able(Role.LITTLE_GIRL):
        if not girl.is_wolf:
            yield girl.position, [Question("peek", [girl.position], may_pass=True)]


def _after_hunt(game: UnmoderatedState) -> Tasks:
    village, hunt = game.village, game.gathered.get(Call.HUNT)
    prey = [target.player for target in hunt.targets] if hunt else []
    yield from _plain(village, Call.WHITE_HUNT)
    for offer in _offers(village, Call.BIG_BAD_HUNT):
        if others := [target for target in offer.targets if target not in prey]:
            yield offer.actors[0], [Question(offer.call, others, False, prey)]
    if prey and any(offer.may_infect for offer in _offers(village, Call.HUNT)):
        for father in village.able(Role.VILE_FATHER):
            yield father.position, [Question("infect", prey, True, prey)]


def _potions(village: Village) -> Tasks:
    for offer in _offers(village, Call.BREW):
        heal = Question("heal", offer.healable, True, offer.victims)
        if not village.options.witch_sees_victims:
            everyone = [player.position for player in village.living()]
            heal = Question("heal", [] if village.memory.life_potion_used else everyone, True)
        yield offer.actors[0], [heal, Question("poison", offer.targets, True)]

"""The checks that every game in the catalogue must pass. A new game adds a kit to `tests/kits`."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from parlour.games.abilities import WithBots
from parlour.games.interface import Refusal
from tests.kits import KITS
from tests.kits.kit import catalogue
from tests.support import clumsy
from tests.support.clumsy import ClumsyGame
from tests.support.party import HABITS as PARTY_HABITS
from tests.support.party import ClumsyParty
from tests.support.refusals import codes_in, without_a_sentence

HOSTS_TOOLS = {"pause_or_resume", "add_time", "skip_the_step", "miss_the_deadline"}
MOVES_AT_PARTIES = 500


@pytest.fixture(params=KITS)
def kit(request):
    return KITS[request.param]


def test_every_game_has_a_kit():
    assert {kit.name for kit in KITS.values()} == set(catalogue()), "See tests/kits/kit.py"


@cache
def clumsy_games(kit):
    return [ClumsyGame(kit, seed).play_to_the_end() for seed in range(kit.random_games)]


def test_clumsy_players_reach_an_end_and_reloading_after_each_move_changes_nothing(kit):
    done = sum((game.done for game in clumsy_games(kit)), Counter())
    assert {habit for habit in clumsy.HABITS if not done[habit]} in (set(), HOSTS_TOOLS)


@pytest.mark.slow
async def test_a_clumsy_party_finishes_its_games_keeps_its_scores_and_leaks_nothing(kit, house):
    has_bots, done = isinstance(kit.new_game(), WithBots), Counter()
    habits = {habit for habit in PARTY_HABITS if has_bots or habit != "be_replaced_by_a_bot"}
    for seed in range(30):
        done += (await ClumsyParty(house, kit, seed).play_an_evening(games=3)).done
        if done["play"] >= MOVES_AT_PARTIES and habits <= done.keys():
            return
    pytest.fail(f"Nobody ever got to {habits - done.keys()}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("part", "fault", "complaint"),
    [
        ("parlour.rooms.seats.moving.EVERYONE", "nobody", "A seat has moved in silence"),
        ("parlour.rooms.core.room.Policy.keeps_seats", False, "The scoreboard is wrong"),
    ],
)
async def test_the_party_finds_a_planted_fault(house, monkeypatch, part, fault, complaint):
    monkeypatch.setattr(part, fault)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(10):
            await ClumsyParty(house, KITS["classic"], seed).play_an_evening(games=3)


def test_whoever_is_removed_at_any_step_the_game_goes_on_or_ends(kit):
    random, tried, removals = Random(0), set(), 0
    for seed in count():
        if removals > 200:
            break
        game = ClumsyGame(kit, seed, kit.head_counts[0])
        for _ in game.steps():
            if game.is_paused_by_host or game.world.stored in tried:
                continue
            tried.add(game.world.stored)
            awaited = clumsy.awaited_move(kit, game.world, game.world.seats, random)
            for seat in {random.choice(game.world.seats), *(awaited or ())[:1]}:
                world = game.world.copy()
                with suppress(Refusal):
                    world.remove(seat)
                    removals += 1
                clumsy.check_it_goes_on(kit, world, random)
                if random.random() < 0.04:
                    clumsy.play_out(kit, world, random)


async def test_a_refused_move_changes_nothing_and_reaches_nobody_else(kit, house):
    """In a real room, because it is the room that throws away what a refused move has done."""
    random, refused = Random(0), 0
    house.rooms.environment.games[kit.name] = kit.new_game()
    phones = await house.party([f"P{n}" for n in range(kit.head_counts[0])], kit.name)
    host, seats = phones[0], [phone.you for phone in phones]
    by_seat, room = dict(zip(seats, phones, strict=True)), await house.rooms.by_code(host.code)

    async def send(phone, move):
        return await phone.attempt("move", match=host.room["match"], move=as_sent(move))

    def everything(but):
        state, heard = as_sent(room.state), [len(p.frames) for p in phones if p is not but]
        return room.snapshot, state, list(room.log), dict(room.shelf), dict(room.blobs), heard

    earlier, views = [], SimpleNamespace(view=lambda seat: room.game.view(room.state, seat))
    while refused < 40:
        if host.room["match"] is None or host.room["over"]:
            await host.do("configure", game=kit.name, settings=as_sent(kit.settings(seats, random)))
            await host.do("start")
        if not (awaited := clumsy.awaited_move(kit, views, seats, random)):
            assert room.deadline
            await house.wait(1)
            continue
        seat, move = awaited
        earlier.append((seat, move))
        wrong_moves = [(seat, clumsy.garbled(move, random)), (random.choice(seats), move)]
        for sender, sent in *wrong_moves, random.choice(earlier), (seat, move):
            before = everything(but=by_seat[sender])
            if await send(by_seat[sender], sent) is None:
                break
            refused += 1
            assert everything(but=by_seat[sender]) == before


def as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


SLOW_PAIRS = dict.fromkeys(["millers-hollow", "millers-hollow-called"], pytest.mark.slow)


@pytest.mark.parametrize(
    "kit",
    [pytest.param(name, marks=SLOW_PAIRS.get(name, ())) for name in KITS],
    indirect=True,
)
def test_no_viewer_can_tell_two_worlds_apart(kit):
    pairs = [pair.play() for pair in kit.pairs()]
    compared, steps = sum((pair.compared for pair in pairs), Counter()), sum(p.steps for p in pairs)
    assert sum(pair.has_secret and pair.can_be_told_apart for pair in pairs) > 0.9 * len(pairs)
    assert compared["watcher"] > 0.5 * steps
    assert compared["player"] > 0.4 * sum(len(pair.players) * pair.steps for pair in pairs)
    assert min(compared["reconnect"], compared["refusal"]) > 100
    assert {kind for kind in kit.kinds_of_viewer if compared[kind] < 5} == set()


def test_what_is_kept_between_moves_never_changes_a_view(kit):
    for seed in range(5):
        game, cache = ClumsyGame(kit, seed), {}
        for _ in game.steps():
            world = game.world
            state = msgspec.json.decode(world.stored, type=world.game.state_type)
            encoded_view = world.game.viewpoints(state, cache)
            for seat in None, *world.seats:
                assert encoded_view(seat) == msgspec.json.encode(world.game.view(state, seat))


def test_the_page_has_a_sentence_for_each_refusal(kit):
    folder = type(kit.new_game()).__module__.split(".")[2]
    in_source = codes_in(f"games/{folder}/**/*.py") | set(kit.other_refusals)
    met = {code for game in clumsy_games(kit) for code in game.refusals}
    assert len(met & in_source) >= 3
    assert without_a_sentence(met | in_source) == set()

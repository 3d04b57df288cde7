"""Each command, valid but wasteful, ten thousand times. A room stays small and playable."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from parlour.api.live.commands import RoomCommand
from parlour.games.interface import Refusal
from parlour.games.werewolf.knowledge.audiences import WOLVES
from tests.kits import KITS
from tests.kits.kit import catalogue
from tests.support.regulars import club, deal, guest, order, play
from tests.support.waste import TIMES, Waster, Weight

KIB = 1024
GAMES = list(catalogue())
NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus"]
HOST, BEN, CY, SPARE = 0, 1, 2, -1
SMALL = Weight(snapshot=30 * KIB, log=40 * KIB, disk=80 * KIB, first_frame=40 * KIB)
CHATTY = Weight(snapshot=30 * KIB, log=520 * KIB, disk=560 * KIB, first_frame=100 * KIB)
FULL = Weight(snapshot=60 * KIB, log=9000 * KIB, disk=9100 * KIB, first_frame=1024 * KIB)

pytestmark = pytest.mark.slow


@pytest.fixture
def database_url(sqlite_url):
    """SQLite alone, for speed."""
    return sqlite_url


async def assert_within(waster, most):
    weight = await waster.weigh()
    assert all(size <= limit for size, limit in zip(weight, most, strict=True)), weight


def on_the_step(w):
    return {"match": w.opened.room.matches_made, "step": w.opened.game.summary(w.opened.state).step}


def newest_seat(w):
    return w.opened.room.seats[-1].id


def holder_and_other(w):
    is_bens = w.opened.room.member(w.seats[BEN]).user == w.users[BEN].id
    return (BEN, SPARE) if is_bens else (SPARE, BEN)


def pass_seat_by_link(w, n):
    holder, other = holder_and_other(w)
    w.send(holder, "offer-link", seat=w.seats[BEN], token=f"{n:020}")
    w.send(other, "follow-link", token=f"{n:020}")


def pass_seat_by_request(w, n):
    w.send(holder_and_other(w)[1], "ask-for-seat", seat=w.seats[BEN], tag=f"{n:08}")
    w.send(HOST, "answer-request", tag=f"{n:08}", approved=True)


def remove_and_let_back(w, n):
    w.send(HOST, "remove-seat", seat=w.seats[BEN])
    w.send(HOST, "let-back", seat=w.seats[BEN])
    w.send(BEN, "join", name="Ben")


def send_home_and_return(w, n):
    w.send(HOST, "send-home", seat=w.seats[BEN])
    w.send(BEN, "join", name="Ben")


def add_and_merge(w, n):
    w.send(HOST, "add-seat", name=f"Ben {n}")
    w.send(HOST, "merge-seats", seat=newest_seat(w), into=w.seats[BEN])


def add_and_remove(command):
    def one_round(w, n):
        w.send(HOST, command, name=f"Extra {n}")
        w.send(HOST, "remove-seat", seat=newest_seat(w))

    return one_round


def stand_in_and_return(w, n):
    w.send(HOST, "replace-with-bot", seat=w.seats[BEN])
    w.send(BEN, "join", name="Ben")


def raise_and_lower(w, n):
    if n == 0:
        w.send(HOST, "set-call", isOn=True)
    w.send(BEN, "raise-hand")
    w.send(BEN, "lower-hand")


def back_in_turn(command):
    def one_round(w, n):
        w.house.clock.now += 30_000 * (n == 0)
        w.send(BEN, command, seat=w.seats[(-1, -2)[n % 2]])

    return one_round


def toggle(command, field, sender=HOST):
    return lambda w, n: w.send(sender, command, **{field: n % 2 == 0})


# The commands that a round sends, the game that is running if any, and the round.
ROUNDS = {
    "leave join": (None, lambda w, n: (w.send(BEN, "leave"), w.send(BEN, "join", name="Ben"))),
    "choose-figure": (None, lambda w, n: w.send(BEN, "choose-figure", figure=n % 12)),
    "show-podium": (None, toggle("show-podium", "isShown")),
    "set-ready": (None, toggle("set-ready", "ready", BEN)),
    "lock": (None, toggle("lock", "locked")),
    "set-call": (None, toggle("set-call", "isOn")),
    "raise-hand lower-hand": (None, raise_and_lower),
    "set-chat": (None, lambda w, n: w.send(HOST, "set-chat", enabled=n % 2 == 1)),
    "rename": (None, lambda w, n: w.send(HOST, "rename", seat=w.seats[BEN], name=f"Ben {n}")),
    "name-room": (None, lambda w, n: w.send(HOST, "name-room", name=f"Club {n}")),
    "arrange": (None, lambda w, n: w.send(HOST, "arrange", seats=[newest_seat(w), 10**9 + n])),
    "configure": (None, lambda w, n: w.send(HOST, "configure", game=GAMES[n % len(GAMES)])),
    "hand-over": (None, lambda w, n: w.send(n % 2, "hand-over", seat=w.seats[1 - n % 2])),
    "add-bot": (None, add_and_remove("add-bot")),
    "add-seat": (None, add_and_remove("add-seat")),
    "send-home": (None, send_home_and_return),
    "merge-seats": (None, add_and_merge),
    "remove-seat let-back": (None, remove_and_let_back),
    "offer-link follow-link": (None, pass_seat_by_link),
    "ask-for-seat answer-request": (None, pass_seat_by_request),
    "back-host": (None, back_in_turn("back-host")),
    "back-master": ("game-master", back_in_turn("back-master")),
    "pass-console": (
        "game-master",
        lambda w, n: w.send((HOST, -2)[n % 2], "pass-console", seat=w.seats[(-1, HOST)[n % 2]]),
    ),
    "replace-with-bot": ("millers-hollow", stand_in_and_return),
    "set-paused": (
        "classic",
        lambda w, n: w.send(HOST, "set-paused", **on_the_step(w), paused=n % 2 == 0),
    ),
    "add-time": ("classic", lambda w, n: w.send(HOST, "add-time", **on_the_step(w), seconds=600)),
}
TESTED_BELOW = ["say", "start", "back-to-lobby", "skip-step", "skip-telling", "move"]
TESTED_BELOW += ["strike-game", "new-season", "skip-to-the-end"]


def test_every_command_is_tried():
    tried = {command for commands in ROUNDS for command in commands.split()} | {*TESTED_BELOW}
    assert tried == {kind.__struct_config__.tag for kind in get_args(RoomCommand)}


@pytest.mark.parametrize("commands", ROUNDS)
async def test_a_command_to_the_room(house, commands):
    running, one_round = ROUNDS[commands]
    phones = await house.party(NAMES[:5], running or "millers-hollow")
    if running:
        await phones[HOST].do("start")
    for name in NAMES[5:]:
        phones.append(await house.phone(phones[HOST].code))
        await phones[-1].do("join", name=name)
    waster = await Waster.among(phones)
    if "back-" in commands or commands == "hand-over":
        for phone in phones[commands != "hand-over" :]:
            await phone.connect()
        waster.opened.listeners.clear()  # The room still counts them as online.
    waster.users.append(await waster.user_for(await house.guest()))
    assert await waster.repeat(lambda number: one_round(waster, number)) == TIMES
    waster.phones = phones[:1]
    await assert_within(waster, SMALL)


@pytest.mark.parametrize("game", GAMES)
async def test_each_move_of_a_game(house, game):
    """The first move of each kind is sent over and over, in turn with others of its kind."""
    kit, random, tried = KITS[game], Random(game), set()
    phones = await house.party(NAMES, game)
    await phones[HOST].do("start")
    w = await Waster.among(phones)

    def moves(of):
        return [
            (sender, move)
            for sender, seat in enumerate(w.seats)
            for move in of(w.opened.game.view(w.opened.state, seat), seat, random)
        ]

    for _ in range(300):
        if not w.opened.room.is_playing:
            w.send(HOST, "start", absent="deal-in")
        for sender, move in moves(kit.all_moves):
            if type(move) not in tried:
                tried.add(type(move))
                same = [
                    move,
                    *(m for s, m in moves(kit.all_moves) if (s, type(m)) == (sender, type(move))),
                ]
                with suppress(Refusal):
                    await w.repeat(lambda n, s=sender, same=same: w.move(s, same[n % len(same)]))
                break
        if awaited := moves(kit.awaited_moves):
            w.move(*random.choice(awaited))
        elif deadline := w.opened.deadline:
            await w.save()
            await house.wait(max(0, deadline - house.clock.now) / 1000)
    assert len(tried) >= 3
    await assert_within(w, FULL)


async def test_what_changes_nothing_stores_nothing(house):
    w = await Waster.among(await house.party(NAMES))
    w.users.append(await w.user_for((await (await guest(house)).sign_up()).token))
    assert not w.send(SPARE, "leave")
    assert not w.send(BEN, "join", name="Ben")
    assert not w.send(HOST, "lock", locked=False)
    assert not w.send(HOST, "skip-telling")
    w.send(SPARE, "ask-for-seat", seat=w.seats[BEN], tag="AB")
    assert not w.opened.room.is_kept
    w.send(HOST, "answer-request", tag="AB", approved=True)
    assert w.opened.room.is_kept


@pytest.mark.parametrize("text", ["hi", "\x01" * 1000])
async def test_old_chat_makes_way_for_new(house, text):
    phones = await house.party(NAMES[:2])
    w = await Waster.among(phones)
    assert await w.repeat(lambda n: w.send(BEN, "say", channel="room", text=text)) == TIMES
    w.send(HOST, "say", channel="room", text="Still here")
    await assert_within(w, CHATTY)
    assert phones[BEN].events("said")[-1]["text"] == "Still here"


async def test_a_wolf_who_floods_the_night_changes_nothing_for_a_villager(house):
    phones = await house.party([*NAMES, "Hal", "Ida"], "classic", {"onACall": True})
    await phones[HOST].do("say", channel="room", text="Good luck")
    await phones[HOST].do("start")
    for phone in phones:
        await phone.move("answer")
    w = await Waster.among(phones)
    players = w.opened.state.village.players
    wolf = next(player.position for player in players if player.is_wolf)
    prey = [player.position for player in players if not player.is_wolf]
    await (villager := phones[prey[0]]).connect()
    seen = len(villager.frames)

    def vote(target):
        pick = {"type": "pick", "prompt": w.opened.state.prompt, "index": 0, "tile": target}
        return w.move(wolf, pick)

    assert (vote(prey[0]), vote(prey[0])) == (True, False)
    w.opened.listeners, listeners = {}, w.opened.listeners
    assert await w.repeat(lambda n: vote(prey[1 + n % 2])) == TIMES
    w.opened.listeners = listeners
    await w.repeat(lambda n: w.send(wolf, "say", channel=WOLVES, text="a" * 1000), times=1000)
    await house.wait(0)
    assert len(villager.frames) == seen
    await villager.wire.close()
    await assert_within(w, FULL._replace(log=1200 * KIB, first_frame=100 * KIB))
    assert [said["text"] for said in villager.events("said")] == ["Good luck"]


async def test_corrections_cannot_push_other_cards_out_of_taboo(house):
    phones = await house.party(NAMES[:4], "taboo")
    await phones[HOST].do("start")
    [giver] = (phone for phone in phones if phone.view["me"]["part"] == "giver")
    await giver.move("kickoff", turn=1)
    for word in 1, 2:
        await giver.move("complete", turn=1, word=word)
    await house.wait(60)
    w = await Waster.among(phones)

    def correct(result):
        return w.move(BEN, {"type": "correct", "turn": 1, "word": 2, "result": result})

    assert not correct("completed")
    assert await w.repeat(lambda n: correct(("discarded", "completed")[n % 2])) == TIMES
    await assert_within(w, FULL._replace(log=1024 * KIB))
    results = {card["word"]: card["result"] for card in giver.events("card-resolved")}
    assert results == {1: "completed", 2: "completed", 3: "timed-out"}


def masters(w, type, **fields):
    return w.move(HOST, {"type": type, "prompt": w.opened.state.prompt, **fields})


async def test_play_and_undo_leave_nothing_behind(house):
    phones = await club(house)
    await deal(phones[HOST])
    w = await Waster.among(phones)
    padding = {"ballots": [{"voter": 1, "candidate": 2}] * 2000}
    masters(w, "decide", decision={"targets": [{"player": 1}], **padding})
    await assert_within(w, SMALL)

    def undo_and_play(number):
        masters(w, "undo")
        masters(w, "decide", decision={"targets": [{"player": 1}]})

    assert await w.repeat(undo_and_play) == TIMES
    await assert_within(w, SMALL)


async def test_a_game_that_never_ends_can_still_be_played_and_taken_back(house):
    phones = master, *_ = await club(house)
    await master.do("start")
    await order(master, "deal", recorded={0: "werewolf"})
    w = await Waster.among(phones)
    assert await w.repeat(lambda n: masters(w, "decide", decision=None)) == TIMES
    await assert_within(w, FULL._replace(first_frame=1500 * KIB))
    masters(w, "undo")
    masters(w, "undo-deal")
    await assert_within(w, SMALL)


async def test_skipping_steps_without_end(house):
    w = await Waster.among(await house.party(NAMES))

    def skip(number):
        """Bots end a game in which nobody does anything."""
        if not w.opened.room.is_playing:
            w.send(HOST, "start", absent="deal-in")
        return w.send(HOST, "skip-step", **on_the_step(w))

    assert await w.repeat(skip) == TIMES
    await assert_within(w, FULL)


async def test_bots_play_one_game_after_another_to_its_end(house):
    w = await Waster.among(await house.party(NAMES[:1]))
    for name in NAMES[1:]:
        w.send(HOST, "add-bot", name=name)
    played_out = []

    def play_on(number):
        if not w.opened.room.is_playing:
            w.send(HOST, "start", absent="deal-in")
        if w.opened.state.village.players[HOST].alive:
            w.send(HOST, "skip-step", **on_the_step(w))
        else:
            played_out.append(w.send(HOST, "skip-to-the-end", **on_the_step(w)))

    assert await w.repeat(play_on, 300) == 300
    assert played_out.count(True) > 3
    await assert_within(w, FULL)


async def test_a_game_is_struck_and_a_season_started_again_and_again(house):
    phones = await club(house)
    await play(phones[HOST])
    for n in range(200):
        house.clock.now += 1000
        await phones[HOST].do("strike-game", match=1, isStruck=n % 2 == 0)
    w = await Waster.among(phones)
    assert await w.repeat(lambda n: w.send(HOST, "new-season")) == 1
    assert len(w.opened.season.earlier) == 1
    await assert_within(w, SMALL)

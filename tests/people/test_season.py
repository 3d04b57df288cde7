"""A room over many evenings: its season, its name, and everybody's past games."""

from parlour.clock import DAY
from parlour.rooms.season import SEASON
from tests.support.regulars import club, deal, guest, order, owner_of, play


def wins(scores):
    return [score["wins"] for _, score in sorted(scores.items())]


async def lines(phone):
    return {line["name"]: line for line in (await owner_of(phone).season(phone))["lines"]}


async def test_tonight_starts_afresh_and_the_season_goes_on(house):
    master, ann, *_ = await club(house)
    await play(master, wolf=0)
    await play(master, wolf=1)
    assert wins(ann.room["tonight"]) == [1, 1, 2, 2]
    house.clock.now += 7 * DAY
    await ann.reload()
    assert ann.room["tonight"] == {}
    await play(master, wolf=0)
    assert wins(ann.room["tonight"]) == [0, 1, 1, 1]

    await house.crash_and_restart()
    season = await owner_of(ann).season(ann)
    assert [wins(each["scores"]) for each in season["evenings"]] == [[1, 1, 2, 2], [0, 1, 1, 1]]
    line = season["lines"][-1]
    assert (line["name"], line["wins"], line["games"]) == ("Ann", 1, 3)
    assert line["tallies"]["game-master/side/werewolves"] == {"wins": 0, "games": 2}
    assert line["tallies"]["game-master/role/villager"] == {"wins": 1, "games": 1}
    assert line["tallies"]["game-master/award/liar"]["games"] == 2
    assert await (await guest(house)).refusal("GET", f"/rooms/{ann.code}/season") == "not-seated"


async def test_an_ending_that_is_undone_or_reviewed_counts_once(house):
    master, ann, *_ = await club(house)
    await play(master)
    before = await owner_of(ann).season(ann)
    await play(master, wolf=2)
    await order(master, "write-review", review={"rating": 3})
    assert (await lines(ann))["Ann"]["tallies"]["game-master"]["games"] == 2
    await order(master, "undo", steps=1)
    assert await owner_of(ann).season(ann) == before
    assert len(await owner_of(ann).call("GET", "/past-games")) == 1


async def test_the_season_keeps_every_evening_in_little_space(house):
    master, *_ = await club(house)
    for _ in range(55):
        await play(master)
        house.clock.now += DAY
    assert len((await owner_of(master).season(master))["evenings"]) == 55
    assert len((await house.rooms.by_code(master.code)).shelf[SEASON]) < 16_000
    assert (await lines(master))["Ben"]["games"] == 55


async def test_a_regular_on_a_new_phone_gets_their_line_back_if_the_host_agrees(house):
    master, _, ben, *_ = await club(house)
    await play(master)
    line = (await lines(master))["Ben"]
    await ben.do("leave")
    await master.do("back-to-lobby")
    new_phone = await house.phone(master.code)
    await new_phone.do("ask-for-seat", seat=line["seat"], tag="1234")
    assert await owner_of(new_phone).rooms() == []
    await master.do("answer-request", tag="1234", approved=True)
    assert (new_phone.you, (await lines(new_phone))["Ben"]) == (line["seat"], line)
    assert (await owner_of(new_phone).rooms(), await owner_of(ben).rooms()) == ([ben.code], [])


async def test_a_regular_without_a_phone_keeps_their_line_after_a_week_off(house):
    master, *_ = await club(house)
    await master.do("add-seat", name="Zoë")
    await play(master)
    await master.do("back-to-lobby")
    await master.do("remove-seat", seat=(await lines(master))["Zoë"]["seat"])
    await play(master)
    await master.do("add-seat", name="zoë")
    await play(master)
    assert (await lines(master))["Zoë"]["games"] == 2


async def test_my_rooms_are_named_and_the_latest_comes_first(house):
    master, phone, ben, *_ = await club(house)
    ann = owner_of(phone)
    assert await phone.attempt("name-room", name="Mine") == "not-host"
    await master.do("name-room", name=" Friday club ")
    house.clock.now += 1
    own = await ann.open_room("taboo")
    assert await ann.rooms() == [own.code, master.code]
    await ann.call("DELETE", f"/my-rooms/{master.code}")
    assert await ann.rooms() == [own.code]
    house.clock.now += 1
    await play(master)
    (room,) = await ann.call("GET", "/my-rooms?most=1")
    assert (room["name"], room["host"]) == ("Friday club", "Master")
    assert [room["code"] for room in await ann.call("GET", "/my-rooms?skip=1")] == [own.code]
    await master.do("remove-seat", seat=ben.you)
    assert await owner_of(ben).rooms() == []


async def test_a_players_record_is_their_ending_and_the_review_stays_private(house):
    master, ann, *_ = await club(house)
    await play(master)
    await order(master, "write-review", review={"rating": 2, "comment": "Ann lies badly"})
    watcher = await house.phone(master.code)
    await watcher.do("join", name="Late")
    (listed,) = await owner_of(ann).call("GET", "/past-games")
    path = f"/past-games/{listed['id']}"
    record = await owner_of(ann).call("GET", path)
    assert (record["you"], record["view"], record["log"]) == (ann.you, ann.view, ann.log)
    assert "lies badly" not in str(record)
    assert "lies badly" in str(await owner_of(master).call("GET", path))
    assert await owner_of(watcher).refusal("GET", path) == "game-not-found"


async def test_a_game_that_was_called_off_shows_a_player_no_roles(house):
    master, _, ben, *_ = await club(house)
    await deal(master)
    await master.do("back-to-lobby")
    (record,) = await owner_of(ben).call("GET", "/past-games")
    assert {player["part"] for player in record["players"]} == {""}
    assert [player["role"] for player in record["view"]["square"]["players"]] == [None] * 4


async def seen_from(phone):
    return sorted(game["you"] for game in await owner_of(phone).call("GET", "/past-games"))


async def change(house, phone, command):
    await (await house.rooms.by_code(phone.code)).execute(command)


async def test_past_games_follow_a_line_through_merges_and_phones(house):
    master, ann, ben, *_ = await club(house)
    await play(master)
    await master.do("add-seat", name="Zoë")
    await master.do("remove-seat", seat=(anns := ann.you))
    await play(master)
    zoe = (await lines(master))["Zoë"]["seat"]
    await change(house, master, lambda draft: draft.pass_past_games(anns, zoe, None))
    assert await seen_from(ann) == []
    bens = (await house.rooms.by_code(master.code)).room.member(ben.you).user
    await change(house, master, lambda draft: draft.pass_past_games(zoe, ben.you, bens))
    assert await seen_from(ben) == [ben.you, ben.you]

    late = await house.phone(master.code)
    await late.do("join", name="Late")
    lates = (await house.rooms.by_code(master.code)).room.member(late.you).user
    await change(house, master, lambda draft: draft.pass_past_games(ben.you, late.you, lates))
    await house.crash_and_restart()
    assert (await seen_from(late), await seen_from(ben)) == ([anns, ben.you], [])


async def strike(host, match, is_struck=True):
    await host.do("strike-game", match=match, isStruck=is_struck)


async def test_a_trial_game_is_struck_once_and_can_be_counted_again(house):
    master, ann, *_ = await club(house)
    await play(master, wolf=0)
    house.clock.now += 7 * DAY
    await play(master, wolf=1)
    before = await owner_of(ann).season(ann)
    assert await ann.attempt("strike-game", match=1, isStruck=True) == "not-host"
    for match in -1, 0, 3, 2**62:
        assert await master.attempt("strike-game", match=match, isStruck=True) == "game-not-found"
    await strike(master, 1)
    await strike(master, 1)
    await house.crash_and_restart()
    await master.connect()
    season = await owner_of(ann).season(ann)
    assert season["evenings"] == before["evenings"][1:]
    assert [(line["points"], line["games"]) for line in season["lines"]] == [(3, 1)] * 3 + [(0, 1)]
    assert "game-master/role/werewolf" not in (await lines(ann))["Ann"]["tallies"]
    assert len(await seen_from(ann)) == 2
    games = await owner_of(ann).call("GET", f"/rooms/{ann.code}/season/games")
    assert [(game["match"], game["isStruck"]) for game in games] == [(2, False), (1, True)]
    await strike(master, 1, False)
    await strike(master, 1, False)
    assert await owner_of(ann).season(ann) == before
    await deal(master)
    assert await master.attempt("strike-game", match=1, isStruck=True) == "game-running"
    assert await master.attempt("new-season") == "game-running"
    await master.do("back-to-lobby")
    assert await master.attempt("strike-game", match=3, isStruck=True) == "game-not-found"


async def test_a_struck_game_stays_struck_when_it_is_reviewed_or_undone(house):
    master, ann, *_ = await club(house)
    await play(master)
    before = await owner_of(ann).season(ann)
    await strike(master, 1)
    await order(master, "write-review", review={"rating": 3})
    await order(master, "undo", steps=1)
    await order(master, "decide", decision={"totals": [{"candidate": 0, "votes": 1}]})
    assert (await lines(ann), ann.room["tonight"]) == ({}, {})
    assert (await house.rooms.by_code(ann.code)).room.member(ann.you).earlier_games == 1
    await strike(master, 1, False)
    assert await owner_of(ann).season(ann) == before
    await order(master, "undo", steps=1)
    assert (await owner_of(ann).season(ann))["evenings"] == []


async def test_striking_finds_a_line_that_has_been_merged_twice(house):
    master, ann, ben, cy, _ = await club(house)
    await play(master, wolf=0)
    await play(master, wolf=3)
    anns, bens, cys = ann.you, ben.you, cy.you
    await master.do("merge-seats", seat=anns, into=bens)
    await master.do("merge-seats", seat=bens, into=cys)
    await strike(master, 1)
    line = (await lines(master))["Cy"]
    assert (line["points"], line["wins"], line["games"]) == (3, 1, 1)
    assert master.room["tonight"][str(cys)] == {"wins": 1, "games": 1, "points": 3}


async def test_a_new_season_keeps_the_old_one_readable(house):
    master, ann, *_ = await club(house)
    await play(master)
    before = await owner_of(ann).season(ann)
    assert await ann.attempt("new-season") == "not-host"
    await master.do("new-season")
    await master.do("new-season")
    old = {"lines": before["lines"], "evenings": before["evenings"]}
    assert await owner_of(ann).season(ann) == {"lines": [], "evenings": [], "earlier": [old]}
    assert (await house.rooms.by_code(ann.code)).room.member(ann.you).has_played
    assert await master.attempt("strike-game", match=1, isStruck=True) == "game-not-found"
    await play(master, wolf=1)
    assert ((await lines(ann))["Ann"]["points"], len(await seen_from(ann))) == (3, 2)
    assert (await owner_of(ann).season(ann))["earlier"] == [old]


async def test_a_win_at_werewolf_outweighs_one_at_impostor(house):
    master, *others = await club(house)
    await play(master)
    await master.do("configure", game="impostor")
    await master.do("start")
    while not master.room["over"]:
        await master.do("skip-step", match=master.room["match"], step=master.room["step"])
    found = list((await lines(master)).values())
    for line in found:
        won = {heading: score["wins"] for heading, score in line["tallies"].items()}
        assert line["points"] == 3 * won.get("game-master", 0) + won["impostor"]
        assert master.room["tonight"][str(line["seat"])]["points"] == line["points"]
    assert sum(line["points"] for line in found) == 3 * (len(others) - 1) + 1
    assert found == sorted(found, key=lambda line: -line["points"])


async def test_somebody_who_was_removed_keeps_their_line(house):
    master, _, ben, *_ = await club(house)
    await play(master)
    before = await lines(master)
    await master.do("remove-seat", seat=ben.you)
    assert await lines(master) == before

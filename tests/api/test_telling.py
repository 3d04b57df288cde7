"""The timeline on which a TV tells the news, and the awards that follow it."""

import pytest

from benchmarks import watching
from parlour.games.ballots import Ballot, Tally
from parlour.games.werewolf.engine.terms import Call, Cause, Role, VoteResult
from parlour.games.werewolf.knowledge.news import Bulletin, Casualty, Unmasked, time_to_tell
from tests.api.test_game_master import ANN, BEN, GUS, WES, condemn, dealt, first_night, order, pick
from tests.support.classic import classic_night
from tests.support.house import Wire, settle

CAST = {"Wes": "werewolf"} | dict.fromkeys(["Ann", "Ben", "Cy", "Di"], "villager")


async def attach_tv(house, code):
    wire = Wire(house, f"/api/live/rooms/{code}/socket", lambda frame: None)
    wire.send({"type": "hello", "isStage": True})
    await wire.next()
    await settle()
    return wire


async def test_the_next_step_gets_the_time_that_the_tv_takes(house):
    seconds = []
    for has_tv in False, True:
        wes, *_ = await classic_night(house, **CAST)
        if has_tv:
            await attach_tv(house, wes.code)
        await wes.move("pick", index=0, tile=1)
        seconds.append(wes.view["timer"]["endsAt"] - house.clock.now)
    [telling] = wes.room["tellings"]
    assert telling["newsAt"] == telling["startsAt"] == wes.log[-1]["at"]
    assert seconds[1] - seconds[0] == telling["endsAt"] - telling["startsAt"] > 0


async def test_the_host_can_skip_and_a_tv_that_has_gone_adds_no_more(house):
    master, phones = await dealt(house)
    tv = await attach_tv(house, master.code)
    await first_night(master)
    assert await phones[ANN].attempt("skip-telling") == "not-host"
    await master.do("skip-telling")
    assert phones[ANN].room["tellings"] == []
    await condemn(master, GUS)
    begun = phones[ANN].room["tellings"]
    await tv.close()
    await settle()
    assert (phones[ANN].room["hasStage"], phones[ANN].room["tellings"]) == (False, begun)
    await order(master, "undo")
    await condemn(master, GUS)
    assert phones[ANN].room["tellings"] == [] != begun


async def test_a_restart_forgets_the_tv(house):
    master, _ = await dealt(house)
    await attach_tv(house, master.code)
    await house.crash_and_restart()
    await master.connect()
    assert not master.room["hasStage"]


async def test_only_public_steps_change_the_timeline(house):
    master, phones = await dealt(house)
    await attach_tv(house, master.code)
    await first_night(master)
    await condemn(master, GUS)
    await house.wait(60)
    heard = list(phones[ANN].frames)
    await pick(master, WES)
    await order(master, "undo")
    assert phones[ANN].frames == heard
    await order(master, "undo", steps=2)
    assert phones[ANN].room["tellings"] == []


async def test_the_ending_follows_the_last_news_and_has_awards(house):
    master, phones = await dealt(house)
    await attach_tv(house, master.code)
    await first_night(master)
    await house.wait(60)
    assert phones[ANN].view["awards"] == []
    ballots = [{"voter": v, "candidate": c} for v, c in [(GUS, WES), (1, WES), (WES, ANN)]]
    await order(master, "decide", decision={"ballots": ballots})
    news, ending = phones[ANN].room["tellings"]
    assert (ending["isEnding"], ending["startsAt"]) == (True, news["endsAt"])
    awards = {award["title"]: award["player"] for award in phones[ANN].view["awards"]}
    assert awards == {"liar": WES, "wronged": ANN, "sharp-eye": 1, "first-out": BEN}


def seconds_to_tell(occasion, deaths, **more):
    dead = [Casualty(player, Cause.VOTE) for player in range(deaths)]
    cards = [Unmasked(player, Role.VILLAGER) for player in range(deaths)]
    return time_to_tell(Bulletin(1, occasion, dead, cards, **more)) / 1000


@pytest.mark.parametrize("votes", [3, 39])
@pytest.mark.parametrize("is_open", [True, False])
def test_a_verdict_takes_eight_seconds_however_many_voted(votes, is_open):
    ballots = [Ballot(voter + 1, 0) for voter in range(votes * is_open)]
    count = {"tallies": [Tally(0, votes)], "ballots": ballots}
    assert seconds_to_tell("play", 1, call=Call.VOTE, vote=VoteResult.CONDEMNED, **count) == 8


def test_a_dawn_is_brief_and_each_further_death_adds_one_sentence():
    assert [seconds_to_tell("dawn", deaths) for deaths in range(3)] == [5, 6.2, 10.8]


def test_under_a_quarter_of_a_first_game_is_spent_watching():
    watched, played = watching.mean_seconds(8, games=10)
    assert watched / (watched + played) < 0.25

"""The Classic ruleset, with the usual house rules and with those of the classic API."""

from collections import Counter

import pytest
from msgspec import structs

from parlour.api.classic.rules import settings_for
from parlour.games.interface import MoreTime, PauseChanged, Refusal, SeatRemoved, TimeUp
from parlour.games.werewolf.knowledge.news import Bulletin, Casualty
from parlour.games.werewolf.knowledge.statements import Spoke, Statement
from parlour.games.werewolf.roles.witch import LIFE_POTION_USED
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.events import VotesVoided
from parlour.games.werewolf.timed.game import Classic
from parlour.games.werewolf.timed.moves import Answer, Pick, Shoot, Speak
from tests.support.sitting import Sitting
from tests.support.table import villagers
from tests.support.timed import sofa

FIVE = {"Wes": "werewolf", "Sal": "seer", "Ida": "witch", "Hal": "hunter", "Val": "villager"}
EIGHT = FIVE | {"Wyn": "werewolf"} | villagers("Vic", "Viv")
USUAL = Classic().default_settings("en")
OF_THE_API = {
    name: value
    for name, value in structs.asdict(settings_for("{}")).items()
    if value != getattr(USUAL, name) and name != "bots"
}
RULES = [{}, {"night": "called"}, OF_THE_API]
under_any_rules = pytest.mark.parametrize("rules", RULES, ids=["together", "called", "api"])


def game(cast=EIGHT, **rules):
    return sofa(classic=True, **rules, **cast)


def end_the_step(s, prompt):
    if s.state.prompt == prompt:
        s.notify(TimeUp())


def night(s, **picks):
    """Each picks when asked for their power."""
    while s.step.kind in ("beat", "results"):
        prompt = s.state.prompt
        for name in [name for name in picks if s.asks(name)]:
            s.answer(name, picks[name])
        end_the_step(s, prompt)


def vote(s, **ballots):
    s.notify(TimeUp())
    prompt = s.state.prompt
    for name, candidate in ballots.items():
        s.answer(name, candidate)
    end_the_step(s, prompt)


def dawn(s):
    return [news for news in s.events(Bulletin) if news.occasion == "dawn"][-1]


def shoot(s, name):
    return s.attempt(s.at("Hal"), Shoot(s.at(name)))


@pytest.mark.parametrize(("players", "wolves"), [(4, 1), (7, 1), (8, 2), (12, 3), (20, 5)])
def test_a_quarter_of_the_players_are_wolves(players, wolves):
    table = Sitting(Classic(), USUAL, players)
    dealt = Counter(table.view(seat).me.card.role for seat in range(players))
    plain = players - wolves - 3
    assert dealt == Counter(werewolf=wolves, seer=1, witch=1, hunter=1, villager=plain)


@pytest.mark.parametrize(
    ("players", "casting", "code"),
    [
        (3, "classic", "too-few-players"),
        (21, "classic", "too-many-players"),
        (8, "random", "bad-settings"),
    ],
)
def test_it_has_one_cast_for_4_to_20(players, casting, code):
    with pytest.raises(Refusal, match=code):
        Sitting(Classic(), structs.replace(USUAL, casting=casting), players)


@under_any_rules
def test_a_split_pack_kills_nobody(rules):
    night(s := game(**rules), Wes="Val", Wyn="Vic")
    assert (s.step.kind, s.dead) == ("discussion", [])


@under_any_rules
def test_the_witch_uses_both_potions_and_dawn_tells_of_the_rescue(rules):
    s = game(**rules)
    while not s.asks("Ida"):
        s.play(**{name: "Val" for name in ("Wes", "Wyn", "Sal") if s.asks(name)})
    s.do(s.at("Ida"), Pick(s.state.prompt, 0, s.at("Val")))
    s.do(s.at("Ida"), Pick(s.state.prompt, s.asks("Ida").index("poison"), s.at("Wes")))
    night(s)
    assert (s.dead, dawn(s).rescued_by) == (["Wes"], ["witch"])
    assert s.clues("Sal", "vision")[0].role == "villager"


def test_a_heal_undone_by_the_poison_is_not_announced():
    s = game(**OF_THE_API)
    s.play(Wes="Val", Wyn="Val")
    s.play(Sal=None)
    for _ in "heal", "poison":
        s.do(s.at("Ida"), Pick(s.state.prompt, 0, s.at("Val")))
    assert (dawn(s).rescued_by, dawn(s).deaths) == ([], [Casualty(s.at("Val"), "witch")])


@under_any_rules
def test_the_seer_may_look_at_herself_and_anybody_may_vote_for_themselves(rules):
    night(s := game(**rules), Sal="Sal")
    vote(s, Val="Val")
    assert (s.clues("Sal", "vision")[0].role, s.dead) == ("seer", ["Val"])


@under_any_rules
def test_a_tie_puts_nobody_out(rules):
    night(s := game(**rules))
    vote(s, Val="Wes", Wes="Val")
    assert (s.view().square.turn, s.dead) == (2, [])


def test_a_kept_shot_voids_the_votes_by_and_for_its_target():
    night(s := game(**OF_THE_API), Wes="Hal", Wyn="Hal")
    s.answer("Sal", ())
    for voter, target in ("Sal", "Wes"), ("Wes", "Ida"), ("Val", "Ida"):
        s.answer(voter, target)
    assert shoot(s, "Wes") is None
    assert (s.step.kind, s.named(s.view().answered)) == ("ballot", ["Val"])
    assert s.events(VotesVoided) == [VotesVoided(s.at("Wes"))]
    assert shoot(s, "Wyn") == "no-shot"


def second_night_with_a_kept_shot():
    night(s := game(EIGHT | villagers("Ann", "Ben"), **OF_THE_API), Wes="Hal", Wyn="Hal")
    vote(s)
    return s


def test_a_wolf_whose_prey_is_shot_picks_again():
    s = second_night_with_a_kept_shot()
    s.answer("Wes", "Val")
    shoot(s, "Val")
    s.answer("Wyn", "Vic")
    assert s.asks("Wes") == ["hunt"] and s.me("Wes").is_answer_voided
    assert s.events(VotesVoided) == []


@pytest.mark.parametrize(
    ("shot", "asks", "dead"),
    [
        ("Ann", ["poison"], {"Hal", "Ann"}),
        ("Val", ["poison"], {"Hal", "Val"}),
        ("Ida", [], {"Hal", "Ida"}),
    ],
)
def test_a_shot_in_the_witchs_turn_leaves_her_first_potion_poured(shot, asks, dead):
    s = second_night_with_a_kept_shot()
    s.play(Wes="Val", Wyn="Val")
    s.play(Sal=None)
    s.do(s.at("Ida"), Pick(s.state.prompt, 0, s.at("Val")))
    shoot(s, shot)
    assert s.asks("Ida") == asks
    night(s)
    assert (set(s.dead), LIFE_POTION_USED.of(s.state.village)) == (dead, True)


def test_a_shot_that_ends_the_game_leaves_the_victim_alive():
    night(s := game(**OF_THE_API), Wes="Hal", Wyn="Hal")
    vote(s, Sal="Wyn")
    s.answer("Wes", "Val")
    shoot(s, "Wes")
    assert (s.view().square.victory.by, s.dead) == ("villagers", ["Wes", "Hal", "Wyn"])


def three_players_vote_out_the_hunter(**rules):
    night(s := game(FIVE, **rules), Wes="Val")
    vote(s)
    night(s, Wes="Sal")
    vote(s, Wes="Hal")
    return s


def test_the_api_does_not_wait_for_the_hunter():
    assert three_players_vote_out_the_hunter(**OF_THE_API).view().square.victory.by == "werewolves"


@pytest.mark.parametrize(
    ("shot", "winner"),
    [({"Hal": "Wes"}, "villagers"), ({}, "werewolves"), ({"Hal": None}, "werewolves")],
)
def test_by_default_the_hunter_can_turn_the_game(shot, winner):
    s = three_players_vote_out_the_hunter()
    assert (s.step.kind, s.view().square.victory) == ("choice", None)
    s.play(**shot)
    assert s.context.warnings == []
    assert s.view().square.victory.by == winner


@pytest.mark.parametrize(("rules", "refusal"), [({}, None), (OF_THE_API, "targets-required")])
def test_the_api_allows_no_abstaining(rules, refusal):
    night(s := game(**rules))
    s.notify(TimeUp())
    assert s.attempt(0, Answer(s.state.prompt, [None])) == refusal


def test_a_pause_stops_the_clock_and_the_moves():
    s = game()
    s.context.now += 5_000
    s.notify(PauseChanged(True, 0))
    assert s.attempt(0, Pick(s.state.prompt, 0, 1)) == "paused"
    s.notify(MoreTime(30_000))
    s.context.now = 500_000
    s.notify(PauseChanged(False, 0))
    assert s.game.deadline(s.state) == 545_000


def test_the_api_goes_on_when_the_player_it_waits_for_leaves():
    s = game(**OF_THE_API)
    s.answer("Wes", "Hal")
    for leaver, asked in ("Wyn", "Sal"), ("Sal", "Ida"):
        s.notify(SeatRemoved(s.at(leaver)))
        assert s.named(s.state.questions) == [asked]
    s.notify(SeatRemoved(s.at("Ida")))
    assert (s.step.kind, dawn(s).deaths) == ("discussion", [Casualty(s.at("Hal"), "pack")])


def chats(s, name):
    """Those read, and those written."""
    view = s.view(seat := name and s.at(name))
    read = view.me.readable_channels if view.me else view.public_channels
    assert set(read) == s.game.audiences(s.state, seat)
    return read, view.me.channels if view.me else []


def test_by_default_anyone_reads_the_day_chat_and_the_dead_cannot_advise_the_living():
    s = game(on_a_call=True)
    assert chats(s, "Val") == chats(s, None) == (["day"], [])
    assert chats(s, "Wes") == (["day", "wolves"], ["wolves"])
    night(s, Wes="Hal", Wyn="Hal")
    assert (chats(s, "Hal"), dawn(s).deaths) == ((["day"], []), [Casualty(s.at("Hal"), None)])
    s.play(Hal="Wes")
    assert chats(s, "Hal") == chats(s, "Wes") == (["day", "dead"], ["dead"])
    assert chats(s, "Wyn") == (["day", "wolves"], ["day"])


def test_in_the_api_only_the_living_read_the_day_chat_and_a_dead_wolf_stays_in_the_pack():
    s = game(**OF_THE_API)
    assert chats(s, "Vic") == ([], [])
    night(s, Wes="Val", Wyn="Val")
    assert chats(s, "Vic") == (["day"], ["day"])
    assert chats(s, "Val") == chats(s, None) == ([], [])
    vote(s, Sal="Wes")
    assert chats(s, "Wes") == (["wolves"], ["wolves"])


def test_in_one_room_every_role_has_the_same_chats_at_night():
    s = game()
    assert [chats(s, name) for name in EIGHT] == [(["day"], [])] * len(EIGHT)


def test_anybody_can_make_a_statement_about_the_five_roles():
    night(s := game())
    assert set(s.view().phrasebook.roles) == set(EIGHT.values())
    s.do(0, Speak(s.state.prompt, Statement("claim", role=s.view().phrasebook.roles[2])))
    assert [spoke.claimed for spoke in s.events(Spoke)] == ["seer"]


@pytest.mark.parametrize("bots", ["quiet", "talking"])
@pytest.mark.parametrize("kind_of_night", ["together", "called"])
def test_bots_play_it_to_its_end_and_either_side_can_win(kind_of_night, bots):
    settings = structs.replace(USUAL, night=kind_of_night, bots=bots)
    played = simulation.bot_games(settings, list(range(9)), 40, seed=1, ruleset="classic")
    assert {village.victory.by for village in played} == {"villagers", "werewolves"}

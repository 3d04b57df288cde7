"""Bots that claim, deduce and bluff."""

from random import Random

import pytest

from parlour.games.interface import BotHandedBack, BotTookOver, Context, PauseChanged, TimeUp
from parlour.games.werewolf.bots.temperament import temperament
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.knowledge.news import Bulletin
from parlour.games.werewolf.knowledge.statements import (
    MOST_STATEMENTS_A_DAY,
    Citation,
    Lied,
    Spoke,
    Statement,
)
from parlour.games.werewolf.timed import bot_turns, flow, speaking, start
from parlour.games.werewolf.timed.moves import Speak
from tests.support.table import villagers
from tests.support.timed import random_house_rules, sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di", "Eve", "Flo")
CAST = {"Sue": "seer", "Wes": "werewolf", "Wil": "werewolf", **FOLK}
SEEDS = list("abcdefgh")


def talkers(*people, cast=CAST, **rules):
    return sofa(bots=[name for name in cast if name not in people], talks=True, **cast, **rules)


def say(s, name, kind, player=None, **details):
    statement = Statement(kind, player and s.at(player), **details)
    s.do(s.at(name), Speak(s.state.prompt, statement))


def said_by(s, name):
    return [each.statement for each in s.events(Spoke) if each.speaker == s.at(name)]


def against(s, name):
    """What the bots have said against this player."""
    said = [each.statement for each in s.events(Spoke) if each.voice]
    return [it for it in said if it.kind in ("suspect", "vote") and it.player == s.at(name)]


def skip_to(s, kind):
    while s.step.kind not in (kind, "over"):
        s.notify(TimeUp())


def last_ballots(s):
    ballots = [news.ballots for news in s.events(Bulletin) if news.ballots][-1]
    return {s.names[ballot.voter]: s.names[ballot.candidate] for ballot in ballots}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_village_follows_a_person_who_is_the_only_seer(seed):
    s = talkers("Sue", "Wes", "Wil", seed=seed)
    skip_to(s, "discussion")
    say(s, "Sue", "report", "Wes", power=Call.LOOK, night=1, found_wolf=True)
    skip_to(s, "beat")
    assert last_ballots(s) == dict.fromkeys(FOLK, "Wes")
    first, *others = against(s, "Wes")
    assert (first.reason, first.cites) == ("named-wolf", Citation(1, s.at("Sue")))
    assert [said.reason for said in others] == ["agree"] * 2


@pytest.mark.parametrize("seed", SEEDS)
def test_the_real_seer_challenges_a_person_who_claims_her_role(seed):
    s = talkers("Wes", "Wil", seed=seed)
    skip_to(s, "discussion")
    say(s, "Wes", "claim", role=Role.SEER)
    skip_to(s, "beat")
    assert said_by(s, "Sue")[0] == Statement("claim", role=Role.SEER)
    assert last_ballots(s)["Sue"] in ("Wes", "Wil")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wolf_who_is_named_bluffs_and_the_pack_eats_a_lone_seer(seed):
    s = talkers("Sue", seed=seed, cast=CAST | {"Gus": "villager"})
    skip_to(s, "discussion")
    if "Sue" not in s.dead:
        say(s, "Sue", "report", "Wes", power=Call.LOOK, night=1, found_wolf=True)
        skip_to(s, "beat")
        assert said_by(s, "Wes")[0] == Statement("claim", role=Role.SEER)
        assert s.at("Wes") in [lie.speaker for lie in s.events(Lied)]
        skip_to(s, "discussion")
    assert "Sue" in s.dead


@pytest.mark.parametrize("seed", SEEDS)
def test_a_confession_is_named_once_and_a_few_agree(seed):
    s = talkers("Sue", "Wes", "Wil", seed=seed)
    skip_to(s, "discussion")
    say(s, "Wes", "claim", role=Role.WEREWOLF)
    skip_to(s, "beat")
    assert [said.reason for said in against(s, "Wes")] == ["confessed", "agree", "agree"]
    assert last_ballots(s) == dict.fromkeys(FOLK, "Wes")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_last_of_three_claims_does_not_clear_a_player(seed):
    s = talkers("Sue", "Wes", "Wil", "Ida", cast=CAST | {"Ida": "witch"}, seed=seed)
    skip_to(s, "discussion")
    for role in Role.SEER, Role.VILLAGER, Role.WITCH:
        say(s, "Wes", "claim", role=role)
    skip_to(s, "beat")
    assert against(s, "Wes")[0].reason == "changed-claim"
    assert last_ballots(s) == dict.fromkeys(FOLK, "Wes")


@pytest.mark.parametrize("seed", SEEDS)
def test_four_wolves_in_one_night_convict_only_the_reporter(seed):
    s = talkers("Sue", "Wes", "Wil", seed=seed)
    skip_to(s, "discussion")
    for name in "Ann", "Ben", "Cy", "Di":
        say(s, "Wes", "report", name, power=Call.LOOK, night=1, found_wolf=True)
    skip_to(s, "beat")
    assert against(s, "Wes")[0].reason == "two-reports"
    assert last_ballots(s) == dict.fromkeys(FOLK, "Wes")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_contradiction_is_answered_at_once_even_with_a_wolf_in_sight(seed):
    s = talkers("Sue", "Wes", "Wil", "Ann", seed=seed)
    skip_to(s, "discussion")
    say(s, "Sue", "report", "Wes", power=Call.LOOK, night=1, found_wolf=True)
    for name in "Ben", "Cy":
        say(s, "Ann", "report", name, power=Call.LOOK, night=1, found_wolf=True)
    s.run_out_of_time()
    assert [said.reason for said in against(s, "Ann")] == ["two-reports"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_false_seers_report_dies_with_her(seed):
    people = ["Sue", "Wes", "Wil", "Ann", "Ben", "Cy", "Di"]
    s = talkers(*people, cast=CAST | villagers("Gus", "Hal"), seed=seed)
    skip_to(s, "discussion")
    say(s, "Ann", "report", "Eve", power=Call.LOOK, night=1, found_wolf=True)
    skip_to(s, "ballot")
    s.play(**dict.fromkeys(people[:3] + people[4:], "Ann"))
    assert s.dead == ["Ann"]
    skip_to(s, "discussion")
    before = len(s.events(Spoke))
    skip_to(s, "ballot")
    reasons = [each.statement.reason for each in s.events(Spoke)[before:]]
    assert reasons
    assert "named-wolf" not in reasons


@pytest.mark.parametrize("talks", [True, False])
def test_the_witch_stands_by_the_victim_whom_she_has_healed(talks):
    cast, healed = CAST | {"Ida": "witch"}, 0
    for seed in range(48):
        s = sofa(bots=list(cast), talks=talks, seed=str(seed), **cast)
        skip_to(s, "over")
        deeds = s.state.deeds.get(s.at("Ida"), [])
        doses = [(deed.turn, dose) for deed in deeds for dose in deed.targets]
        for night, patient in [(turn, dose.player) for turn, dose in doses if dose.heal]:
            healed += 1
            said = [e for e in s.events(Spoke) if e.speaker == s.at("Ida") and e.turn >= night]
            assert patient not in [e.statement.player for e in said if e.statement.is_an_accusation]
            assert patient not in [dose.player for _, dose in doses if dose.poison]
    assert healed > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bot_defends_itself_to_a_person_and_names_a_suspect_when_asked(seed):
    s = talkers("Sue", "Wes", "Wil", seed=seed)
    skip_to(s, "discussion")
    say(s, "Sue", "suspect", "Ben")
    s.run_out_of_time()
    assert said_by(s, "Ben") == [Statement("deny", s.at("Sue"))]
    say(s, "Wes", "ask", "Cy", asks_for="suspect")
    s.run_out_of_time()
    assert said_by(s, "Cy")[0].is_an_accusation


def test_bots_draw_a_person_in_with_a_question():
    asked = 0
    for seed in SEEDS:
        s = talkers("Sue", "Wes", "Wil", seed=seed)
        skip_to(s, "ballot")
        questions = [each.statement for each in s.events(Spoke) if each.statement.kind == "ask"]
        asked += s.names[questions[0].player] in ("Sue", "Wes", "Wil")
    assert asked == len(SEEDS)


def test_eight_bots_have_eight_voices_and_keep_them_in_the_next_game():
    voices = {}
    for seed in SEEDS:
        s = talkers("Sue", seed=seed)
        skip_to(s, "over")
        for each in s.events(Spoke):
            assert voices.setdefault(each.speaker, each.voice) == each.voice
    assert len(set(voices.values()) - {None}) == 8


def test_what_a_stand_in_said_is_marked_and_what_the_person_said_is_not():
    s = talkers("Sue", "Wes", "Wil")
    skip_to(s, "discussion")
    say(s, "Sue", "suspect", "Ben")
    s.notify(BotTookOver(s.at("Sue")))
    say(s, "Wes", "ask", "Sue")
    s.run_out_of_time()
    s.notify(BotHandedBack(s.at("Sue")))
    say(s, "Sue", "suspect", "Cy")
    own = [each.voice is not None for each in s.events(Spoke) if each.speaker == s.at("Sue")]
    assert own == [False, True, False]


def test_a_bot_answers_a_question_three_seconds_later():
    s = talkers("Sue", "Wes", "Wil")
    skip_to(s, "discussion")
    asked_at = s.context.now
    say(s, "Sue", "ask", "Ben")
    s.run_out_of_time()
    assert s.context.now == asked_at + 3000
    assert [said.kind for said in said_by(s, "Ben")] in (["claim"], ["decline"])


def test_bots_speak_one_at_a_time_and_leave_the_discussion_its_full_length():
    s = talkers("Sue")
    skip_to(s, "discussion")
    ends_at, times = s.view().timer.ends_at, []
    while s.step.kind == "discussion":
        s.run_out_of_time()
        times += [s.context.now] * (len(s.events(Spoke)) - len(times))
    assert 4 <= len(times) <= 12
    assert times == list(range(times[0], times[0] + 5000 * len(times), 5000))
    assert s.context.now == ends_at


def test_bots_are_silent_during_a_pause():
    s = talkers("Sue")
    skip_to(s, "discussion")
    s.notify(PauseChanged(True, by=0))
    assert s.game.deadline(s.state) is None
    s.notify(PauseChanged(False, by=0))
    s.run_out_of_time()
    assert len(s.events(Spoke)) == 1


def test_casual_bots_talk_too_but_a_village_of_them_finds_fewer_wolves(monkeypatch):
    def village_wins(is_casual):
        def temper(seed, seat, players, turn, **_):
            return temperament(
                seed, seat, players, turn, is_casual=is_casual and seat not in (1, 2)
            )

        monkeypatch.setattr(bot_turns, "temperament", temper)
        games = [talkers(seed=str(seed)) for seed in range(150)]
        for s in games:
            skip_to(s, "over")
            assert s.events(Spoke)
        return sum(s.state.village.victory.by == "villagers" for s in games)

    assert village_wins(is_casual=True) < village_wins(is_casual=False)


def test_quiet_bots_say_nothing():
    s = sofa(bots=list(CAST)[1:], **CAST)
    skip_to(s, "over")
    assert s.events(Spoke) == []


def first_day_of(bot, seed, **cards):
    """What the bot says and does while the people around it do the same as ever."""
    cast = CAST | cards
    s = talkers(
        *(name for name in cast if name != bot), cast=cast, seed=seed, reveal_on_death=False
    )
    skip_to(s, "discussion")
    for name, kind, player in ("Di", "suspect", "Eve"), ("Eve", "ask", bot), ("Flo", "vote", "Di"):
        if not {name, player} & set(s.dead):
            say(s, name, kind, player)
    skip_to(s, "beat")
    return s.dead, said_by(s, bot), last_ballots(s)[bot]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bot_decides_the_same_in_worlds_that_its_seat_cannot_tell_apart(seed):
    other_wolves = {"Wes": "villager", "Wil": "villager", "Di": "werewolf", "Eve": "werewolf"}
    assert first_day_of("Ann", seed) == first_day_of("Ann", seed, **other_wolves)
    other_seer = {"Sue": "villager", "Di": "seer"}
    assert first_day_of("Wes", seed) == first_day_of("Wes", seed, **other_seer)


def test_a_bot_decides_otherwise_when_its_seat_can_tell():
    other_mate = {"Wil": "villager", "Di": "werewolf"}
    days = [(first_day_of("Wes", seed), first_day_of("Wes", seed, **other_mate)) for seed in SEEDS]
    assert any(one != other for one, other in days)


def today(game):
    return game.chronicle.said_in(game.village.turn)


def test_with_any_cast_bots_finish_the_game_and_say_nothing_absurd(monkeypatch):
    say, claims, roles = speaking.say, {}, set()

    def checked(game, speaker, statement, context):
        assert speaker.alive
        assert sum(s.speaker == speaker.position for s in today(game)) < MOST_STATEMENTS_A_DAY
        say(game, speaker, statement, context)
        if statement.kind == "claim":
            first = claims.setdefault((game.village.chance.seed, speaker.position), statement.role)
            assert statement.role is first

    monkeypatch.setattr(speaking, "say", checked)
    for seed in range(1000):
        if seed >= 120 and roles == set(Role):  # A new role changes what each seed deals.
            break
        random = Random(seed)
        seats = list(range(random.randint(5, 14)))
        settings = random_house_rules(len(seats), random)
        settings.bots, settings.hunch = "talking", seed % 2 == 0
        game = start.deal(
            "millers-hollow", settings, seats, seats, Context(0, lambda seed=seed: str(seed))
        )
        roles |= set(settings.cast)
        while not game.village.victory:
            flow.close_step(game, Context(0, str))
    assert roles == set(Role)
    assert len(set(claims.values())) > 15

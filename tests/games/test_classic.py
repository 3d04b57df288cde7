from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.games.interface import MoreTime, PauseChanged, SeatRemoved
from parlour.games.werewolf.classic import commands, events
from parlour.games.werewolf.classic.game import Classic
from parlour.games.werewolf.classic.settings import ClassicSettings, plain_rules
from tests.support.classic import DealtClassic
from tests.support.sitting import Sitting

WES, WYN, SAL, IDA, HAL, VAL, VIC, VIV = range(8)
ROLES = ["werewolf", "werewolf", "seer", "witch", "hunter", "villager", "villager", "villager"]
HOUSE_RULES = ClassicSettings(
    confirm_roles=False, hunch=False, everyone_picks=False, pack_chat=True
)
PLAIN = plain_rules(None)


class Table(Sitting):
    def __init__(self, settings, roles=ROLES):
        super().__init__(DealtClassic(roles), settings, len(roles))

    def tries(self, seat, move, *arguments):
        return self.attempt(seat, move(self.state.prompt, *arguments))

    def plays(self, seat, move, *arguments):
        assert self.tries(seat, move, *arguments) is None

    def hunt(self, victim):
        for wolf in self.state.village.wolves():
            self.plays(wolf.position, commands.Vote, victim)

    def night(self, victim):
        self.hunt(victim)
        for seat in SAL, IDA:
            self.tries(seat, commands.Pass)

    def lynch(self, target):
        while self.step == "discussion":
            waiting = set(self.living) - set(self.view().answered)
            self.plays(min(waiting), commands.OpenVote)
        for seat in self.living:
            self.plays(seat, commands.Vote, seat if target is None else target)

    @property
    def step(self):
        return self.view().step

    @property
    def living(self):
        return [seat for seat, player in enumerate(self.view().players) if player.alive]

    @property
    def dead(self):
        return [seat for seat, player in enumerate(self.view().players) if not player.alive]


@pytest.mark.parametrize(("players", "wolves"), [(4, 1), (7, 1), (8, 2), (12, 3), (20, 5)])
def test_a_quarter_of_the_players_are_wolves(players, wolves):
    table = Sitting(Classic(), PLAIN, players)
    dealt = Counter(table.view(seat).me.role for seat in range(players))
    villagers = players - wolves - 3
    assert dealt == Counter(werewolf=wolves, seer=1, witch=1, hunter=1, villager=villagers)


def test_night_waits_until_everyone_has_seen_their_card():
    t = Table(ClassicSettings())
    for seat in range(8):
        assert t.step == "reveal"
        t.plays(seat, commands.ConfirmRole)
    assert t.step == "wolves"


def test_a_split_pack_kills_nobody():
    t = Table(PLAIN)
    t.plays(WES, commands.Vote, VAL)
    t.plays(WYN, commands.Vote, VIC)
    t.plays(SAL, commands.Pass)
    assert t.tries(IDA, commands.Heal) == "not-a-victim"
    t.plays(IDA, commands.Pass)
    assert (t.step, t.dead) == ("discussion", [])


def test_the_witch_can_use_both_potions_in_one_night():
    t = Table(PLAIN)
    t.hunt(VAL)
    t.plays(SAL, commands.Inspect, WES)
    t.plays(IDA, commands.Heal, VAL, True)
    assert t.step == "witch"
    t.plays(IDA, commands.Poison, WES)
    assert t.dead == [WES]
    assert t.events(events.DawnBroke)[0].saved
    assert t.view(SAL).me.visions[0].role == "werewolf"


def test_a_heal_undone_by_the_poison_is_not_announced():
    t = Table(PLAIN)
    t.hunt(VAL)
    t.plays(SAL, commands.Pass)
    t.plays(IDA, commands.Heal, VAL, True)
    t.plays(IDA, commands.Poison, VAL)
    (dawn,) = t.events(events.DawnBroke)
    assert (dawn.saved, [death.cause for death in dawn.deaths]) == (False, ["witch"])


def test_a_shot_voids_the_votes_by_and_for_its_target():
    t = Table(PLAIN)
    t.night(HAL)
    t.plays(SAL, commands.OpenVote)
    for voter, target in (SAL, WES), (WES, IDA), (VAL, IDA):
        t.plays(voter, commands.Vote, target)
    t.plays(HAL, commands.Shoot, WES)
    assert (t.step, t.view().answered) == ("vote", [VAL])
    assert t.tries(HAL, commands.Shoot, WYN) == "no-shot"


def test_a_shot_that_ends_the_game_leaves_the_victim_alive():
    t = Table(PLAIN)
    t.night(HAL)
    t.lynch(WYN)
    t.hunt(VAL)
    t.plays(HAL, commands.Shoot, WES)
    assert (t.view().victory.by, t.dead) == ("villagers", [WES, WYN, HAL])


def four_players_lynch_the_hunter(settings):
    t = Table(settings, ["villager", "werewolf", "seer", "witch", "hunter"])
    t.night(0)
    t.lynch(None)
    t.night(SAL)
    t.lynch(HAL)
    return t


def test_plain_rules_do_not_wait_for_the_hunter():
    assert four_players_lynch_the_hunter(PLAIN).view().victory.by == "werewolves"


def test_the_house_rule_lets_the_hunter_turn_the_game():
    t = four_players_lynch_the_hunter(HOUSE_RULES)
    assert (t.step, t.view().victory) == ("shot", None)
    t.plays(HAL, commands.Shoot, WYN)
    assert t.view().victory.by == "villagers"


def test_a_hunter_who_stays_silent_loses_his_shot():
    t = four_players_lynch_the_hunter(HOUSE_RULES)
    t.run_out_of_time()
    assert t.view().victory.by == "werewolves"


def test_deadlines_count_the_votes_cast_so_far():
    t = Table(HOUSE_RULES)
    t.plays(WES, commands.Vote, VAL)
    for step in "wolves", "seer", "witch", "discussion":
        assert t.step == step
        t.run_out_of_time()
    t.plays(SAL, commands.Vote, WES)
    t.plays(IDA, commands.Vote, None)
    t.run_out_of_time()
    assert (t.step, t.dead) == ("wolves", [WES, VAL])


def test_only_the_house_rules_allow_abstaining():
    t = Table(PLAIN)
    t.night(VAL)
    t.plays(SAL, commands.OpenVote)
    assert t.tries(SAL, commands.Vote, None) == "targets-required"


def test_a_game_that_nobody_plays_pauses_itself_until_somebody_does():
    t = Table(HOUSE_RULES)
    for _ in range(8):
        t.run_out_of_time()
    assert (t.view().timer.paused, t.game.deadline(t.state)) == ("idle", None)
    t.plays(VAL, commands.OpenVote)
    assert t.game.deadline(t.state) == t.context.now + 180_000


def test_the_dead_cannot_advise_anyone_who_can_still_act():
    t = Table(HOUSE_RULES)
    t.night(HAL)
    assert "dead" not in t.game.audiences(t.state, HAL)
    assert t.events(events.DawnBroke)[0].deaths == [events.Fallen(HAL, "hunter", None)]
    t.plays(HAL, commands.Shoot, WES)
    assert "dead" in t.game.audiences(t.state, HAL)
    t.lynch(None)
    assert (t.step, t.view(WES).me.channels) == ("wolves", ["dead"])


def test_a_pause_stops_the_clock_and_the_moves():
    t = Table(HOUSE_RULES)
    t.context.now = 5_000
    t.notify(PauseChanged(True, WES))
    assert t.tries(WES, commands.Vote, VAL) == "paused"
    t.notify(MoreTime(30_000))
    t.context.now = 100_000
    t.notify(PauseChanged(False, WES))
    assert t.game.deadline(t.state) == 170_000


def test_a_tap_from_an_earlier_step_is_refused():
    t = Table(PLAIN)
    late = commands.Vote(t.state.prompt, VIC)
    t.night(VAL)
    t.plays(SAL, commands.OpenVote)
    assert t.attempt(WES, late) == "stale-prompt"


def test_the_game_goes_on_when_the_player_it_waits_for_leaves():
    t = Table(HOUSE_RULES)
    t.plays(WES, commands.Vote, HAL)
    for leaver, step in (WYN, "seer"), (SAL, "witch"), (IDA, "shot"), (HAL, "discussion"):
        t.notify(SeatRemoved(leaver))
        assert t.step == step
    t.notify(SeatRemoved(WES))
    assert t.view().victory.by == "villagers"


def test_every_accepted_move_is_recorded_and_no_refused_one():
    t = Table(PLAIN)
    t.hunt(VAL)
    assert t.tries(SAL, commands.Inspect, 99) == "not-targetable"
    t.plays(SAL, commands.Inspect, WES)
    record = [(m.turn, m.step, m.actor, m.move, m.target) for m in t.events(events.MoveMade)]
    assert record == [
        (1, "wolves", WES, "hunt", VAL),
        (1, "wolves", WYN, "hunt", VAL),
        (1, "seer", SAL, "inspect", WES),
    ]


def chats(t, seat):
    """Those read, and those written."""
    view = t.view(seat)
    read = view.me.readable_channels if view.me else view.public_channels
    assert set(read) == t.game.audiences(t.state, seat)
    return read, view.me.channels if view.me else []


def test_by_default_anyone_reads_the_day_chat_at_any_time():
    t = Table(HOUSE_RULES)
    assert chats(t, VAL) == chats(t, None) == (["day"], [])
    assert chats(t, WES) == (["day", "wolves"], ["wolves"])
    t.night(VAL)
    assert chats(t, VAL) == (["day", "dead"], ["dead"])
    assert chats(t, WES) == (["day", "wolves"], ["day"])
    assert chats(t, None) == (["day"], [])


def test_by_the_plain_rules_only_the_living_read_the_day_chat_and_only_by_day():
    t = Table(PLAIN)
    assert chats(t, VIC) == ([], [])
    t.night(VAL)
    assert chats(t, VIC) == (["day"], ["day"])
    assert chats(t, VAL) == chats(t, None) == ([], [])


def test_in_one_room_every_role_has_the_same_chats_at_night():
    t = Table(replace(HOUSE_RULES, pack_chat=False))
    assert [chats(t, seat) for seat in range(len(ROLES))] == [(["day"], [])] * len(ROLES)

"""Nothing changes behind a game master's back."""

from collections import Counter
from random import Random

import pytest

from parlour.games.ballots import Tally
from parlour.games.interface import Refusal
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.corrections import (
    ChangeRole,
    KillPlayer,
    Revive,
    SetMark,
    SwapCards,
    TakeOut,
)
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.terms import MarkName, Role, Side
from parlour.games.werewolf.engine.village import OwnRole
from parlour.games.werewolf.master import commands
from parlour.games.werewolf.master.settings import MasterSettings
from parlour.rooms.core.codec import encode
from tests.kits import KITS
from tests.support.mastering import MastersTable, decision_with_the_poll, random_correction
from tests.support.world import World

VILLAGERS = ["villager"] * 5
KIT = KITS["game-master"]


def dead(table):
    return [player.position for player in table.players if not player.alive]


def test_a_witch_who_leaves_after_dawn_does_not_change_the_night():
    t = MastersTable("werewolf", "witch", *VILLAGERS)
    t.pick(2)
    t.order(commands.Decide, Decision([Target(2, heal=True), Target(3, poison=True)]))
    t.remove(1)
    assert (dead(t), t.call) == ([3], "vote")
    t.undo()
    assert (dead(t), t.call, t.console.leavers) == ([], "brew", [1])
    t.order(commands.Amend, TakeOut(1), True)
    assert [death.player for death in t.console.forecast.outcome.deaths] == [1, 2]
    assert dead(t) == []


@pytest.mark.parametrize("is_taken_out", [False, True])
def test_a_lover_who_is_sheriff_comes_back_with_love_and_badge(is_taken_out):
    t = MastersTable("werewolf", "cupid", *VILLAGERS)
    t.pick(2, 3)
    t.amend(SetMark(2, MarkName.SHERIFF, True))
    (t.take_out if is_taken_out else t.remove)(2)
    t.amend(Revive(2))
    assert ({mark.name for mark in t.players[2].marks}, 2 in t.seats) == (
        {"in-love", "sheriff"},
        True,
    )
    t.amend(KillPlayer(3))
    assert dead(t) == [2, 3]


def test_a_sheriff_who_comes_back_leaves_the_badge_with_a_successor():
    t = MastersTable("werewolf", *VILLAGERS)
    t.amend(SetMark(2, MarkName.SHERIFF, True))
    t.take_out(2)
    t.amend(SetMark(3, MarkName.SHERIFF, True))
    t.amend(Revive(2))
    assert [player.position for player in t.players if player.has(MarkName.SHERIFF)] == [3]


def voting():
    t = MastersTable("werewolf", "werewolf", *VILLAGERS)
    t.skip()
    t.order(commands.OpenPoll)
    for voter, candidate in (0, 2), (1, 3), (2, 0), (4, 0):
        t.order(commands.EnterBallot, voter, candidate)
    return t


def test_a_departure_drops_only_the_ballots_by_and_for_the_leaver():
    t = voting()
    cast, question = dict(t.console.poll.ballots), t.console.question
    t.take_out(2)
    assert (t.console.poll.ballots, t.console.question) == ({1: 3, 4: 0}, question)
    assert t.view(4).ballot.candidate == 0
    t.undo()
    assert t.console.poll.ballots == cast


def test_an_undone_vote_has_its_ballots_hands_and_accused_again():
    t = voting()
    t.order(commands.NameAccused, [0, 2, 3])
    cast = dict(t.console.poll.ballots)
    t.order(commands.NoteHands, [3, None, 3])
    t.order(commands.Decide, Decision(totals=[Tally(3, 2)], spare_hands=1))
    t.skip()
    t.undo(2)
    poll = t.console.poll
    assert (poll.ballots, poll.hands) == (cast, [3, None, 3])
    assert (t.view(4).accused, t.view(4).ballot.candidate) == ([0, 2, 3], 0)


def test_an_undo_to_the_middle_of_a_vote_has_all_that_was_entered_for_it():
    t = voting()
    t.take_out(6)
    t.order(commands.EnterBallot, 5, 0)
    t.order(commands.NoteHands, [1])
    t.vote({0: 3})
    t.undo(2)
    assert (len(t.console.poll.ballots), t.console.poll.hands) == (5, [1])


@pytest.mark.parametrize(("is_back_at_night", "died"), [(True, [2]), (False, [])])
def test_a_victim_who_is_taken_out_comes_back_to_the_bite_only_that_night(is_back_at_night, died):
    t = MastersTable("werewolf", "witch", *VILLAGERS)
    t.pick(2)
    t.take_out(2)
    t.skip(not is_back_at_night)
    t.amend(Revive(2))
    t.skip(1 if is_back_at_night else 3)
    assert dead(t) == died


def test_a_role_that_is_taken_out_in_the_open_is_not_called_again():
    t = MastersTable("werewolf", "witch", *VILLAGERS)
    t.pick(2)
    t.order(commands.Amend, TakeOut(1), True)
    assert t.console.forecast.dummies == []


def test_an_undo_past_a_mended_card_leaves_it_mended_until_that_is_undone_itself():
    t = MastersTable("werewolf", "seer", *VILLAGERS)
    t.pick(0)
    t.amend(SwapCards(1, 2))
    t.pick(4)
    t.order(commands.Undo, 3, True)
    assert [o.correction for o in t.console.undo_forecast.mended_again] == [SwapCards(1, 2)]
    t.undo(3)
    assert (t.call, t.console.offer.actors, dead(t)) == ("look", [2], [])
    t.undo()
    assert t.console.offer.actors == [1]


def test_the_last_wolfs_leaving_ends_nothing():
    t = MastersTable("werewolf", *VILLAGERS)
    t.remove(0)
    t.order(commands.Amend, TakeOut(0), True)
    assert (t.is_over, t.console.forecast.victory.by) == (False, "villagers")


def test_a_mended_card_tells_of_no_change_of_sides():
    t = MastersTable("werewolf", *VILLAGERS)
    t.amend(ChangeRole(2, Role.WEREWOLF))
    assert (t.view(2).me.role, t.view(2).me.clues) == ("werewolf", [])


def test_each_own_role_is_announced_by_its_name():
    vet, nun = (OwnRole(name, wakes="every-night", place="last") for name in ("Vet", "Nun"))
    t = MastersTable("werewolf", vet, nun, *VILLAGERS)
    assert t.console.next.own_role == vet
    t.skip()
    assert (t.console.offer.own_role, t.console.next.own_role) == (vet, nun)


@pytest.mark.parametrize("name", ["Seer", " SEER", "Big bad wolf", "vet "])
def test_an_own_role_cannot_have_another_roles_name(name):
    settings = MasterSettings(own_roles=[OwnRole("Vet"), OwnRole(name)])
    assert [found.code for found in setup.problems(settings, range(8))] == [
        "own-roles-share-a-name"
    ]


@pytest.mark.parametrize("casting", ["simple", "suggested", "random"])
@pytest.mark.parametrize("players", [5, 6, 9, 14, 40])
def test_own_roles_join_every_cast(casting, players):
    own = [OwnRole("Vet", count=3), OwnRole("Alpha", Side.WEREWOLVES)]
    settings = MasterSettings(casting, own_roles=own)
    assert setup.problems(settings, range(players)) == []
    world = World(KIT.new_game(), settings, players + 1)
    world.move(0, commands.Deal(world.state.prompt))
    dealt = [player.own_role and player.own_role.name for player in world.state.village.players]
    assert Counter(dealt) == {"Vet": 3, "Alpha": 1, None: players - 4}


class Walk(World):
    """The master's `picture` of the players is kept up only from what the previews have said."""

    def __init__(self, seed):
        self.random = Random(seed)
        people = self.random.randint(6, 14)
        settings = KIT.settings(range(people), self.random)
        super().__init__(KIT.new_game(), settings, people, seed=str(seed), reloads=True)
        self.order(commands.Deal)
        self.picture = self.truth()

    @property
    def console(self):
        return self.view(0).console

    def order(self, move, *fields):
        self.move(0, move(self.state.prompt, *fields))

    def truth(self):
        return [
            {
                "alive": player.alive,
                "card": (player.role, player.own_role),
                "side": player.side,
                "marks": {mark.name for mark in player.marks},
            }
            for player in self.state.village.players
        ]

    def previewed(self, preview, commit):
        before = encode(self.state.village), len(self.log)
        self.order(*preview)
        assert (encode(self.state.village), len(self.log)) == before
        is_undo = commit[0] is commands.Undo
        said = self.console.undo_forecast if is_undo else self.console.forecast
        for change in said.changes:
            seen = self.picture[change.player]
            seen["alive"] = seen["alive"] if change.alive is None else change.alive
            seen["card"] = (change.role, change.own_role) if change.role else seen["card"]
            seen["side"] = change.side or seen["side"]
            seen["marks"] = seen["marks"].union(change.gets).difference(change.loses)
        self.order(*commit)
        offer = self.console.offer
        assert self.state.village.victory == said.victory
        assert (offer and offer.call) == (said.next and said.next.call)

    def play(self):
        decision = decision_with_the_poll(self.console, self.random)
        self.previewed((commands.Propose, decision), (commands.Decide, decision))

    def amend(self, correction):
        self.previewed((commands.Amend, correction, True), (commands.Amend, correction))

    def correct(self):
        self.amend(random_correction(self.console, self.random))

    def undo(self):
        if made := sum(bool(entry.checkpoint) for entry in self.log):
            steps = self.random.randint(1, min(made, 4))
            self.previewed((commands.Undo, steps, True), (commands.Undo, steps))

    def enter_a_ballot(self):
        if (offer := self.console.offer).form == "ballots":
            voter = self.random.choice(offer.voters)
            others = [target for target in offer.targets if target != voter]
            self.order(commands.EnterBallot, voter, self.random.choice([*others, None]))

    def leave(self):
        if self.seats[1:]:
            self.remove(self.random.choice(self.seats[1:]))

    def take_out(self):
        for leaver in self.console.leavers[:1]:
            self.amend(TakeOut(leaver))

    def return_to_the_room(self):
        for seat in self.state.gone[:1]:
            self.come_back(seat)

    def leave_and_come_straight_back(self):
        for seat in self.seats[1:2]:
            before = self.stored
            self.remove(seat)
            self.come_back(seat)
            assert self.stored == before


@pytest.mark.parametrize("seeds", [range(start, start + 30) for start in (0, 30)], ids=str)
def test_the_game_is_always_what_the_previews_have_said(seeds):
    for seed in seeds:
        walk = Walk(seed)
        mending = [walk.correct, walk.undo]
        moving = [walk.leave, walk.take_out, walk.return_to_the_room]
        anything = [*[walk.play] * 6, *mending * 2, *moving, walk.enter_a_ballot]
        for _ in range(80):
            steps = mending if walk.is_over else [*anything, walk.leave_and_come_straight_back]
            walk.random.choice(steps)()
            assert walk.picture == walk.truth(), seed
            KIT.check_state(walk)


def test_a_preview_of_too_long_an_undo_is_refused():
    with pytest.raises(Refusal, match="nothing-to-undo"):
        MastersTable("werewolf", *VILLAGERS).order(commands.Undo, 1, True)

"""Each award's words, checked against a reading of the game's events that knows no award code."""

from collections import Counter
from random import Random

import pytest

from parlour.games.werewolf.engine.corrections import Revive
from parlour.games.werewolf.engine.plays import Outcome
from tests.kits.game_master import GameMasterKit
from tests.kits.timed import ClassicKit, MillersHollowKit
from tests.support.clumsy import play_out
from tests.support.world import World

KITS = [MillersHollowKit("together"), ClassicKit("called"), GameMasterKit()]
MOMENTS = ["play", "dawn", "dusk"]
NEVER = (float("inf"), 0)


class Reading:
    def __init__(self, story, view):
        self.players, self.wolves = range(len(view.square.players)), set(view.square.wolves)
        self.bets = Counter({s.player: s.right for s in getattr(view, "bet_scores", [])})
        self.votes, self.hits, self.escapes, self.faced = (Counter() for _ in range(4))
        self.died, self.left = {}, set()
        plays = [event for event in story if isinstance(event, Outcome)]
        for at, play in enumerate(plays):
            if play.tallies and play.call != "elect":
                pack = self.wolves - {player for later in plays[at:] for player in later.turned}
                # A wolf whose card the servant takes is no wolf by the end.
                burials = [later for later in plays[at:] if later.call == "bury" and later.turned]
                pack |= {target.player for each in burials for target in each.decision.targets}
                self.faced.update(player for player in self.players if player not in self.died)
                self.votes.update({tally.candidate: tally.votes for tally in play.tallies})
                ballots = play.decision.ballots
                self.hits.update(
                    b.voter for b in ballots if b.candidate in pack and b.voter not in pack
                )
            if isinstance(play.correction, Revive):
                del self.died[play.correction.player]
            self.died |= {d.player: (at, MOMENTS.index(d.when)) for d in play.deaths}
            self.left |= {d.player for d in play.deaths if d.cause == "left"}
            self.escapes.update(r.player for r in play.rescued if r.player not in self.died)

    def deserving(self):
        """For each title, all of whom its words are true, each with the number that it names."""

        def most(counts, among):
            top = max((counts[player] for player in among), default=0)
            return {player: top for player in among if top and counts[player] == top}

        def extreme(pick, among):
            end = pick((self.died.get(player, NEVER) for player in among), default=None)
            return {player: None for player in among if self.died.get(player, NEVER) == end}

        everyone = set(self.players)
        return {
            "detective": most(self.bets, everyone),
            "liar": extreme(max, self.wolves),
            "wronged": most(self.votes, everyone - self.wolves),
            "sharp-eye": most(self.hits, everyone),
            "lucky": most(self.escapes, everyone),
            "first-out": extreme(min, self.died.keys() - self.left),
            "survivor": most(self.votes, everyone - self.died.keys()),
            "unsuspected": {p: None for p in everyone if self.faced[p] and not self.votes[p]},
        }


def finished(kit, seed):
    random = Random(seed)
    people = random.randint(5, 13)
    world = World(kit.new_game(), kit.settings(range(people), random), people, seed=str(seed))
    if seed % 4 == 0:
        world.remove(people - 1)
    play_out(kit, world, random)
    return world


@pytest.mark.slow
@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.name)
def test_every_award_is_true(kit):
    given = Counter()
    for seed in range(150):
        world = finished(kit, seed)
        view = world.view(None)
        if not (view.square and view.square.victory):
            continue
        reading = Reading(world.story, view)
        deserving = reading.deserving()
        for award in view.awards:
            assert award.player in deserving[award.title].keys() - reading.left, (seed, award)
            assert deserving[award.title][award.player] in (None, award.count), (seed, award)
        titles = [award.title for award in view.awards]
        earned = [title for title, who in deserving.items() if who and not reading.left & set(who)]
        assert min(3, len(earned)) <= len(set(titles)) == len(titles) <= 5, seed
        given.update(titles)
    assert given.keys() >= deserving.keys() - {"detective"}

"""However a game goes, its result agrees with a count that is kept from the moves alone."""

from collections import Counter
from itertools import count

from hypothesis import event, given, settings
from hypothesis import strategies as st

from parlour.games.interface import MoreTime, SeatAdded, SeatRemoved, TimeUp
from parlour.games.taboo import commands
from tests.support.taboo import TabooTable

HOST = 0
MISHAPS = [
    *("close_a_page", "close_a_teams_pages", "come_back", "leave", "take_a_team_home"),
    *("arrive", "arrive_without_a_phone", "skip_the_step", "add_time", "pause", "correct"),
]


class Evening:
    """Plays a game, and counts each team's points, turns and time as an onlooker would."""

    def __init__(self, table, random):
        self.t, self.random = table, random
        self.cards = {}
        self.turns, self.time = Counter(), Counter()
        self._new_seats = count(100)

    def points(self, team):
        return sum(
            result == ("completed" if team == in_play else "discarded")
            for in_play, result in self.cards.values()
        )

    def play(self, mishaps, trouble):
        for _ in range(2000):
            if self.t.stage == "over":
                return
            is_trouble = mishaps and self.random.random() < trouble
            getattr(self, self.random.choice(mishaps) if is_trouble else "go_on")()
        raise AssertionError("The game does not end")

    def go_on(self):
        t, view = self.t, self.t.view()
        if view.pause:
            t.do(HOST, commands.ResumeGame())
        elif view.stage == "review":
            t.do(HOST, commands.EndReview(view.turn))
        elif view.stage == "playing":
            self._play_a_card(view)
        elif t.deadline:
            t.run_out_of_time()
        else:
            t.do(HOST if view.lenders else view.giver, commands.Kickoff(view.turn))
            self.turns[view.team] += 1

    def _play_a_card(self, view):
        t, thinking = self.t, self.random.choice([0, 2, 5, 10, 25]) * 1000
        thinking = min(thinking, t.deadline - t.context.now)
        self.time[view.team] += thinking
        t.context.now += thinking
        if t.context.now == t.deadline:
            t.run_out_of_time()
            return
        is_guessed = self.random.random() < 0.7
        move = commands.Complete if is_guessed else commands.Discard
        t.do(t.state.turn.phone, move(view.turn, view.word))
        if is_guessed or not t.state.settings.free_skips:
            self.cards[view.turn, view.word] = view.team, "completed" if is_guessed else "discarded"

    def correct(self):
        if (view := self.t.view()).stage == "review":
            word = self.random.randint(1, view.word)
            result = self.random.choice(["completed", "discarded", "timed-out"])
            self.t.do(HOST, commands.Correct(view.turn, word, result))
            self.cards[view.turn, word] = view.team, result

    def close_a_page(self):
        self.t.drop(*self._a_team()[:1])

    def close_a_teams_pages(self):
        self.t.drop(*self._a_team())

    def come_back(self):
        self.t.connect(*self._a_team())

    def leave(self):
        self._remove(self._a_team()[:1])

    def take_a_team_home(self):
        self._remove(self._a_team())

    def arrive(self):
        self.t.arrive(next(self._new_seats))

    def arrive_without_a_phone(self):
        self.t.notify(SeatAdded(next(self._new_seats), has_phone=False))

    def skip_the_step(self):
        self.t.notify(TimeUp())

    def add_time(self):
        self.t.notify(MoreTime(30_000, is_from_host=True))

    def pause(self):
        self.t.attempt(HOST, commands.PauseGame())
        self.t.wait(100 * (self.t.deadline is None))

    def _a_team(self):
        seats = self.random.choice(self.t.view().teams).seats
        return self.random.sample(seats, len(seats))

    def _remove(self, seats):
        for seat in seats:
            if self.t.stage != "over":
                self.t.notify(SeatRemoved(seat))


@settings(max_examples=1000, deadline=None, derandomize=True)
@given(
    teams=st.integers(2, 4),
    spare_players=st.integers(0, 3),
    cards=st.integers(1, 70),
    rules=st.fixed_dictionaries(
        {
            "turns_each": st.integers(1, 2),
            "equal_turns": st.sampled_from([True, True, True, False]),
            "free_skips": st.booleans(),
            "reviews_turns": st.booleans(),
            "pauses_for_giver": st.booleans(),
        }
    ),
    mishaps=st.lists(st.sampled_from(MISHAPS), unique=True),
    trouble=st.sampled_from([0.03, 0.1, 0.3]),
    random=st.randoms(use_true_random=True),
)
def test_a_team_with_more_points_from_no_more_turns_and_no_more_time_never_loses(
    teams, spare_players, cards, rules, mishaps, trouble, random
):
    players, seed = 1 + 2 * teams + spare_players, str(random.random())
    t = TabooTable(players, cards, seed, teams=teams, turn_seconds=30, host_plays=False, **rules)
    evening = Evening(t, random)
    evening.play(mishaps, trouble)

    view, numbers = t.view(), range(1, teams + 1)
    points, turns, time = {n: evening.points(n) for n in numbers}, evening.turns, evening.time
    top_scorers = [n for n in numbers if points[n] == max(points.values())]
    event(f"cards left: {bool(view.cards_left)}, top score wins: {view.winners == top_scorers}")
    assert [team.score for team in view.teams] == list(points.values())
    assert view.winners
    assert view.winners == top_scorers or not view.cards_left
    for winner in view.winners:
        for n in numbers:
            had_no_more = turns[n] <= turns[winner] and time[n] <= time[winner]
            assert not (points[n] > points[winner] and had_no_more)

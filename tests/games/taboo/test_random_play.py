from itertools import count
from random import Random

import msgspec
import pytest

from parlour.games.interface import SeatRemoved
from parlour.games.taboo import commands
from parlour.games.taboo.events import CardResolved
from tests.support.taboo import TabooTable

HOUSE_RULES = ["equal_turns", "reviews_turns", "pauses_for_giver", "enters_between_turns"]


def do_anything(t, random, new_seats):
    turn, word = t.card
    seat, roll = random.choice(t.state.players).seat, random.random()
    if roll < 0.02:
        t.notify(SeatRemoved(seat))
    elif roll < 0.04:
        t.arrive(next(new_seats))
    elif roll < 0.2:
        random.choice([t.drop, t.connect, t.connect])(seat)
    elif roll < 0.3 and t.deadline:
        t.run_out_of_time()
    else:
        result = random.choice(["completed", "discarded", "timed-out"])
        moves = [
            commands.Kickoff(turn),
            commands.Complete(turn, word),
            commands.Discard(turn, word),
            commands.Buzz(turn, word),
            commands.ClearBuzz(turn, word, seat),
            commands.Correct(turn, random.randint(0, word), result),
            commands.EndReview(turn),
            commands.PauseGame(),
            commands.ResumeGame(),
        ]
        t.attempt(random.choice([seat, t.giver]), random.choice(moves))


@pytest.mark.parametrize("seed", range(30))
def test_random_play_ends_adds_up_and_never_shows_a_guesser_the_card(seed):
    random, new_seats = Random(seed), count(100)
    teams = random.randint(1, 4)
    rules = {rule: random.random() < 0.7 for rule in HOUSE_RULES}
    t = TabooTable(teams * 2 + random.randint(0, 2), 20, str(seed), teams=teams, **rules)
    for _ in range(5000):
        if t.stage == "over":
            break
        do_anything(t, random, new_seats)
        if card := t.state.turn.card:
            for seat in {None, *t.state.roster(t.team).seats} - {t.giver}:
                seen = msgspec.json.encode(t.view(seat)).decode()
                assert not any(word in seen for word in [card.secret, *card.disallowed])
    assert t.stage == "over"
    rulings = {(event.turn, event.word): event.scorers for event in t.events(CardResolved)}
    points = [team for scorers in rulings.values() for team in scorers]
    assert t.state.scores == [points.count(team) for team in t.state.teams]

"""What the cards and the scores say in a game without a game master."""

from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_the_scores_leave_out_a_mixed_couple():
    s = sofa(Wes="werewolf", Cal="cupid", lovers_win_only_together=True, **FOLK)
    s.play(Cal=("Ann", "Wes"))
    assert [note.topic for note in s.me("Ann").card.notes] == ["lovers-win-only-together"]
    s.skip_to("ballot")
    s.play(Ben="Wes")
    assert s.named(s.game.summary(s.state).winners) == ["Cal", "Ben", "Cy", "Di"]

from parlour.games.werewolf.terms import MarkName
from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_only_a_living_bear_tamer_growls():
    t = table(Wes="werewolf", Bo="bear-tamer", **FOLK)
    t.pack.eats("Ann")
    assert t.marked("growls") == ["Bo"]
    t.village.condemns("Bo")
    t.pack.eats("Ben")
    assert not t["Bo"].has(MarkName.GROWLS)

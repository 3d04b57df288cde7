"""The page has words for the refusals of a room. Those of a game are in `test_every_game.py`."""

from parlour.games.decks.files.limits import MAX_DECK_BYTES
from tests.kits import KITS
from tests.support.refusals import ROOT, codes_in, without_a_sentence

ONLY_IN_OTHER_PROTOCOLS = {"owner-is-playing"}


def test_every_refusal_of_a_room_has_a_sentence():
    codes = codes_in(
        "rooms/**/*.py",
        "api/live/**/*.py",
        "people/**/*.py",
        "games/*.py",
        "games/decks/*.py",
    )
    assert {"room-full", "nothing-to-undo"} <= codes
    assert without_a_sentence(codes - ONLY_IN_OTHER_PROTOCOLS) == set()


def test_the_search_finds_codes_however_the_source_gives_them():
    raised, chosen, returned, passed = "not-started", "paused", "not-in-the-tie", "cannot-eat-self"
    assert {raised, chosen, returned, passed, "no-servant"} <= codes_in("games/**/*.py")
    assert "deck-no-words" in KITS["taboo"].other_refusals
    assert without_a_sentence({raised, "never-heard-of"}) == {"never-heard-of"}


def test_the_page_states_the_size_limit_that_the_server_enforces():
    form = (ROOT / "web/src/games/parts/decks/OwnDeck.tsx").read_text("utf-8")
    assert f"const MAX_DECK_MB = {MAX_DECK_BYTES // 2**20};" in form

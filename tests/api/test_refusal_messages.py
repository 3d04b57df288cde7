"""The page has words for every refusal that it can meet."""

import re
from pathlib import Path

from parlour.games.taboo.deck_files.errors import CAUSES
from parlour.games.taboo.deck_files.limits import MAX_DECK_BYTES

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src/parlour"
CATALOGUE = list(ROOT.glob("web/src/**/messages/en/refusals.ts"))
ROLE_ENTRIES = list(ROOT.glob("web/src/games/werewolf/messages/en/roles/*.ts"))

RAISED = re.compile(r'Refusal\(\s*"([a-z0-9-]+)"')
# A role objects to a target by returning a code.
OBJECTED = re.compile(r'(?:return|else|not_the\([\w.]+,) "([a-z]+(?:-[a-z]+)+)"')
# The refusals in a role's entry: their first line, and the lines indented under it.
ROLE_REFUSALS = re.compile(r"^    refusals: \{(.*\n(?:     .*\n)*)", re.MULTILINE)
ONLY_IN_OTHER_PROTOCOLS = {"owner-is-playing"}


def found(pattern: re.Pattern[str], *globs: str) -> set[str]:
    files = [file for glob in globs for file in SOURCE.glob(glob)]
    return {code for file in files for code in pattern.findall(file.read_text("utf-8"))}


def test_every_refusal_has_a_message() -> None:
    codes = found(RAISED, "games/werewolf/**/*.py", "rooms/*.py", "api/live/*.py")
    codes |= found(OBJECTED, "games/werewolf/*.py", "games/werewolf/roles/*.py")
    codes |= (
        found(RAISED, "games/taboo/**/*.py") | found(OBJECTED, "games/taboo/*.py") | set(CAUSES)
    )
    assert {
        "room-full",
        "not-started",
        "deck-no-words",
        "cannot-eat-self",
        "not-in-the-tie",
    } <= codes
    messages = "".join(file.read_text("utf-8") for file in CATALOGUE)
    for file in ROLE_ENTRIES:
        messages += "".join(ROLE_REFUSALS.findall(file.read_text("utf-8")))
    worded = set(re.findall(r'^ +"([a-z0-9-]+)":', messages, re.MULTILINE))
    assert codes - ONLY_IN_OTHER_PROTOCOLS - worded == set()


def test_the_page_states_the_size_limit_that_the_server_enforces() -> None:
    form = (ROOT / "web/src/games/taboo/setup/OwnDeck.tsx").read_text("utf-8")
    assert f"const MAX_DECK_KIB = {MAX_DECK_BYTES // 1024};" in form

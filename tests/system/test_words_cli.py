import json

import pytest
from click.testing import CliRunner

from parlour.cli import main


def words(*arguments, **env):
    return CliRunner().invoke(main, ["words", *map(str, arguments)], env=env)


@pytest.fixture
def folder(tmp_path):
    for name, text in {
        "office": "enabled: true\nwords:\n  007: [spy, no]",
        "kids.CSV": "kite,wind\nKite,string\nsun,hot",
        "off.yml": "enabled: false\nwords:\n  kite: [wind]",
        ".hidden.csv": "kite,wind",
        "broken.txt": "kite,wind\nsurprise,<b>",
        "<b>.csv": "kite,wind",
    }.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_folder_adds_and_replaces_decks(folder):
    counts = json.loads(words("list", "--json", PARLOUR_WORDS=str(folder)).stdout)
    assert (counts["office"], counts["kids"]) == (1, 2)
    assert counts["everyday"] >= 300
    assert not counts.keys() & {"off", ".hidden", "broken", "<b>"}


def test_a_skipped_file_is_logged_without_its_cards(folder, caplog):
    words("list", "--words", folder)
    bad_name, broken, off = (r.message for r in caplog.records if r.levelname == "WARNING")
    assert off.endswith("off.yml, line 1: The deck does not say `enabled: true`.")
    assert "<b>.csv" in bad_name
    assert broken == f"Skipped {folder / 'broken.txt'}, line 2: A word cannot contain < or >."


def test_a_deck_is_shown_by_name_or_by_file(folder):
    shown = words("show", "office", "--words", folder, "--json")
    assert json.loads(shown.stdout) == [{"secret": "007", "disallowed": ["spy", "no"]}]
    assert words("show", folder / "office").stdout == "007: spy, no\n"
    assert len(words("show", "expert").stdout.splitlines()) >= 300


def test_an_unreadable_deck_gets_file_line_and_cause(folder):
    shown = words("show", "broken", "--words", folder, "--json")
    assert (shown.exit_code, shown.stdout) == (1, "")
    assert "broken.txt, line 2: A word cannot contain < or >." in shown.stderr
    assert words("show", "missing").exit_code == 1


def test_every_bad_line_and_repeat_is_named(tmp_path):
    file = tmp_path / "deck.csv"
    file.write_text("kite,wind\nsun,<b>\nKite,fly\n,salt")
    shown = words("show", file)
    assert (shown.exit_code, shown.stdout) == (1, "")
    assert f"{file}, line 2: A word cannot contain < or >." in shown.stderr
    assert f"{file}, line 3: Dropped Kite, which repeats line 1." in shown.stderr
    assert f"{file}, line 4: The card has no secret word." in shown.stderr


def test_a_doubt_comes_with_the_options_that_settle_it(tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text("kite: wind-string\nsun: hot-sky")
    asked = words("show", file)
    options = asked.stderr.splitlines()[-1].split()
    assert (asked.exit_code, options[-1]) == (1, "--hyphens")
    assert words("show", file, *options).stdout == "kite: wind, string\nsun: hot, sky\n"
    assert words("show", file, "--no-hyphens").stdout == "kite: wind-string\nsun: hot-sky\n"
    assert words("show", file, "--forbidden-columns", "x").exit_code == 2


def test_what_is_left_out_is_named_and_a_category_is_printed(tmp_path):
    file = tmp_path / "deck.csv"
    file.write_text("Our deck\nword,category,note\ncat,Animals,by Ann\nkite,,")
    shown = words("show", file, "--json")
    cat = {"secret": "cat", "disallowed": [], "category": "Animals"}
    assert json.loads(shown.stdout) == [cat, {"secret": "kite", "disallowed": []}]
    assert [line.split("Left out: ")[1] for line in shown.stderr.splitlines()] == [
        "'Our deck'",
        "'word, category, note'",
        "'by Ann'",
    ]


def test_a_folder_takes_json_and_markdown(tmp_path):
    (tmp_path / "one.json").write_text('{"kite": ["wind"]}')
    (tmp_path / "two.md").write_text("- kite: wind\n- sun: hot")
    counts = json.loads(words("list", "--json", "--words", tmp_path).stdout)
    assert (counts["one"], counts["two"]) == (1, 2)

"""Decks as other programs export them and people paste them."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from parlour.games.decks.cards import WordCard, card_key
from parlour.games.decks.files import (
    MAX_CARDS,
    DeckError,
    DeckLayout,
    Repeat,
    examine_deck,
    read_deck,
    write_deck,
)
from parlour.games.decks.files.entries import tidy

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
CARDS = msgspec.convert(EXPECTED["list.json"]["cards"], list[WordCard])
ROWS = [[card.secret, *card.disallowed] for card in CARDS]
WORDS = [WordCard(card.secret, []) for card in CARDS]
MAP = {card.secret: card.disallowed for card in CARDS}
RECORDS = [{"mot": secret, "pas": words} for secret, words in MAP.items()]


def lines(pattern):
    return "".join(pattern.format(*row, n=n) + "\n" for n, row in enumerate(ROWS, 1))


def workbook(*sheets):
    book, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_bytes(deck):
    if isinstance(deck, bytes):
        return deck
    return (deck if isinstance(deck, str) else json.dumps(deck, indent=1)).encode()


def short(value):
    return "workbook" if isinstance(value, bytes) else str(value)[:30]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"mixed-lines.txt"}))
def test_a_sample_gives_its_cards(name):
    data = (SAMPLES / name).read_bytes()
    report = examine_deck(data)
    assert msgspec.to_builtins(report.cards) == EXPECTED[name]["cards"]
    assert bool(report.doubt) == (name == "hyphens.txt")
    assert read_deck(data, report.layout) == report.cards


def test_a_line_in_another_form_is_named():
    report = examine_deck((SAMPLES / "mixed-lines.txt").read_bytes())
    assert [(bad.line, bad.problem.code) for bad in report.bad_lines] == [
        (2, "deck-mixed-separators")
    ]


@pytest.mark.parametrize(
    "deck",
    [
        lines("{n},{0},{1},{2},{3}"),
        lines("{0},{1},{2},{3},{n}"),
        "слово;№;табу 1;табу 2;табу 3;тема\n" + lines("{0};{n};{1};{2};{3};вещи"),
        ",word,taboo,level\n" + lines("{n},{0},\"['{1}', '{2}', '{3}']\",2"),
        "uid,kelime,yasak\n" + lines("{n},{0},{1}|{2}|{3}"),
        "Sure, here it is:\n\n```\n" + lines("{0}: {1}, {2}, {3}") + "```\nEnjoy, all!",
        "Here, friends:\n\n| # | A | B |\n|-|:-:|-|\n" + lines("| {n} | **{0}** | {1}, {2}, {3} |"),
        "## Deck\n" + lines("{n}. **{0}** ({1}, {2}, {3})"),
        lines("{n} {0} - {1}, {2}, {3}"),
        lines("{0} (Taboo: {1}, {2}, {3})"),
        lines("{0}: {1}, {2}, {3}."),
        "A,B,C,D\n" + lines("{0},{1},{2},{3}"),
        "Parola,Tabu,Tabu.1,Tabu.2\n" + lines("{0},{1},{2},{3}"),
        {"word": list(MAP), "taboo": list(MAP.values())},
        ROWS,
        [["word", "t1", "t2", "t3"], *ROWS],
        [[secret, words] for secret, words in MAP.items()],
        [{secret: words} for secret, words in MAP.items()],
        lines("{0}: {1}, {2}, {3}").splitlines(),
        {"meta": {"by": "us"}, "data": {"cards": RECORDS}},
        {"words": MAP},
        {"enabled": True, "words": MAP},
        {"easy": RECORDS[:2], "hard": RECORDS[2:]},
        [{"name": "A", "cards": RECORDS[:2]}, {"name": "B", "cards": RECORDS[2:]}],
        {str(n): record for n, record in enumerate(RECORDS)},
        {secret: {"no": 1, "avoid": words} for secret, words in MAP.items()},
        [{"tema": "cose", "x": words, "y": secret} for secret, words in MAP.items()],
        "\n".join(map(json.dumps, RECORDS)),
        workbook([["Read me first"]], ROWS[:2], ROWS[2:]),
        workbook([["Party"], [], ["Nr", "Ord", "F1", "F2", "F3"], *([7, *row] for row in ROWS)]),
    ],
    ids=short,
)
def test_the_structure_tells_where_the_cards_are(deck):
    assert read_deck(as_bytes(deck)) == CARDS


@pytest.mark.parametrize(
    "deck",
    ["Word\n" + lines("{0}"), lines("{n}. {0}"), lines("{n},{0}"), list(MAP), {"words": list(MAP)}],
    ids=short,
)
def test_a_list_of_words_gives_cards_without_forbidden_words(deck):
    assert read_deck(as_bytes(deck)) == WORDS


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("Palabra;Prohibidas\n" + lines("{0};{1}, {2}, {3}"), "unclear-header"),
        (lines("{0},{1},{2},{3},Things"), "unclear-columns"),
        ("Parola,Vietata A,Vietata B,Vietata C\n" + lines("{0},{1},{2},{3}"), "unclear-header"),
        (lines("Card {n}: {0} - {1}, {2}, {3}"), "numbered-rows"),
        (lines("{0}:\n- {1}\n- {2}\n- {3}"), "word-groups"),
        (lines("Things,{0},{1},{2},{3}"), "unclear-columns"),
        (lines("c{n},{0},{1},{2},{3}"), "numbered-rows"),
        (lines("{0}\n{1}\n{2}\n{3}\n"), "word-groups"),
        (lines("{0}\n- {1}\n- {2}\n- {3}"), "word-groups"),
        (lines("{0}: {1}-{2}-{3}"), "unclear-hyphens"),
        (workbook(ROWS, [["Ann", "red"], ["Ben", "blue"]]), "several-tables"),
    ],
    ids=short,
)
def test_a_doubt_is_named_until_the_host_settles_it(deck, code):
    data = as_bytes(deck)
    report = examine_deck(data)
    assert (report.doubt.code, report.cards) == (f"deck-{code}", CARDS)
    with pytest.raises(DeckError, match="line"):
        read_deck(data)
    assert read_deck(data, report.layout) == CARDS


@pytest.mark.parametrize(
    "deck",
    [
        lines("{3},{2},{0}: {1}"),
        "Taboo 1,Taboo 2,Taboo 3\n" + lines("{1},{2},{3}"),
        {"items": list(MAP)},
        [{"words": row} for row in ROWS],
        [{"word": secret, "tags": ["easy", "things"]} for secret in MAP],
    ],
    ids=short,
)
def test_what_only_resembles_cards_is_in_doubt(deck):
    assert examine_deck(as_bytes(deck)).doubt


def test_the_host_overrules_the_structure():
    data = b"1,one,first\n2,two,second\n3,three,third"
    assert read_deck(data, DeckLayout(1, [3], True))[0] == WordCard("2", ["second"])
    assert examine_deck(data, DeckLayout(4, [1])).doubt.code == "deck-no-such-column"


def test_every_bad_line_and_repeat_is_reported():
    report = examine_deck(b'kite,wind\nsun,<b>\nsea,"salt\nKITE,fly\nmoon\nowl,night')
    assert [card.secret for card in report.cards] == ["kite", "owl"]
    assert [(bad.line, bad.problem.code, bad.text) for bad in report.bad_lines] == [
        (2, "deck-angle-bracket", "sun,<b>"),
        (3, "deck-bad-quotes", 'sea,"salt'),
        (5, "deck-no-words", "moon"),
    ]
    assert report.repeats == [Repeat(4, "KITE", 1)]


def test_a_bad_json_card_is_named_by_its_line():
    report = examine_deck(b'{\n"kite": ["wind"],\n\n"sun": ["\\ud800"]}')
    assert [(bad.line, bad.problem.code) for bad in report.bad_lines] == [(4, "deck-bad-character")]


def test_only_case_is_ignored_in_a_secret():
    assert card_key("Maße") == card_key("MAẞE") != card_key("Masse") == card_key("MASSE")


def zipped(content):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("enabled: true\nwords:\n  kite: !<%ff> wind", "bad-yaml"),
        ("enabled: true\nwords:\n  kite: !%ed%a0%80 wind", "bad-yaml"),
        ("enabled: true\nwords:\n  kite: !%ff wind", "bad-yaml"),
        ('// Our deck\n[{"word": "kite"}]', "bad-json"),
        ("[" * 100_000, "json-shape"),
        ('[{"word": "kite"', "bad-json"),
        (zipped("x"), "bad-workbook"),
        (zipped(" " * 40_000_000), "workbook-too-big"),
        (workbook([{"XFD": "far"}] * 200), "workbook-too-big"),
    ],
    ids=short,
)
def test_an_unusable_file_is_refused(deck, code):
    with pytest.raises(DeckError) as refused:
        examine_deck(as_bytes(deck))
    assert refused.value.code == f"deck-{code}"


def test_the_largest_deck_is_read():
    cards = [WordCard(f"word{n}", ["a", "b", "c"]) for n in range(MAX_CARDS)]
    assert read_deck(write_deck(cards).encode()) == cards


PIECES = [*",;:|\"'[]{}()#*=+-@/\\. 12é", "secret", "taboo 1", "taboo 2", "words: ", "```", "a"]
words = st.lists(st.sampled_from(PIECES), max_size=5).map("".join).map(tidy).filter(bool)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.builds(WordCard, words, st.lists(words, max_size=3)), min_size=1, max_size=5))
def test_a_written_deck_reads_back_exactly(cards):
    assert read_deck(write_deck(cards).encode()) == cards


def test_a_spreadsheet_does_not_run_a_written_word():
    text = write_deck([WordCard("=1+1", ["@home", "two"])])
    assert text == 'secret,taboo 1,taboo 2\n"\'=1+1","\'@home",two\n'


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, *"\n\n\n\n,,,\t"]), max_size=30))
def test_the_layout_of_a_report_settles_its_doubt(pieces):
    data = "".join(pieces).encode()
    try:
        report = examine_deck(data)
    except DeckError:
        return
    again = examine_deck(data, report.layout)
    assert (again.cards, again.doubt) == (report.cards, None)

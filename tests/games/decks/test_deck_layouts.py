"""Decks as other programs export them and people paste them."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from parlour.games.decks.cards import WordCard, card_key
from parlour.games.decks.files import (
    MAX_CARDS,
    DeckError,
    DeckLayout,
    examine_deck,
    read_deck,
    write_deck,
)
from parlour.games.decks.files.entries import tidy
from parlour.games.decks.files.report import Repeat
from tests.games.decks.test_every_cell import as_workbook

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


def plain(cards):
    return [WordCard(card.secret, card.disallowed) for card in cards]


def short(value):
    return "workbook" if isinstance(value, bytes) else str(value)[:30]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"mixed-lines.txt"}))
def test_a_sample_gives_its_cards(name):
    data = (SAMPLES / name).read_bytes()
    report = examine_deck(data)
    assert plain(report.cards) == msgspec.convert(EXPECTED[name]["cards"], list[WordCard])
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
        "Parola,Tabu,Tabu.1,Tabu.2\n" + lines("{0},{1},{2},{3}"),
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
    assert plain(read_deck(as_bytes(deck))) == CARDS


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
        ("Animals\n" + lines("{0},{1},{2},{3}"), "unclear-header"),
        ("Palabra;Prohibidas\n" + lines("{0};{1}, {2}, {3}"), "unclear-header"),
        (lines("{0},{1},{2},{3},Things"), "unclear-columns"),
        (lines("Things,{0},{1},{2},{3}"), "unclear-columns"),
        (lines("{0}: {1}-{2}-{3}"), "unclear-hyphens"),
        (workbook(ROWS, [["Ann", "red"], ["Ben", "blue"]]), "several-tables"),
    ],
    ids=short,
)
def test_a_doubt_is_named_until_the_host_settles_it(deck, code):
    data = as_bytes(deck)
    report = examine_deck(data)
    assert (report.doubt.code, plain(report.cards)) == (f"deck-{code}", CARDS)
    with pytest.raises(DeckError, match="line"):
        read_deck(data)
    assert plain(read_deck(data, report.layout)) == CARDS


@pytest.mark.parametrize(
    "deck",
    [
        lines("{3},{2},{0}: {1}"),
        {"items": list(MAP)},
        {"word": list(MAP), "taboo": list(MAP.values())},
        [{"word": secret, "taboo": [{"id": 1, "text": "wind"}]} for secret in MAP],
        lines("Card {n}: {0} - {1}, {2}, {3}"),
        lines("c{n},{0},{1},{2},{3}"),
        "Parola,Vietata A,Vietata B,Vietata C\n" + lines("{0},{1},{2},{3}"),
        "Animals,Food,Jobs\ndog,pizza,nurse\ncat,soup,pilot",
        "word,hint\n" + lines("{0},{1}"),
        lines("Word: {0}\nTaboo: {1}, {2}, {3}\n"),
        "1969,moon,rocket\n1970,football,Mexico\n1971,e-mail,first",
        "Alien: Resurrection\nBatman: Year One\nTron: Legacy",
        lines("{0},Noun,Tracing a {1},Acting"),
        lines("{0} {1} {2} {3}"),
    ],
    ids=short,
)
def test_with_no_likeliest_reading_none_is_suggested(deck):
    report = examine_deck(as_bytes(deck))
    assert (bool(report.doubt), report.cards, report.layout) == (True, [], DeckLayout())


@pytest.mark.parametrize(
    "form", ["{0}:\n- {1}\n- {2}\n- {3}", "{0}\n{1}\n{2}\n{3}\n", "{0}\n- {1}\n- {2}\n- {3}"]
)
def test_short_groups_of_lines_are_cards_or_categories_as_the_host_says(form):
    data = lines(form).encode()
    assert examine_deck(data).doubt.code == "deck-word-groups"
    assert read_deck(data, DeckLayout(by_category="no")) == CARDS
    assert read_deck(data, DeckLayout(by_category="rows"))[0] == WordCard("wind", [], "kite")


def test_short_lists_are_categories_where_the_file_says_so():
    named = [{"name": "Pets", "words": ["dog", "cat"]}, {"name": "Food", "words": ["pie", "egg"]}]
    assert read_deck(as_bytes({"categories": named}))[0] == WordCard("dog", [], "Pets")
    levels = {"easy": ["dog", "cat"], "hard": ["irony", "atom"]}
    assert read_deck(as_bytes(levels))[3] == WordCard("atom", [], "hard")


def test_a_sheet_of_instructions_and_a_sheets_own_title_are_no_cards():
    sheets = {"Instructions": ["Act it out", "No talking"], "Pets": ["Pets", "dog", "cat"]}
    report = examine_deck(as_workbook({name: [[it] for it in sheets[name]] for name in sheets}))
    assert [card.secret for card in report.cards] == ["dog", "cat"]
    assert [each.text for each in report.unused] == ["Act it out", "No talking", "Pets"]


def test_years_and_titles_can_be_secrets():
    years = b"1969,moon,rocket\n1970,football,Mexico\n1971,e-mail,first"
    assert read_deck(years, DeckLayout(1, [2, 3]))[0] == WordCard("1969", ["moon", "rocket"])
    assert read_deck(b"word,taboo 1,taboo 2\n" + years)[0].secret == "1969"
    titles = b"Alien: Resurrection\nTron: Legacy"
    assert read_deck(titles, DeckLayout(splits_lines=False))[1] == WordCard("Tron: Legacy", [])
    assert read_deck(b"Jaws\nHeat\nUp\n" + titles)[4].secret == "Tron: Legacy"


def test_ids_from_1001_are_no_secrets_and_a_slash_stays_in_its_word():
    rows = "".join(f'{1000 + n},{a},"{{{b},{c},{d}}}"\n' for n, (a, b, c, d) in enumerate(ROWS, 1))
    assert read_deck(f"cardnumber,tabooword,hintwords\n{rows}".encode()) == CARDS
    assert read_deck(b"rock,AC / DC\njazz,sax\nopera,aria")[0].disallowed == ["AC / DC"]


def test_the_heading_switch_acts_on_the_line_that_is_asked_about():
    data = ("Animals\n" + lines("{0},{1},{2},{3}")).encode()
    report = examine_deck(data)
    assert (report.doubt.details["line"], report.sample[0][0]) == (1, "Animals")
    assert read_deck(data, DeckLayout(has_heading=True)) == CARDS
    assert examine_deck(data, DeckLayout(has_heading=False)).bad_lines[0].text == "Animals"


def edited(change):
    book, file = load_workbook(BytesIO(workbook(ROWS))), BytesIO()
    change(book.worksheets[1])
    book.save(file)
    return examine_deck(file.getvalue())


def test_a_formula_without_a_value_is_a_bad_line():
    report = edited(lambda sheet: sheet.cell(2, 4, '=LOWER("SUMMER")'))
    [bad] = report.bad_lines
    assert (bad.sheet, bad.line, bad.problem.code) == ("Sheet1", 2, "deck-bare-formula")
    assert bad.text == 'ice cream, cone, cold, =LOWER("SUMMER")'


def test_a_formatted_cell_far_below_changes_nothing():
    report = edited(lambda sheet: setattr(sheet.cell(90_000, 1), "number_format", "0.00"))
    assert (report.cards, report.doubt) == (CARDS, None)


def test_the_host_overrules_the_structure():
    data = b"1,one,first\n2,two,second\n3,three,third"
    assert read_deck(data, DeckLayout(1, [3], True))[0] == WordCard("2", ["second"])
    with pytest.raises(DeckError, match="not in the file"):
        examine_deck(data, DeckLayout(4, [1]))


def test_every_bad_line_and_repeat_is_reported():
    report = examine_deck(b'kite,wind\nsun,<b>\nsea,"salt\nKITE,fly\nmoon\nowl,night')
    assert [card.secret for card in report.cards] == ["kite", "owl"]
    assert [(bad.line, bad.problem.code, bad.text) for bad in report.bad_lines] == [
        (2, "deck-angle-bracket", "sun, <b>"),
        (3, "deck-bad-quotes", 'sea,"salt'),
        (5, "deck-no-words", "moon"),
    ]
    assert report.repeats == [Repeat(4, "KITE", 1, "", "KITE, fly")]


def test_a_bad_json_card_is_named_by_its_line():
    report = examine_deck(b'{\n"kite": ["wind"],\n\n"sun": ["\\ud800"]}')
    assert [(bad.line, bad.problem.code) for bad in report.bad_lines] == [(4, "deck-bad-character")]


def test_only_case_is_ignored_in_a_secret():
    assert card_key("Maße") == card_key("MAẞE") != card_key("Masse") == card_key("MASSE")


def zipped(content, name="xl/worksheets/sheet1.xml"):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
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
        (zipped("x", "word/document.xml"), "other-format"),
        (b"%PDF-1.7\n\xe2\xe3", "other-format"),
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
cards = st.builds(WordCard, words, st.lists(words, max_size=3), st.just("") | words)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(cards, min_size=1, max_size=5, unique_by=lambda card: card_key(card.secret)))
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
    if report.layout == DeckLayout():
        return
    again = examine_deck(data, report.layout)
    assert (again.cards, again.doubt) == (report.cards, None)


@pytest.mark.parametrize("cards", [4, 300])
@pytest.mark.parametrize(
    "line", ["word{n}", "word{n},hint{n}", "card{n},hint", "secret{n},a,b", "term {n},tip1,tip2"]
)
def test_a_deck_that_a_program_has_numbered_is_read_without_a_question(line, cards):
    rows = [line.format(n=n).split(",") for n in range(cards)]
    text = "\n".join(map(",".join, rows))
    assert read_deck(text.encode()) == [WordCard(secret, words) for secret, *words in rows]

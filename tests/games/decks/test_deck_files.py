from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files import MAX_CARDS, MAX_DECK_BYTES, DeckError, read_deck

CLEAN = "kite,wind,string\ncafé au lait,crème,no\n007,spy,Bond\n"
CARDS = [
    WordCard("kite", ["wind", "string"]),
    WordCard("café au lait", ["crème", "no"]),
    WordCard("007", ["spy", "Bond"]),
]
YAML = "enabled: true\nwords:\n"


def each_line(pattern):
    return "".join(pattern.format(card.secret, *card.disallowed) + "\n" for card in CARDS)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301").replace(" ", "\u00a0"),
        "sep=;\n" + each_line("{};{};{}"),
        each_line("{}\t{}\t{}"),
        each_line('"{}" , "{}","{}" '),
        each_line(",{} ,, {},{},,\n,,,\n"),
        each_line('{},"{}, {}"'),
        each_line('{},"{}\n{}"'),
        each_line("{};{}, {}"),
        each_line("{},{};{}"),
        each_line("{}: {}, {}"),
        each_line("{}: {}, {}\n,,"),
        each_line("- {} - {}, {}"),
        "Secret,Disallowed words\n" + CLEAN,
        "Animal,Taboo 1,Taboo 2\n" + CLEAN,
        "Begriff;Tabuwort 1;Tabuwort 2\n" + each_line("{};{};{}"),
        "Mot à deviner,Mots interdits\n" + CLEAN,
        "Party,,\n,,\nsecret,w1,w2\n" + CLEAN,
        "Party, summer 2026\nsecret,w1,w2\n" + CLEAN,
        "Our Taboo deck\n" + CLEAN,
        "id,Taboo 1,Word,Taboo 2,Level\n" + each_line("1,{1},{0},{2},easy"),
        "Taboo 2,Taboo 1,Secret\n" + each_line("{2},{1},{0}"),
        YAML + each_line("  {}: [{}, {}]"),
        "words:\n" + each_line("  {}:\n  - {}\n  - {}") + "enabled: yes",
    ],
)
def test_a_deck_reads_the_same_however_it_was_saved(text):
    assert read_deck(text.encode()) == CARDS


@pytest.mark.parametrize(
    "line",
    [
        "secret,hidden,whisper",
        "word,letter,term",
        "count,1,2,3",
        "Mission: Impossible,spy,film",
        "words: letters, speak",
    ],
)
def test_an_odd_first_card_is_a_card(line):
    rest = CLEAN if ", " not in line else each_line("{}: {}, {}")
    assert read_deck(f"{line}\n{rest}".encode())[1:] == CARDS


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b"x" * (MAX_DECK_BYTES + 1), "too-big", 1),
        (CLEAN.encode("latin-1"), "not-utf8", 2),
        (CLEAN.encode("utf-16"), "not-utf8", 1),
        (CLEAN.encode("utf-16-le")[:20], "not-utf8", 1),
        ("\n,,\n", "empty", 1),
        (YAML, "empty", 1),
        ("words:\n  kite: [wind]", "disabled", 1),
        ("a,b\n" * (MAX_CARDS + 1), "too-many-cards", MAX_CARDS + 1),
        (CLEAN + "a" + ",b" * 21, "too-many-words", 4),
        (CLEAN + "a," + "b" * 61, "word-too-long", 4),
        (YAML + "  kite:\n  - <b>", "angle-bracket", 3),
        (CLEAN + "caf\ufffd,a,b", "bad-character", 4),
        (CLEAN + "sum,#NAME?,b", "spreadsheet-error", 4),
        (CLEAN + ",a,b", "no-secret", 4),
        (CLEAN + "sun;hot;sky", "no-words", 4),
        ('sun,"hot,sky\n' + CLEAN, "bad-quotes", 1),
        (CLEAN + "sun: hot, sky", "mixed-separators", 4),
        (each_line('"{}: {}","{}"'), "unclear-columns", 1),
        ("sun\n" + CLEAN, "unclear-header", 1),
        ("secret,taboo,forbidden\n" + CLEAN, "unclear-header", 1),
        ("17,a,b\n240,c,d\n93,e,f", "unclear-columns", 1),
        (YAML + "  kite: [wind\n  sun: [hot]", "bad-yaml", 3),
        (YAML + "  kite: 'wind\n  sun: [hot]", "bad-yaml", 3),
        (YAML + "  kite: [wind]\n  sun\n  moon: [pale]", "bad-yaml", 4),
        (YAML + "  kite: [wind]\n  sun: [hot]\n moon: [pale]", "bad-yaml", 5),
        (YAML + "  kite: wind\n\tsun: [hot]", "bad-yaml", 4),
        (YAML + "  kite: " + "[" * 500 + "]" * 500, "yaml-shape", 3),
        (YAML + "  kite: [wind]\nsun: [hot]", "yaml-shape", 4),
        (YAML + "  kite: &a [wind]\n  sun: *a", "yaml-alias", 4),
        ("enabled: maybe\nwords:\n", "yaml-enabled", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_deck_gets_the_line_and_the_cause(data, code, line):
    with pytest.raises(DeckError) as refused:
        read_deck(data if isinstance(data, bytes) else data.encode())
    assert (refused.value.code, refused.value.details["line"]) == (f"deck-{code}", line)
    assert str(refused.value).startswith(f"line {line}: ")


PIECES = [*",;:\t\n\"'[]{}#&*!|- 1é\u200b\x85", YAML, "secret", "taboo", "---\n", "sep=;", "a: b"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_any_text_gives_cards_or_a_cause(pieces):
    with suppress(DeckError):
        assert all(card.secret for card in read_deck("".join(pieces).encode()))

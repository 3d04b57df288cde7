"""Random decks in every format and layout. Each cell ends up in a card, or in the report."""

import csv
import json
import re
from io import BytesIO, StringIO
from random import Random

import msgspec
import pytest
from openpyxl import Workbook

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files import DeckLayout, examine_deck

SYLLABLES = ["ba", "ké", "lo", "mu", "ni", "ra", "sü", "ti", "vo", "ze"]


class Writer:
    """Each word that it makes is new, and starts with a q, so that it can be found again."""

    def __init__(self, seed):
        self.random, self.made = Random(seed), set()

    def word(self):
        while (word := "q" + "".join(self.random.choices(SYLLABLES, k=4))) in self.made:
            pass
        self.made.add(word)
        return word

    def words(self, count):
        return [self.word() for _ in range(count)]

    def sometimes(self, *things):
        return list(things) if self.random.random() < 0.5 else []

    def cards(self, *, size=None, category=""):
        size = self.random.randint(2, 6) if size is None else size
        count = self.random.randint(4, 15)
        return [WordCard(self.word(), self.words(size), category) for _ in range(count)]

    def by_category(self, fewest=21):
        return {self.word(): self.words(self.random.randint(fewest, 30)) for _ in range(3)}

    def table(self, cards):
        """With a heading, its columns come in any order, and may include ids and notes."""
        size = len(cards[0].disallowed)
        columns = {"Word": [card.secret for card in cards]}
        if self.sometimes(True):
            columns["Forbidden"] = [", ".join(card.disallowed) for card in cards]
        else:
            columns |= {f"Taboo {n + 1}": [c.disallowed[n] for c in cards] for n in range(size)}
        if cards[0].category:
            columns["Category"] = [card.category for card in cards]
        elif self.sometimes(True):
            return [list(row) for row in zip(*columns.values(), strict=True)]
        for name in self.sometimes("id"):
            columns[name] = [str(n + 1) for n in range(len(cards))]
        for name in self.sometimes("Notes") + self.sometimes("Author"):
            columns[name] = self.words(len(cards))
        names = self.random.sample(list(columns), len(columns))
        title = [[self.word()], []] if self.sometimes(True) else []
        return [*title, names, *map(list, zip(*(columns[name] for name in names), strict=True))]


def as_csv(rows, delimiter=","):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_workbook(sheets, hidden=()):
    book, file = Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def listed(lists):
    return [WordCard(word, [], name) for name, words in lists.items() for word in words]


def delimited(w):
    cards = w.cards(category=w.word() if w.sometimes(True) else "")
    comment = "".join(f"# {word}\n" for word in w.words(w.random.randint(0, 1)))
    return comment + as_csv(w.table(cards), w.random.choice(",;\t")), cards


def typed(w):
    form = w.random.choice(["{}: {}", "- {} - {}", "{} ({})", "1. **{}**: {}"])
    cards = w.cards()
    text = "".join(form.format(card.secret, ", ".join(card.disallowed)) + "\n" for card in cards)
    return f"{w.word()}\n```\n{text}```\n{w.word()}" if w.sometimes(True) else text, cards


def markdown(w):
    cards = w.cards()
    rows = [f"| {c.secret} | {', '.join(c.disallowed)} | {w.word()} |" for c in cards]
    return "\n".join([w.word(), "| Word | Taboo | Note |", "|---|---|---|", *rows]), cards


def word_list(w):
    cards = w.cards(size=0)
    words = [card.secret for card in cards]
    if w.sometimes(True):
        return json.dumps({"title": w.word(), "words": words}), cards
    return w.random.choice(["\n".join(words), json.dumps(words)]), cards


def sheets(w):
    decks = {name: w.cards(size=3, category=name) for name in w.words(2)}
    heading = w.sometimes(["Word", "Taboo 1", "Taboo 2", "Taboo 3"])
    book = {n: heading + [[c.secret, *c.disallowed] for c in cards] for n, cards in decks.items()}
    book |= {"Read me": [[w.word()]], "Old": [w.words(3)]}
    return as_workbook(book, hidden=["Old"]), [card for cards in decks.values() for card in cards]


def one_sheet(w):
    return as_workbook({"Sheet1": w.table(cards := w.cards())}), cards


def records(w):
    decks = {name: w.cards(category=name) for name in w.words(2)}
    tree = {
        name: [{"word": c.secret, "taboo": c.disallowed, "by": w.word()} for c in cards]
        for name, cards in decks.items()
    }
    text = json.dumps({"author": w.word(), "decks": tree}, indent=w.random.choice([None, 2]))
    return text, [card for cards in decks.values() for card in cards]


def json_map(w):
    cards = w.cards()
    forms = [{c.secret: c.disallowed for c in cards}, [[c.secret, *c.disallowed] for c in cards]]
    return json.dumps(w.random.choice(forms)), cards


def bari(w):
    cards = w.cards()
    lines = [f"  {card.secret}: [{', '.join(card.disallowed)}]" for card in cards]
    return "\n".join([f"author: {w.word()}", "enabled: true", "words:", *lines]), cards


def lists_in_json(w):
    lists = w.by_category()
    named = [{"name": name, "words": words} for name, words in lists.items()]
    return json.dumps(w.random.choice([lists, named, {"categories": lists}])), listed(lists)


def lists_in_rows(w):
    lists = w.by_category()
    typed_lines = "\n".join(f"{name}: {', '.join(words)}" for name, words in lists.items())
    rows = as_csv([name, *words] for name, words in lists.items())
    return w.random.choice([rows, typed_lines]), listed(lists)


def lists_in_sheets(w):
    lists = w.by_category(fewest=3)
    book = {name: [[word] for word in words] for name, words in lists.items()}
    return as_workbook(book), listed(lists)


def category_column(w):
    cards = listed(w.by_category(fewest=3))
    return as_csv([["category", "word"], *([c.category, c.secret] for c in cards)]), cards


def lists_typed_downwards(w):
    lists = w.by_category(fewest=10)
    groups = (f"{name}:\n" + "".join(f"- {it}\n" for it in words) for name, words in lists.items())
    return "\n".join(groups), listed(lists)


FORMS = [delimited, typed, markdown, word_list, sheets, one_sheet, records, json_map, bari]
FORMS += [lists_in_json, lists_in_rows, lists_in_sheets, category_column, lists_typed_downwards]


def as_bytes(deck):
    return deck if isinstance(deck, bytes) else deck.encode()


def words_in(report):
    kept = report.cards, report.bad_lines, report.repeats, report.unused
    return set(re.findall(r"q\w+", msgspec.json.encode(kept).decode()))


@pytest.mark.parametrize("form", FORMS)
def test_a_deck_gives_its_cards_and_every_other_cell_is_reported(form):
    for seed in range(40):
        deck, cards = form(writer := Writer(seed))
        report = examine_deck(as_bytes(deck))
        assert (report.cards, report.bad_lines) == (cards, []), seed
        assert bool(report.doubt) == (form is lists_typed_downwards), seed
        assert words_in(report) >= writer.made, seed
        assert all(each.line > 0 for each in report.unused)


@pytest.mark.parametrize("form", FORMS)
def test_no_cell_is_lost_under_a_wrong_layout_either(form):
    for seed in range(40):
        deck, _ = form(writer := Writer(seed))
        pick, data = writer.random.choice, as_bytes(deck)
        columns = range(1, len(examine_deck(data).sample[0]) + 1)
        secret, *others = writer.random.sample(columns, len(columns))
        by_category = pick(["no", "rows", "columns"])
        layout = DeckLayout(secret, others[:1], pick([True, False]), False, 0, None, by_category)
        found = words_in(examine_deck(data, layout))
        # Sheets and keys give their names to cards that have no other category.
        names = {card.category for card in examine_deck(data).cards}
        assert found | names >= writer.made, seed


def test_each_column_can_be_a_category():
    data = b"Animals,Food\ncat,soup\ndog,rice\nowl,"
    cards = examine_deck(data, DeckLayout(by_category="columns")).cards
    assert sorted((card.category, card.secret) for card in cards) == [
        *[("Animals", word) for word in ("cat", "dog", "owl")],
        *[("Food", word) for word in ("rice", "soup")],
    ]

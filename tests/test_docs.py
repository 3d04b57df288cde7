from docs.generate import PAGES, TABLE, cells_of, refreshed, tables

TEXTS = {path.name: path.read_text("utf-8") for path in PAGES}
TABLES = [table for text in TEXTS.values() for table in TABLE.finditer(text)]


def test_the_reference_tables_are_up_to_date():
    outdated = [name for name, text in TEXTS.items() if refreshed(text) != text]
    assert outdated == [], "Run `make docs`."


def test_every_table_stands_in_one_page():
    assert sorted(table["name"] for table in TABLES) == sorted(tables())


def test_every_row_says_what_it_means():
    unexplained = [row[0] for table in TABLES for row in cells_of(table) if not row[-1]]
    assert unexplained == [], "Write the last cell of these rows in their page."


def test_a_table_takes_its_rows_from_the_code_and_keeps_what_the_page_adds():
    page = refreshed(
        "<!-- make docs: rates -->\n\n"
        "| Name | Default | Counts |\n"
        "|---|---|---|\n"
        "| `gone` | `1/day` | Nothing |\n"
        "| `rooms` | `1/day` | New rooms |\n"
        "\nMore text.\n"
    )
    assert "| `guests` | `200/minute` |  |\n| `rooms` | `60/hour` | New rooms |\n" in page
    assert "gone" not in page
    assert page.endswith("|\n\nMore text.\n")

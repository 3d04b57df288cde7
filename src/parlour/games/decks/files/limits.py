"""How large a deck may be."""

MAX_DECK_BYTES = 4 * 1024 * 1024
MAX_CARDS = 20_000
MAX_WORDS_A_CARD = 20
MAX_WORD_LENGTH = 60

# These bound the work that a file can cause before its cards are counted.
MAX_ROWS = 2 * MAX_CARDS
MAX_COLUMNS = 100
MAX_CELLS = 100 * MAX_CARDS
MAX_UNPACKED_BYTES = 8 * MAX_DECK_BYTES

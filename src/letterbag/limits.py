"""The stated limits. docs/input.md lists them for users."""

RACK_TILES = 1_000
BOARD_CELLS = 250_000
WORD_LETTERS = 100
WORDLIST_BYTES = 100_000_000
PUZZLE_BYTES = 10_000_000
GAME_BYTES = 1_000_000
GAME_POINTS = 1_000_000  # any one number in a game file
WORD_SCORE = 10**12  # word bonuses multiply; this keeps every score exact in a double

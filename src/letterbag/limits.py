"""The stated limits. docs/input.md lists them for users."""

RACK_TILES = 1_000
BOARD_CELLS = 250_000
WORD_LETTERS = 100
LETTER_MARKS = 100
PATTERN_CHARACTERS = 50_000
ALPHABET_LETTERS = 1_000_000
WORDLIST_BYTES = 100_000_000
WORKBOOK_SHEETS = 100
BEST_CELLS = 1_000  # of a board that `best` searches for
MAKE_WORDS = 500
MAKE_CELLS = 10_000
MAKE_WOVEN = 4_000  # letters of a crossword: many more would not fit in MAKE_CELLS
MAKE_PUZZLES = 1_000
PHRASE_WORDS = 200
PATTERN_DIGIT_RUNS = 3  # between stars, each with a new digit: every place for each must be tried
WORDLE_LETTERS = 32  # the native engine keeps a guess's marks in 64 bits
WORDLE_GUESSES = 50
BOX_LETTERS = 100
BOX_STEPS = 3_000_000  # words tried with no solution found
PUZZLE_BYTES = 10_000_000
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 52_000_000  # a phone's "50 MP" is 8192 by 6144
PICTURE_SIDE = 30_000
PICTURE_UNPACKED = 160_000_000  # bytes, of the rows that are in memory together
GAME_BYTES = 1_000_000
GAME_POINTS = 1_000_000  # any one number in a game file
WORD_SCORE = 4_000_000_000  # word bonuses multiply; the native engine ranks by 32 bits
CROSSWORD_SIDE = 31  # squares; the native engine keeps a line in 32 bits
CROSSWORD_RACK = 12  # tiles; it has a table of every part of the rack
CROSSWORD_TURNS = 2_000  # of a recorded game
CROSSWORD_TURNS_AHEAD = 100  # a longer record is reviewed without looking ahead
CROSSWORD_THINK = 10_000  # racks of the opponent's, tried against each play
CROSSWORD_PLAYS = 1_000_000  # listed for one position

# One search. A step tries one tile; the python engine gets fewer, since each takes it far longer.
SEARCH_STEPS = {"native": 150_000_000, "python": 10_000_000}
STEPS_PER_WORD = 20_000  # more, for each word that is settled
STEPS_PER_BOARD = 250_000_000  # for its words together on the native engine, unless list or board is huge
PLACINGS = 2_000  # of the table's letters in one word, when the rack has tiles of several letters
ROLL_SECONDS = 3  # spent looking for one puzzle that meets a request
THREADS = 256

# One request to the web server.
REQUEST_BYTES = 100_000
REQUEST_CELLS = 2_500
REQUEST_WORDS = 100_000  # listed in one answer
PAGE_SIDE = 30  # rows or columns that the page shows
PAGE_WORDS = 60_000  # that it lists
PAGE_PUZZLES = 40  # on one sheet
OWN_LIST_BYTES = 10_000_000  # a visitor's word list, unpacked
OWN_LISTS, OWN_LISTS_BYTES = 100, 50_000_000  # all visitors' together

# The whole web server, in bytes beyond the 50 MB that it starts with. What is left of 500 MB is for the step
# that a request is in when it is stopped.
SERVER_CROWDED = 150_000_000  # past this, caches are emptied, and pictures and long lists wait
SERVER_FULL = 320_000_000  # past this, requests are stopped
SERVER_HELD = 60_000_000  # of requests that are arriving or waiting, and answers that are leaving
SERVER_CONNECTIONS = 200

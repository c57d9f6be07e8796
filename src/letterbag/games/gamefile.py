"""The game file format: what each key may hold, and the error when it does not."""

from collections.abc import Callable, Collection
from typing import Any, get_args

from letterbag.errors import GameError, LetterbagError
from letterbag.games.rules import PREMIUMS, Die, Ending, Game, Premiums
from letterbag.letters import (
    LANGUAGES,
    Folding,
    fold,
    folding_of,
    is_word,
    language_of,
    length_of,
    letters_of,
    printable,
    unbound,
)
from letterbag.lexicon.named import BUNDLED
from letterbag.limits import (
    BOARD_CELLS,
    CROSSWORD_RACK,
    CROSSWORD_SIDE,
    GAME_POINTS,
    RACK_TILES,
    WORD_LETTERS,
)
from letterbag.puzzle.size import Size, read_size
from letterbag.puzzle.syntax import BLANKS, cut, quoted
from letterbag.puzzle.tiles import BLANK, MOVES

FORMAT = 1

_BAG_TILES = 10_000
_FLAGS = ("fan", "lone_q_is_qu", "reuse", "centre", "cancel_shared", "roll_pangram", "roll_every_cell")
_NUMBERS = {  # (default, least, most)
    "min_length": (2, 1, WORD_LETTERS),
    "max_length": (WORD_LETTERS, 1, WORD_LETTERS),
    "rack_size": (7, 1, RACK_TILES),
    "per_extra_letter": (0, 0, GAME_POINTS),
    "full_rack_bonus": (0, 0, GAME_POINTS),
    "pangram_bonus": (0, 0, GAME_POINTS),
    "exchange_needs": (7, 1, _BAG_TILES),
}
_TABLES = ("points", "values", "bag", "dice", "rack_minimums")
_OTHERS = ("format", "about", "language", "wordlist", "moves", "size", "board", "start", "ending")
_KEYS = (*_OTHERS, *_FLAGS, *_NUMBERS, *_TABLES)

Table = dict[str, Any]
BoardOf = Callable[[str], Premiums | None]  # a built-in game, by its name


class _Mistake(Exception):
    def __init__(self, key: str, expected: str, found: object) -> None:
        super().__init__(f"key {quoted(key)}: expected {expected}; found {_shown(found)}.")


def read_game(text: str, name: str, file: str, board_of: BoardOf) -> Game:
    return game_of(keys_in(text, file), name, file, board_of)


def keys_in(text: str, file: str) -> Table:
    import tomllib

    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise GameError(f"{file} is not valid TOML: {printable(str(error))[:200]}.") from None


def game_of(keys: Table, name: str, file: str, board_of: BoardOf) -> Game:
    try:
        rules = _rules(keys)
        return Game(name=name, **rules, board=_board(keys, rules["rack_size"], board_of))
    except _Mistake as mistake:
        raise GameError(f"{file}, {mistake}") from None


def _rules(keys: Table) -> Table:
    _check_keys(keys)
    language = _choice("language", keys["language"], LANGUAGES) if "language" in keys else None
    lists = [name for name, bundled in BUNDLED.items() if language in (None, bundled.language)]
    numbers = {key: _number(key, keys.get(key, usual), *span) for key, (usual, *span) in _NUMBERS.items()}
    if numbers["max_length"] < numbers["min_length"]:
        raise _Mistake("max_length", f"min_length ({numbers['min_length']}) or more", numbers["max_length"])
    tables = {key: _typed(key, keys.get(key, {}), dict, f"a table, [{key}]") for key in _TABLES}
    points = _points(tables["points"], numbers.pop("per_extra_letter"))
    long_letters = tuple(
        sorted(_long_letter(key, language) for key in tables["values"] if length_of(key) > 1)
    )
    folding = folding_of(language, long_letters)
    values = _values(tables["values"], folding)
    bag = _bag(tables["bag"], folding, values)
    return {
        **{key: _typed(key, keys.get(key, False), bool, "true or false") for key in _FLAGS},
        **numbers,
        "about": printable(_typed("about", keys.get("about", ""), str, "text in quotes")),
        "language": language,
        "wordlist": _choice("wordlist", keys["wordlist"], lists) if "wordlist" in keys else None,
        "long_letters": long_letters,
        "moves": _choice("moves", keys.get("moves", "any"), MOVES),
        "ending": _choice("ending", keys.get("ending", "out"), get_args(Ending)),
        "size": _size("size", keys["size"]) if "size" in keys else (4, 4),
        "rolls_racks": "rack_size" in keys and "size" not in keys,
        "points": points,
        "values": values,
        "bag": bag,
        "dice": _dice(tables["dice"], folding, values),
        "rack_minimums": _minimums(tables["rack_minimums"], folding, bag, numbers["rack_size"]),
    }


def _check_keys(keys: Table) -> None:
    version = keys.get("format")
    if type(version) is not int or version != FORMAT:
        advice = " (later ones need a newer letterbag)" if type(version) is int and version > FORMAT else ""
        raise _Mistake("format", f"format = {FORMAT}{advice}", version)
    for key in keys:
        if key not in _KEYS:
            from difflib import get_close_matches

            close = get_close_matches(key[:100], _KEYS, 1)
            expected = f"a known key, such as {close[0]}" if close else f"one of {', '.join(_KEYS)}"
            raise _Mistake(key, expected, key)
    for table in _TABLES:  # TOML puts a key that is added at the end of a file into the last table
        for key in keys[table] if isinstance(keys.get(table), dict) else ():
            if key in _KEYS:
                raise _Mistake(f"{table}.{key}", "this key above the first [table]", keys[table][key])


def _points(table: Table, per_extra_letter: int) -> tuple[int, ...]:
    lengths = {str(length) for length in range(1, WORD_LETTERS + 1)}
    for key, value in table.items():
        if key not in lengths:
            raise _Mistake(f"points.{key}", f"a word length from 1 to {WORD_LETTERS}", key)
        _number(f"points.{key}", value, 0, GAME_POINTS)
    if per_extra_letter and not table:
        raise _Mistake("points", "a length for per_extra_letter to count from", None)
    first = min(map(int, table), default=WORD_LETTERS + 1)
    points = [0] * first
    for length in range(first, WORD_LETTERS + 1):
        points.append(table.get(str(length), points[-1] + per_extra_letter))
    return tuple(points)


def _board(keys: Table, rack_size: int, board_of: BoardOf) -> Premiums | None:
    if "board" not in keys:
        if "start" in keys:
            raise _Mistake("board", "a board for the start square to be on", None)
        return None
    typed = keys["board"]
    board = board_of(typed) if isinstance(typed, str) else _premiums(typed)
    if board is None:
        raise _Mistake("board", 'a list of rows, or a built-in game with a board, such as "scrabble"', typed)
    _number("rack_size", rack_size, 1, CROSSWORD_RACK)
    if "start" not in keys:
        return board
    if not (isinstance(keys["start"], list) and len(keys["start"]) == 2):
        raise _Mistake("start", "a row and a column, such as [8, 8]", keys["start"])
    row, column = (_number("start", at, 1, most) for at, most in zip(keys["start"], board.size, strict=True))
    return board._replace(start=(row - 1) * board.columns + column - 1)


def _premiums(rows: object) -> Premiums:
    if not (isinstance(rows, list) and 0 < len(rows) <= CROSSWORD_SIDE):
        raise _Mistake("board", f'a list of 1 to {CROSSWORD_SIDE} rows, such as "T..d..T"', rows)
    for number, row in enumerate(rows, 1):
        if not (isinstance(row, str) and 0 < len(row) <= CROSSWORD_SIDE and set(row) <= set(PREMIUMS)):
            squares = f"1 to {CROSSWORD_SIDE} squares out of {' '.join(PREMIUMS)}"
            raise _Mistake("board", f"row {number} to be {squares}", row)
        if len(row) != len(rows[0]):
            raise _Mistake("board", f"row {number} to have {len(rows[0])} squares, as the first has", row)
    columns = len(rows[0])
    return Premiums(columns, "".join(rows), len(rows) // 2 * columns + columns // 2)


def _long_letter(typed: str, language: str | None) -> str:
    """Folded, but with its raised dot."""
    _letters(f"values.{typed}", typed, language)
    return "·".join(fold(part, language) for part in typed.split("·"))


def _values(table: Table, folding: Folding) -> dict[str, int]:
    values: dict[str, int] = {}
    for typed, value in table.items():
        key = f"values.{typed}"
        letter = _letters(key, typed, folding)
        if len(letters_of(letter)) != 1 or letter in values:
            raise _Mistake(key, "one letter, listed once", letter)
        values[letter] = _number(key, value, 0, GAME_POINTS)
    return values


def _bag(table: Table, folding: Folding, values: Collection[str]) -> tuple[str, ...]:
    counts: dict[str, int] = {}
    for typed, count in table.items():
        key = f"bag.{typed}"
        tile = BLANK if typed in BLANKS else _tile(key, typed, folding, values)
        if tile in counts:
            raise _Mistake(key, "each tile listed once", tile)
        counts[tile] = _number(key, count, 0, _BAG_TILES)
    total = sum(counts.values())
    if table and not 0 < total - counts.get(BLANK, 0) <= total <= _BAG_TILES:
        raise _Mistake("bag", f"1 to {_BAG_TILES:,} tiles, not all of them blanks", total)
    # Sorted, so that a seed rolls the same however the file is ordered.
    return tuple(tile for tile in sorted(counts) for _ in range(counts[tile]))


def _dice(
    table: Table, folding: Folding, values: Collection[str]
) -> tuple[tuple[Size, tuple[Die, ...]], ...]:
    sets = {}
    for typed, dice in table.items():
        key = f"dice.{typed}"
        size = _size(key, typed)
        if size in sets:
            raise _Mistake(key, "each size listed once", typed)
        if not (isinstance(dice, list) and 0 < len(dice) <= _BAG_TILES):
            raise _Mistake(key, f'a list of 1 to {_BAG_TILES:,} dice, such as ["aaeegn", "himn[qu]u"]', dice)
        sets[size] = tuple(_die(key, die, folding, values) for die in dice)
    return tuple(sets.items())


def _die(key: str, die: object, folding: Folding, values: Collection[str]) -> Die:
    if not (isinstance(die, str) and die):
        raise _Mistake(key, 'the faces of a die, such as "himn[qu]u"', die)
    faces = (face[1:-1] or face if face[0] == "[" else face for face in cut(die))
    return tuple(_tile(key, face, folding, values) for face in faces)


def _minimums(
    table: Table, folding: Folding, bag: tuple[str, ...], rack_size: int
) -> tuple[tuple[frozenset[str], int], ...]:
    minimums: dict[frozenset[str], int] = {}
    for typed, count in table.items():
        key = f"rack_minimums.{typed}"
        letters = frozenset(letters_of(_letters(key, typed, folding)))
        if any(letters & others for others in minimums):
            raise _Mistake(key, "letters that are in no other group", typed)
        minimums[letters] = _number(key, count, 0, rack_size)
        if count > (held := sum(tile in letters for tile in bag)):
            raise _Mistake(key, f"no more than the {held} such tiles in [bag]", count)
    if (total := sum(minimums.values())) > rack_size:
        raise _Mistake("rack_minimums", f"rack_size ({rack_size}) tiles in all, at most", total)
    return tuple(minimums.items())


def _tile(key: str, typed: str, folding: Folding, values: Collection[str]) -> str:
    tile = _letters(key, typed, folding)
    for letter in letters_of(tile):
        if values and letter not in values:
            raise _Mistake(key, "only letters that are in [values]", letter)
    return tile


def _letters(key: str, typed: str, folding: Folding) -> str:
    if len(typed) > WORD_LETTERS or not is_word(typed):
        raise _Mistake(key, f"letters, {WORD_LETTERS} at most", typed)
    lower = fold(typed.replace("İ", "i"))  # Turkish İ is a capital, not an accent to lose
    language = language_of(folding)
    if fold(lower, language) != lower:
        raise _Mistake(key, f"letters that language {language!r} keeps", typed)
    return fold(typed, folding)


def _size(key: str, typed: object) -> Size:
    try:
        return read_size(_typed(key, typed, str, 'rows and columns in quotes, such as "4x4"'))
    except LetterbagError:
        raise _Mistake(key, f'a size such as "4x4", of {BOARD_CELLS:,} cells at most', typed) from None


def _number(key: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _Mistake(key, f"a whole number from {least} to {most:,}", value)
    return value


def _choice(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise _Mistake(
            key, f"one of {', '.join(choices)}" if choices else "no such key in this language", value
        )
    return value


def _typed(key: str, value: object, kind: type, expected: str) -> Any:
    if not isinstance(value, kind):
        raise _Mistake(key, expected, value)
    return value


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(unbound(value))
    if isinstance(value, list | dict):
        return f"a {'list' if isinstance(value, list) else 'table'} of {len(value):,}"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return "none" if value is None else str(value).lower()

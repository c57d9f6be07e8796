import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from letterbag import limits
from letterbag.cli import messages, output
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.inputs import standard_input, typed
from letterbag.cli.options import FILES, OUTPUT, command, completing, given, option, shared
from letterbag.cli.progress import progress_bar
from letterbag.cli.views.made import bare_lines, puzzle_lines
from letterbag.cli.views.style import Style
from letterbag.errors import OptionError
from letterbag.files import read_stream
from letterbag.games import game_names
from letterbag.letters import printable
from letterbag.making.make import CROSSWORD, MakeOptions, Setter
from letterbag.making.puzzles import Puzzle
from letterbag.making.sheet import check_sheet_files, write_sheet
from letterbag.making.vocabulary import Vocabulary
from letterbag.making.wordsearch import DIRECTIONS
from letterbag.puzzle.syntax import bracketed, counted


@command(
    "letterbag make otter walrus seal --directions right,down",
    "letterbag make otter walrus dolphin --clues --count 3 -o sheet.html",
    "letterbag make otter walrus seal --game crossword -o sheet.html --key key.html",
    "letterbag make otter walrus seal --game boggle --size 4x4",
    "letterbag make otter walrus seal --game anagrams",
    everyday="file size",
)
@click.argument("words", nargs=-1)
@shared(
    MakeOptions,
    OUTPUT,
    file=option("LIST", "Read the words, and any glosses, from a file.", shell_complete=FILES),
    output=option("FILE.html", "Write a sheet to print, with its key.", shell_complete=FILES),
    key=option("FILE.html", "Write the keys here, and leave them off the sheet.", shell_complete=FILES),
    game=option(
        "NAME|FILE",
        "The kind of puzzle: crossword, or a game. Default: wordsearch.",
        envvar="LETTERBAG_GAME",
        shell_complete=completing(lambda: [CROSSWORD, *game_names()]),
    ),
    size=option("RxC", "The board's rows and columns. Default: one that suits the words."),
    count=option("N", "How many puzzles. They all differ.", default=1),
    directions=option("LIST", f"Some of {', '.join(DIRECTIONS)}.", multiple=True),
    clues=option(None, "Give glosses or definitions in place of the words."),
    lower_case=option(None, "Put the grid in small letters, for young readers."),
    title=option("TEXT", "The heading. Default: the list's title, if it has one."),
)
def make(words: tuple[str, ...], file: str | None, count: int, format: str, **options: Any) -> None:
    """A puzzle that holds every one of your words.

    The game decides its kind: a word search, a crossword, a board to trace as in boggle, or scrambled
    words as in anagrams. With no word given, it reads them from standard input.
    """
    sheet, key = options.pop("output"), options.pop("key")
    if paths := [path for path in (sheet, key) if path is not None]:
        check_sheet_files(sheet, key)
    for path in paths:
        if not words and _is_read_from(path, file):
            raise OptionError(f"{printable(path)!r} is the list of words. Give the sheet another name.")
    vocabulary = _vocabulary(words, file, options)
    messages.hint(vocabulary.hints)
    setter, puzzles = Setter(vocabulary, given(options)), []
    with progress_bar() as show:
        for puzzle in setter.puzzles(count):
            puzzles.append(puzzle)
            show(len(puzzles) / count, counted(len(puzzles), "puzzle"))
    if paths:
        write_sheet(puzzles, sheet, key=key)
    if format == "json":
        for puzzle in puzzles:
            write_json(puzzle.to_dict())
    elif format == "csv":
        _write_table(puzzles)
    elif sheet is not None:
        made = f"{counted(count, 'puzzle')} of {counted(len(setter.words), 'word')}"
        output.write_lines([f"Wrote {printable(' and '.join(paths))}: {made}, from seed {setter.seed}."])
    elif format == "pretty":
        output.write_lines(
            line for x in puzzles for line in puzzle_lines(x, setter.finder.settings, Style.of_terminal())
        )
    else:
        output.write_lines(["\n\n".join("\n".join(bare_lines(puzzle)) for puzzle in puzzles)])
    messages.hint(setter.hints())


def _is_read_from(path: str, file: str | None) -> bool:
    """Whether a path leads to the list's file, or to the one that standard input was opened on."""
    try:
        source = os.fstat(sys.stdin.fileno()) if file in (None, "-") else os.stat(str(file))
        return os.path.samestat(source, os.stat(path))
    except (OSError, ValueError, AttributeError):  # no such file, or no standard input
        return False


def _vocabulary(words: tuple[str, ...], file: str | None, options: dict[str, Any]) -> Vocabulary:
    if words and file is not None:
        raise OptionError("Expected words or -f; found both.")
    if words:
        return Vocabulary.of([typed(word, "word") for word in words], options)
    if file is not None and file != "-":
        return Vocabulary.of(Path(file), options)
    data = read_stream(standard_input("words"), limits.WORDLIST_BYTES, "word list")
    return Vocabulary.read(data, "standard input", options)


def _write_table(puzzles: Sequence[Puzzle]) -> None:
    place = ["board", "path"] if puzzles[0].board else ["letters"]
    records = (
        {"puzzle": number, "board": _board_text(puzzle), **answer.to_dict()}
        for number, puzzle in enumerate(puzzles, 1)
        for answer in puzzle.words
    )
    last = {"crossword": ["number", "down"], "scrambles": ["start"]}.get(puzzles[0].kind, [])
    write_csv(["puzzle", "word", *place, "spelling", "gloss", "clue", *last], records)


def _board_text(puzzle: Puzzle) -> str:
    return "/".join("".join(map(bracketed, row)) for row in puzzle.board or ())

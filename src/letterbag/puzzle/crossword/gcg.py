"""GCG, the record of a game that Quackle, Macondo and Woogles save."""

import re
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import LimitError, OptionError, PuzzleError
from letterbag.files import check_encoding
from letterbag.files.text import puzzle_text
from letterbag.letters import Folding, printable
from letterbag.puzzle.crossword.notation import PLACE, placed, read_play
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import rack_in, small_if_mixed
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import quoted

_SIGN = (
    r"(?m)^[ \t]*+(?:>[^:\r\n]++:|#(?:player[0-9]|rack[0-9]|character-encoding|lexicon|title|description)\s)"
)
_EVENT = re.compile(r">([^:]+):(.*)")
_SCORES = r"(?P<score>[+-]?-?[0-9]{1,10})(?: (?P<total>-?[0-9]{1,10}))?"
_RACK = r"(?:(?P<rack>[^\s0-9(-][^\s0-9]*) )?"
_PLAY = re.compile(rf"{_RACK}(?P<play>{PLACE} [^\s0-9]+) {_SCORES}(?: .*)?")
_OTHER = re.compile(rf"{_RACK}(?:(?P<withdrawn>--)|(?P<passed>-\S*)|\(\S*\)) {_SCORES}(?: .*)?")


class Recorded(NamedTuple):
    """A placing of tiles."""

    line: int
    player: str
    position: Position  # before it, with the rack that the record gives
    placing: Placing
    score: int
    withdrawn: bool = False


class Record(NamedTuple):
    turns: list[Recorded]
    totals: dict[str, int | None]  # each player's last running total
    position: Position  # after the last line


def is_record(text: str) -> bool:
    return bool(re.search(_SIGN, text.replace("\r", "\n")))


def position_text(data: bytes, name: str, encoding: str | None) -> str:
    """The text of a position's file. A record that is not UTF-8 is ISO 8859-1, unless it says otherwise."""
    rough = data.decode("iso8859-1")
    if not rough.strip():
        raise PuzzleError(f"Expected a game in {name!r}; found it empty.")
    if named := re.search(r"#character-encoding[ \t]+(\S[^\r\n]*)", rough):
        encoding = named[1].strip()
        try:
            check_encoding(encoding)
        except OptionError:
            raise PuzzleError(f"{name!r} names an unknown encoding, {quoted(encoding)}.") from None
    return puzzle_text(data, name, encoding or ("iso8859-1" if is_record(rough) else None))


def read_record(text: str, size: Size, folding: Folding, rack_size: int) -> Record:
    lines = [" ".join(line.split()) for line in re.split(r"\r\n?|\n", text)]
    reader = _Reader(lines, size, folding, rack_size)
    for number, line in enumerate(lines, 1):
        try:
            reader.read(line, number)
        except PuzzleError as error:
            raise PuzzleError(f"Line {number:,} of the record: ", *error.args) from None
    return Record(reader.turns, reader.totals, reader.position._replace(rack=reader.next_rack()))


class _Reader:
    def __init__(self, lines: list[str], size: Size, folding: Folding, rack_size: int) -> None:
        self.position, self.folding, self.rack_size = Position.empty(size), folding, rack_size
        self.turns: list[Recorded] = []
        self.totals: dict[str, int | None] = {}
        self.players: dict[int, str] = {}  # by their numbers
        self.racks: dict[int, tuple[str, ...]] = {}  # that are known now
        self.last_mover, self.in_note = 0, False
        plays = (_PLAY.fullmatch(event[2].strip()) for event in map(_EVENT.fullmatch, lines) if event)
        self.blank_cases = small_if_mixed(
            "".join((x["rack"] or "") + x["play"].split()[1] for x in plays if x)
        )

    def read(self, line: str, number: int) -> None:
        if line.startswith("#"):
            self.read_pragma(line)
        elif event := _EVENT.fullmatch(line):
            self.in_note = False
            self.read_event(printable(event[1].strip()), event[2].strip(), number)
        elif line and (not self.in_note or re.search(rf"{PLACE} \S+ \+[0-9]+ [0-9]+$", line[-200:])):
            raise PuzzleError(f"Expected a turn such as >ann: DINNVWY 8D WINDY +32 32; found {quoted(line)}.")

    def read_pragma(self, line: str) -> None:
        name, value, *_ = *line.split(maxsplit=2), ""
        self.in_note = not re.fullmatch("#(player|rack)[1-9]", name)
        if not self.in_note and name.startswith("#rack"):
            self.racks[int(name[-1])] = self.rack(value)
        elif not self.in_note:
            self.players[int(name[-1])] = printable(value)

    def read_event(self, player: str, text: str, line: int) -> None:
        if not (event := _PLAY.fullmatch(text) or _OTHER.fullmatch(text)):
            raise PuzzleError(
                f"Expected a rack, a play and scores, as in DINNVWY 8D WINDY +32 32; found {quoted(text)}."
            )
        fields = event.groupdict()
        self.totals[player] = int(event["total"]) if event["total"] else None
        if fields.get("play"):
            self.play(player, event, line)
        elif fields["withdrawn"]:
            self.withdraw(player)
        elif not fields["passed"]:  # points that change nothing on the board
            return
        self.last_mover = self.number_of(player)
        self.racks.pop(self.last_mover, None)

    def play(self, player: str, event: re.Match[str], line: int) -> None:
        if len(self.turns) == limits.CROSSWORD_TURNS:
            raise LimitError(f"The limit for a record is {limits.CROSSWORD_TURNS:,} plays; found more.")
        before = self.position._replace(rack=self.rack(event["rack"] or ""))
        placing = placed(read_play(event["play"], self.folding), before, self.blank_cases, self.folding)
        self.turns.append(Recorded(line, player, before, placing, int(event["score"].removeprefix("+"))))
        self.position = before.with_tiles(before.new_tiles(placing))

    def withdraw(self, player: str) -> None:
        if not self.turns or self.turns[-1].player != player or self.turns[-1].withdrawn:
            raise PuzzleError(f"{quoted(player)} withdraws a play, but did not make the last one.")
        self.turns[-1] = self.turns[-1]._replace(withdrawn=True)
        self.position = self.turns[-1].position

    def rack(self, text: str) -> tuple[str, ...]:
        return rack_in(text, self.folding, self.rack_size)

    def number_of(self, player: str) -> int:
        """One whom the heading does not name takes the first seat that no one has played from."""
        if player not in self.players.values():
            seats = (n for n in range(1, 10) if self.players.get(n) not in self.totals)
            self.players[next(seats, 9)] = player
        return next(number for number, name in self.players.items() if name == player)

    def next_rack(self) -> tuple[str, ...]:
        return self.racks.get(self.last_mover % max([2, *self.players]) + 1, ())

"""GCG, the record of a game that Quackle, Macondo and Woogles save."""

import re
from contextlib import suppress
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import LimitError, OptionError, PuzzleError
from letterbag.files.text import check_encoding, puzzle_text
from letterbag.letters import Folding, printable
from letterbag.puzzle.crossword.notation import PLACE, placed, read_play
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import rack_in
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import quoted

_SIGN = (
    r"(?m)^[ \t]*+(?:>[^:\r\n]++:|#(?:player[0-9]|rack[0-9]|character-encoding|lexicon|title|description)\s)"
)
_EVENT = re.compile(r">([^:]+):(.*)")
# Quackle needs neither score, and passes over whatever follows them.
_SCORES = r"(?: (?P<score>[+-]{0,2}[0-9]{1,10})(?: (?P<total>-?[0-9]{1,10}))?(?: .*)?)?"
_RACK = r"(?:(?P<rack>[^\s0-9(-][^\s0-9]*) )?"
_PLAY = re.compile(rf"{_RACK}(?P<play>{PLACE} [^\s0-9]+){_SCORES}")
_OTHER = re.compile(rf"{_RACK}(?:(?P<withdrawn>--)|(?P<passed>-\S*)|\(\S*\)){_SCORES}")
_LOST_TURN = re.compile(rf"{PLACE} \S+ \+[0-9]+ [0-9]+$")
_LEXICON = r"(?:^|[\r\n])[ \t]*#lexicon[ \t]+(\S+)"
# How the names of the tournaments' lists start, for each list of ours that is like them.
_LISTS = {"american": ("NWL", "NSWL", "TWL", "OTCWL", "OWL", "OSPD"), "english": ("CSW", "SOWPODS")}


class Recorded(NamedTuple):
    """A placing of tiles."""

    line: int
    player: str
    position: Position  # before it, with the rack that the record gives
    placing: Placing
    score: int | None  # if the record gives one
    withdrawn: bool = False


class Exchanged(NamedTuple):
    """An exchange, or a pass."""

    line: int
    player: str
    position: Position
    put_back: tuple[str, ...] | int  # the tiles, or how many where the record does not say which
    score: None = None
    withdrawn: bool = False


class Record(NamedTuple):
    turns: list[Recorded]
    exchanges: list[Exchanged]
    totals: dict[str, int | None]  # each player's last running total
    position: Position  # after the last line


def is_record(text: str) -> bool:
    return bool(re.search(_SIGN, text.replace("\r", "\n")))


def lexicon_in(text: str) -> tuple[str, str | None] | None:
    """If a record names its lexicon: that name, and the bundled list that is like it, if one is."""
    if not (found := re.search(_LEXICON, text.removeprefix("\ufeff"))):
        return None
    alike = (name for name, starts in _LISTS.items() if found[1].upper().startswith(starts))
    return printable(found[1][:40]), next(alike, None)


def position_text(data: bytes, name: str, encoding: str | None) -> str:
    """The text of a position's file. A record that is not UTF-8 is ISO 8859-1, unless it says otherwise."""
    rough = data.decode("iso8859-1")
    if not rough.strip():
        raise PuzzleError(f"Expected a game in {name!r}; found it empty.")
    if named := re.search(r"(?:^|[\r\n])[ \t]*#character-encoding[ \t]+(\S[^\r\n]*)", rough):
        encoding = named[1].strip()
        try:
            check_encoding(encoding)
        except OptionError:
            raise PuzzleError(f"{name!r} names an unknown encoding, {quoted(encoding)}.") from None
    return puzzle_text(data, name, encoding or ("iso8859-1" if is_record(rough) else None))


def read_record(text: str, size: Size, folding: Folding, rack_size: int) -> Record:
    lines = [" ".join(line.split()) for line in re.split(r"\r\n?|\n", text)]
    reader = _Reader(size, folding, rack_size)
    for number, line in enumerate(lines, 1):
        try:
            reader.read(line, number)
        except PuzzleError as error:
            raise PuzzleError(f"Line {number:,} of the record: ", *error.args) from None
    rack = reader.racks.get(reader.next_mover(), ())
    return Record(reader.turns, reader.exchanges, reader.totals, reader.position._replace(rack=rack))


class _Reader:
    def __init__(self, size: Size, folding: Folding, rack_size: int) -> None:
        self.position, self.folding, self.rack_size = Position.empty(size), folding, rack_size
        self.turns: list[Recorded] = []
        self.exchanges: list[Exchanged] = []
        self.totals: dict[str, int | None] = {}
        self.players: dict[int, str] = {}  # by their numbers
        self.racks: dict[int, tuple[str, ...]] = {}  # that are known now
        self.last_mover, self.in_note = 0, False

    def read(self, line: str, number: int) -> None:
        """A note runs on over any line but a pragma or a turn. Other stray lines are passed over too."""
        event = _EVENT.fullmatch(line)
        player, text = (printable(event[1].strip()), event[2].strip()) if event else ("", "")
        if line.startswith("#"):
            self.read_pragma(line)
        elif event and (not self.in_note or player in self.players.values() or self.is_newcomer(text)):
            self.in_note = False
            self.read_event(player, text, number)
        elif self.is_lost_turn(line):
            raise PuzzleError(f"Expected a turn such as >ann: DINNVWY 8D WINDY +32 32; found {quoted(line)}.")

    def is_newcomer(self, text: str) -> bool:
        """Whether this is the first turn of a player whom no heading names."""
        return bool((event := _PLAY.fullmatch(text) or _OTHER.fullmatch(text)) and event["score"])

    def is_lost_turn(self, line: str) -> bool:
        """To pass over a turn whose line is damaged would spoil every later one."""
        is_named = line.partition(":")[0] in self.players.values()
        if not self.in_note and line.startswith(">"):
            return True
        return (is_named or not self.in_note) and bool(_LOST_TURN.search(line[-200:]))

    def read_pragma(self, line: str) -> None:
        name, value, *_ = *line.split(maxsplit=2), ""
        self.in_note = not re.fullmatch("#((player|rack)[1-9]|incomplete)", name)
        if name == "#incomplete" and value:
            self.racks[self.next_mover()] = self.rack(value)
        elif not self.in_note and name.startswith("#rack"):
            self.racks[int(name[-1])] = self.rack(value)
        elif not self.in_note and name.startswith("#player"):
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
        elif fields["passed"]:
            self.exchange(player, event, line)
        else:  # points that change nothing on the board
            return
        if len(self.turns) + len(self.exchanges) > limits.CROSSWORD_TURNS:
            raise LimitError(f"The limit for a record is {limits.CROSSWORD_TURNS:,} turns; found more.")
        self.last_mover = self.number_of(player)
        self.racks.pop(self.last_mover, None)

    def play(self, player: str, event: re.Match[str], line: int) -> None:
        before = self.position._replace(rack=self.rack(event["rack"] or ""))
        placing = placed(read_play(event["play"], self.folding), before, self.folding)
        score = int(re.sub(r"\+?-+\+?", "-", event["score"]).lstrip("+")) if event["score"] else None
        self.turns.append(Recorded(line, player, before, placing, score))
        self.position = before.with_tiles(before.new_tiles(placing))

    def exchange(self, player: str, event: re.Match[str], line: int) -> None:
        """It changes nothing on the board, so tiles that cannot be read are taken as not given."""
        text = event["passed"][1:]
        rack: tuple[str, ...] = ()
        put_back: tuple[str, ...] | int = int(text) if re.fullmatch("[0-9]{1,2}", text) else len(text)
        with suppress(PuzzleError):
            rack = self.rack(event["rack"] or "")
            put_back = tuple(sorted(self.rack(text)))
        self.exchanges.append(Exchanged(line, player, self.position._replace(rack=rack), put_back or ()))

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

    def next_mover(self) -> int:
        return self.last_mover % max([2, *self.players]) + 1

"""Whether a play may be made on a crossword board."""

from collections import Counter
from typing import Any, NamedTuple

from letterbag.errors import Message
from letterbag.kinds.crossword.plays import CrosswordPlay
from letterbag.kinds.crossword.tabletop import Tabletop
from letterbag.letters import length_of
from letterbag.puzzle.crossword.notation import BadPlay, laid_on, read_play
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.syntax import typed_text
from letterbag.puzzle.tiles import BLANK


class Ruling(NamedTuple):
    typed: str
    play: CrosswordPlay | None  # unless it does not fit the board
    reason: str | None = None
    why: str | None = None  # the reason, for people
    guesses: tuple[Message, ...] = ()  # how it was read, where that was in doubt

    def to_dict(self) -> dict[str, Any]:
        play = self.play.to_dict() if self.play else {"play": self.typed}
        return play | {"valid": self.reason is None, "reason": self.reason, "why": self.why}


def rule_on(at: Tabletop, position: Position, typed: str) -> Ruling:
    """With no rack, any tiles may be played."""
    play = read_play(typed_text(typed, "a play").strip(), at.settings.folding)
    try:
        after, [placing] = laid_on(position, [play], at.settings.folding)
    except BadPlay as bad:
        return Ruling(typed, None, "does_not_fit", str(bad))
    placing = _with_blanks(_as_listed(placing, position), position)
    reason, why = _objection(at, position, placing)
    return Ruling(typed, CrosswordPlay.of(placing, at, position), reason, why, after.guesses)


def _as_listed(placing: Placing, position: Position) -> Placing:
    """A lone tile that makes a word only the other way is a play that way."""
    if length_of(placing.word) > 1 or not (crosses := position.crosses(placing)):
        return placing
    run = position.run(placing.start, not placing.down)
    return Placing(
        crosses[0], run[0], not placing.down, (run.index(placing.start),) if placing.blanks else ()
    )


def _with_blanks(placing: Placing, position: Position) -> Placing:
    """The rack's spare blanks play the letters that it lacks, as late in the word as they can."""
    left, blanks, span = Counter(position.rack), set(placing.blanks), position.span(placing)
    for laid in position.new_tiles(placing):
        if laid.is_blank or left[laid.letter]:
            left[laid.letter] -= not laid.is_blank
        elif len(blanks) < left[BLANK]:
            blanks.add(span.index(laid.square))
    return placing._replace(blanks=tuple(sorted(blanks)))


def _objection(at: Tabletop, position: Position, placing: Placing) -> tuple[str | None, str | None]:
    game, new = at.settings.game, position.new_tiles(placing)
    words, tiles = [placing.word, *position.crosses(placing)], Counter(laid.tile for laid in new)
    if position.is_empty and at.board.start not in position.span(placing):
        return "misses_start", f"The first play must cover {position.name(at.board.start)}."
    if not (position.is_empty or any(position.touches(laid.square) for laid in new)):
        return "not_joined", "It touches no tile on the board."
    if len(new) > game.rack_size:
        return "tiles_missing", f"It takes {len(new)} tiles, and a rack has {game.rack_size}."
    if position.rack and (missing := tiles - Counter(position.rack)):
        return (
            "tiles_missing",
            f"The rack lacks {written_rack(sorted(missing.elements()), at.settings.folding)}.",
        )
    if game.values and (strange := tiles.keys() - {BLANK, *game.values}):
        return "tiles_missing", f"Only a blank plays {written_rack(sorted(strange), at.settings.folding)}."
    lengths = at.rules.lengths
    if min(map(length_of, words)) < lengths.start:
        return "too_short", f"Each word must have {lengths.start} letters or more."
    if max(map(length_of, words)) >= lengths.stop:
        return "too_long", f"Each word must have {lengths.stop - 1} letters or fewer."
    if unknown := at.unknown(words):
        return "not_a_word", f"The list {at.settings.lexicon.name} lacks {', '.join(unknown)}."
    return None, None

"""Reading the sides of a Letter Boxed puzzle."""

import re
from collections import Counter

from letterbag.errors import LimitError, PuzzleError
from letterbag.letters import Folding, fold, is_word, letters_of, unbound
from letterbag.limits import BOX_LETTERS
from letterbag.puzzle.syntax import counted, kind_of, quoted, refuse_file_name, typed_text

Sides = tuple[tuple[str, ...], ...]
TYPED_SIDE = r"[^\s/,;-]+"


def read_sides(typed: object, folding: Folding) -> Sides:
    """From text, or a list with a text for each side."""
    if not isinstance(typed, str | list | tuple):
        raise PuzzleError(f"Expected a box, as in 'lua/sgc/yhk/zop'; found {kind_of(typed)}.")
    parts = [typed] if isinstance(typed, str) else [typed_text(side, "each side") for side in typed]
    refuse_file_name(text := typed_text("/".join(parts), "a box"), "a box")
    sides = []
    for side in re.findall(TYPED_SIDE, text)[: BOX_LETTERS + 1]:
        if not is_word(side):
            raise PuzzleError(
                f"Expected only letters on a side, as in lua/sgc/yhk/zop; found {quoted(side)}."
            )
        sides.append(tuple(letters_of(fold(side, folding))))
    letters = [letter for side in sides for letter in side]
    if len(letters) > BOX_LETTERS:
        raise LimitError(f"The limit for a box is {BOX_LETTERS} letters; found more.")
    if len(sides) == 1 and len(letters) == 12:
        sides = [tuple(letters[at : at + 3]) for at in range(0, 12, 3)]
    if len(sides) < 2:
        found = counted(len(letters), "letter")
        raise PuzzleError(f"Expected twelve letters, or sides split as in lua/sgc/yhk/zop; found {found}.")
    if repeated := [letter for letter, times in Counter(letters).items() if times > 1]:
        raise PuzzleError(f"Expected each letter once in a box; found {unbound(repeated[0])} again.")
    return tuple(sides)

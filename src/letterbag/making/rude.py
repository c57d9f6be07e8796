"""The rude words that a made puzzle must not spell, and a quick way to see one on a board to trace."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase

from letterbag.letters import unbound
from letterbag.solving.lists import rude_words

Tiles = tuple[str, ...]  # of a word
Tree = dict[str, "Tree"]

RUDE_LETTERS = 20  # more than any rude word has
_TURN, _END = "<", ">"  # no tile is either


@lru_cache(maxsize=4)
def rude_tiles(words: tuple[Tiles, ...]) -> frozenset[Tiles]:
    """Each way to spell a rude word on a board of these words, whose tiles may include Qu."""
    tiles = {tile for word in words for tile in word if not tile.isascii() or len(tile) > 1}
    faces = {unbound(tile): tile for tile in (*ascii_lowercase, *tiles)}
    return frozenset(
        tuple(faces[face] for face in cut) for rude in rude_words() for cut in _cuts(rude, faces)
    )


def _cuts(text: str, faces: Collection[str]) -> Iterator[Tiles]:
    if not text:
        yield ()
    for end in range(1, len(text) + 1):
        if text[:end] in faces:
            yield from ((text[:end], *rest) for rest in _cuts(text[end:], faces))


def spaced(tiles: Sequence[str]) -> str:
    """So that only whole tiles match."""
    return f" {' '.join(tiles)} "


def is_traced_through(cell: int, tiles: Sequence[str], near: Sequence[Sequence[int]], rude: Tree) -> bool:
    """Whether a word of the tree can be traced through one cell. It is asked as each cell is filled."""
    return tiles[cell] in rude and _leads_on(rude[tiles[cell]], cell, (cell,), tiles, near)


def _leads_on(
    tree: Tree, at: int, path: tuple[int, ...], tiles: Sequence[str], near: Sequence[Sequence[int]]
) -> bool:
    for step in near[at]:
        if (
            (tile := tiles[step]) in tree
            and step not in path
            and _leads_on(tree[tile], step, (*path, step), tiles, near)
        ):
            return True
    return _END in tree or (_TURN in tree and _leads_on(tree[_TURN], path[0], path, tiles, near))


@lru_cache(maxsize=4)
def rude_tree(words: tuple[Tiles, ...]) -> Tree:
    """The rude words, less those that lie inside one of `words`, forwards or backwards.

    Each is there from each of its letters: back to its start, then a turn, then on to its end.
    So "damn" is there as d<amn, ad<mn, mad<n and nmad<.
    """
    own = "\n".join(spaced(word) + spaced(word[::-1]) for word in words)
    banned = {rude for rude in rude_tiles(words) if spaced(rude) not in own}
    root: Tree = {}
    for rude in banned:
        parts = (rude[start:end] for end in range(len(rude) + 1) for start in range(end))
        if any(part != rude and (part in banned or part[::-1] in banned) for part in parts):
            continue  # where it can be traced, so can the shorter one
        for at in range(1, len(rude) + 1):
            tree = root
            for tile in (*rude[:at][::-1], _TURN, *rude[at:], _END):
                tree = tree.setdefault(tile, {})
    return root

"""Where a game's leaves come from: those that we ship, the cache, or else learning."""

import os
import zlib
from collections import Counter
from collections.abc import Callable
from threading import Lock

from letterbag.engines.contract import check_wanted
from letterbag.engines.crossword import PlayEngine
from letterbag.engines.values import KINDS, Leaves, Tiles
from letterbag.games import Game
from letterbag.lexicon import Lexicon, cache
from letterbag.puzzle.tiles import BLANK

Progress = Callable[[float], object]  # is told what share of the learning is done, up to 1

SHIPPED = os.path.join(os.path.dirname(__file__), "shipped")
_METHOD = 1  # raise it when learning changes, so that what was cached is learnt again
_learning = Lock()  # so that requests which come together learn once


def blank_slate(game: Game, lexicon: Lexicon) -> Leaves:
    """Leaves that are all worth nothing."""
    bag = game.bag or _likely_bag(game, lexicon)
    tiles = sorted(tile for tile, _ in Counter(bag).most_common(KINDS - 1))
    kinds = {tile: kind for kind, tile in enumerate(tiles, 1)}
    pairs = [[0] * (len(kinds) + 1)] * (len(kinds) + 1)
    return Leaves(bag, kinds, pairs, game.exchange_needs, game.ending == "last_turn")


def _likely_bag(game: Game, lexicon: Lexicon) -> Tiles:
    """For a game that lists none: about a hundred tiles, as common as the list's letters, and two blanks."""
    uses = {x: times for x, times in lexicon.report.letters.items() if x in game.values or not game.values}
    counts = Counter({letter: 1 + 85 * times // sum(uses.values()) for letter, times in uses.items()})
    return tuple(sorted([BLANK, BLANK, *counts.elements()]))


def rules_key(game: Game, lexicon: Lexicon, slate: Leaves) -> str:
    """Games that share this can share their weights, whatever their boards and lists."""
    tiles = slate.bag, sorted(game.values.items()), game.rack_size
    words = lexicon.language or game.language or "en", game.min_length, game.max_length
    return f"{zlib.crc32(ascii((tiles, words, game.points, game.full_rack_bonus)).encode()):08x}"


def leaves_for(
    game: Game, lexicon: Lexicon, engine: PlayEngine, slate: Leaves, progress: Progress | None
) -> Leaves | None:
    """None if they would have to be learnt, and this engine is too slow for that."""
    key = rules_key(game, lexicon, slate)
    for name in sorted(x for x in os.listdir(SHIPPED) if x.endswith(".txt")):
        with open(os.path.join(SHIPPED, name), encoding="utf-8") as file:
            if file.readline().split() == ["rules", key]:
                return read_weights(file.read(), slate)
    whole_key = "leaves", _METHOD, key, game.board, game.exchange_needs
    while not _learning.acquire(timeout=0.1):
        check_wanted()
    try:
        if whole_key not in lexicon.derived:
            stored = lexicon.source.fingerprint(whole_key)  # None for a list that must stay off the disk
            if stored and (parts := cache.load(stored)):
                lexicon.derived[whole_key] = parts[0].decode()
            elif engine.valuer(slate).ahead:
                from letterbag.advice.learning import learn

                lexicon.derived[whole_key] = written_weights(learn(game, engine, slate, progress))
                if stored:
                    cache.store(stored, [lexicon.derived[whole_key].encode()])
            else:
                return None
    finally:
        _learning.release()
    return read_weights(lexicon.derived[whole_key], slate)


def written_weights(leaves: Leaves) -> str:
    """A line for each tile: its pair with each tile above it, and then with itself. * is any other tile."""
    rows = enumerate(zip(["*", *leaves.kinds], leaves.pairs, strict=True), 1)
    return "".join(f"{tile} {' '.join(map(str, row[:count]))}\n" for count, (tile, row) in rows)


def read_weights(text: str, slate: Leaves) -> Leaves:
    rows = [list(map(int, line.split()[1:])) for line in text.splitlines()]
    return slate._replace(pairs=[row + [x[kind] for x in rows[kind + 1 :]] for kind, row in enumerate(rows)])

"""Simulated annealing at one temperature."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from letterbag.puzzle.tiles import Board

DRAWS = 3  # random 32-bit numbers a step


class Annealed(NamedTuple):
    """Tiles are numbers into the choices that annealing was given."""

    tiles: list[int]
    score: int
    best_tiles: list[int]
    best_score: int


def anneal(
    score_of: Callable[[Board], int],
    choices: Board,
    columns: int,
    tiles: list[int],
    swaps_only: bool,
    heat: float,
    draws: Sequence[int],
) -> Annealed:
    """Change or swap tiles, and keep a worse board the more often, the greater the heat."""
    score = score_of(arranged(choices, columns, tiles))
    best_tiles, best_score = tiles, score
    for at in range(0, len(draws), DRAWS):
        where, what, luck = draws[at : at + DRAWS]
        changed, cell = tiles.copy(), where // 2 % len(tiles)
        if swaps_only or where % 2:
            other = what % len(tiles)
            changed[cell], changed[other] = tiles[other], tiles[cell]
        else:
            changed[cell] = what % len(choices.tiles)
        if changed == tiles:
            continue
        new_score = score_of(arranged(choices, columns, changed))
        if new_score - score >= heat * score * math.log((luck + 1) / 2**32):
            tiles, score = changed, new_score
            if score > best_score:
                best_tiles, best_score = tiles, score
    return Annealed(tiles, score, best_tiles, best_score)


def arranged(choices: Board, columns: int, tiles: list[int]) -> Board:
    bonuses = tuple(choices.bonuses[tile] for tile in tiles) if choices.bonuses else ()
    return Board(columns, tuple(choices.tiles[tile] for tile in tiles), bonuses)

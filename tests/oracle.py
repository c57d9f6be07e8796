"""Brute force: try every word in every way, with no prefix check and no code from the product.

A word is a tuple of letters, and so is a tile. A blank is ("?",) and a hole is None.
"""

import math
from itertools import combinations, combinations_with_replacement, product

BLANK = ("?",)
TIMES = {"": (1, 1), "dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}


def sequences(word, tiles, may_follow, table=(), reuse=False, used=()):
    """Every sequence of tiles that spells the word, as (tile number, position) pairs."""
    at = used[-1][1] + len(tiles[used[-1][0]]) if used else 0
    while at in table:
        at += 1
    if at == len(word):
        yield used
        return
    numbers = [number for number, _ in used]
    for number, tile in enumerate(tiles):
        if tile is None or (number in numbers and not (reuse == "all" or (reuse and tile != BLANK))):
            continue
        fits = tile == BLANK or word[at : at + len(tile)] == tile
        if fits and not set(range(at, at + len(tile))) & set(table) and may_follow(numbers, number):
            yield from sequences(word, tiles, may_follow, table, reuse, (*used, (number, at)))


def placings(word, pattern):
    """Where a pattern's written letters can lie in a word. The pattern is a tuple of letters, ? and *."""
    fixed = [symbol for symbol in pattern if symbol != "*"]
    for places in combinations(range(len(word)), len(fixed)):
        rest, at, fits = list(places), 0, True
        for before, symbol in zip((None, *pattern), (*pattern, None), strict=True):
            if symbol != "*":
                place = len(word) if symbol is None else rest.pop(0)
                fits &= (place == at or before == "*") and (symbol in (None, "?") or word[place] == symbol)
                at = place + 1
        if fits:
            yield tuple(place for place, symbol in zip(places, fixed, strict=True) if symbol != "?")


def rack_play(word, tiles, game, through=None):
    """(score, blanks), or None."""
    plays = []
    if through and not {"*", "?"} & set(through):
        through = ["*", *through, "*"]
    for table in placings(word, through) if through else [()]:
        for used in sequences(word, tiles, lambda *_: True, table, game.reuse):
            blanks = tuple(at for number, at in used if tiles[number] == BLANK)
            score = game.points[len(word)]
            score += sum(game.values.get(letter, 0) for at, letter in enumerate(word) if at not in blanks)
            score += game.full_rack_bonus * (len(used) == len(tiles) == game.rack_size)
            score += game.pangram_bonus * ({x for tile in tiles for x in tile} - {"?"} <= set(word))
            centre = any(word[at : at + len(tiles[0])] == tiles[0] for at in range(len(word)))
            if used and (centre or not game.centre):
                plays.append((score, -len(blanks), blanks))
    return (max(plays)[0], max(plays)[2]) if plays else None


def paths(word, tiles, columns, moves, reuse=False):
    def step(one, other):
        return other // columns - one // columns, other % columns - one % columns

    def may_follow(cells, cell):
        if not cells:
            return True
        down, across = step(cells[-1], cell)
        if moves == "straight" and len(cells) > 1 and step(*cells[:2]) != (down, across):
            return False
        return (abs(down) + abs(across) if moves == "orthogonal" else max(abs(down), abs(across))) == 1

    return list(sequences(word, tiles, may_follow, reuse=reuse))


def board_play(word, tiles, bonuses, columns, moves, game):
    """(score, blanks, path), or None."""
    plays = []
    for used in paths(word, tiles, columns, moves):
        value = sum(game.values.get(x, 0) * TIMES[bonuses[cell]][0] for cell, _ in used for x in tiles[cell])
        score = game.points[len(word)] + value * math.prod(TIMES[bonuses[cell]][1] for cell, _ in used)
        blanks = tuple(at for cell, at in used if tiles[cell] == BLANK)
        plays.append((-score, len(blanks), tuple(divmod(cell, columns) for cell, _ in used), blanks))
    if not plays:
        return None
    score, _, path, blanks = min(plays)
    return -score, blanks, path


def in_order(plays):
    """{word: (score, ...)} as a list of (text, score, ...), best first."""
    found = [(word, play) for word, play in plays.items() if play]
    found.sort(key=lambda item: (-item[1][0], -len(item[0]), "".join(item[0])))
    return [("".join(word), *play) for word, play in found]


def prefixes(words):
    return {word[:length] for word in words for length in range(1, len(word) + 1)}


def anagrams(letters, words, most):
    fitting = sorted(word for word in words if set(word) <= set(letters))
    sets = (each for count in range(1, most + 1) for each in combinations_with_replacement(fitting, count))
    return sorted(tuple(sorted(map("".join, s))) for s in sets if sorted(sum(s, ())) == sorted(letters))


def all_words(alphabet, longest):
    return ["".join(word) for length in range(1, longest + 1) for word in product(alphabet, repeat=length)]

"""The python engine for crossword positions.

An anchor is an empty square beside a tile. Each play is found once, from the first anchor that it covers.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from heapq import nsmallest
from itertools import chain, combinations
from typing import TypeVar

from letterbag import limits
from letterbag.engines.crossword import CrosswordRules, Entry, Keeps, PlayEngine, Shortlist, too_many_plays
from letterbag.engines.python import Played, line_steps, rack_steps, spell
from letterbag.engines.python.budget import Budget
from letterbag.engines.values import TENTHS, Choice, Exchange, Leaves, Outlook, Ranked, Tiles, kept_by
from letterbag.letters import length_of, letters_of
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.tiles import BLANK, HOLE

Listed = TypeVar("Listed", Entry, Choice)

_STEPS_PER_PLAY = 20  # scoring one takes about as long as so many
_STEPS_PER_OPENING = 80  # it is tried at many anchors, so too many blanks are refused before that starts


class PlaySearch(PlayEngine):
    def __init__(self, lexicon: Lexicon, rules: CrosswordRules) -> None:
        self.lexicon, self.rules = lexicon, rules

    def find(self, position: Position, limit: int | None, keeps: Keeps) -> Shortlist:
        entries = self.entries(position, keeps)
        return Shortlist(len(entries), -sum(entry[0] for entry in entries), _leading(entries, limit))

    def entries(self, position: Position, keeps: Keeps) -> list[Entry]:
        turn = _Turn(self.lexicon, self.rules, position)
        one_way = position.is_empty and self.rules.board.is_same_both_ways
        placings = [
            placing
            for down in ([False] if one_way else [False, True])
            for line in position.lines(down)
            for word, start in turn.words(line, down)
            if keeps is None or keeps(word)
            for placing in turn.placings(word, start, down)
        ]
        return [(-self.rules.score(position, placing), placing) for placing in placings]

    def valuer(self, leaves: Leaves) -> "PlayValuer":
        return PlayValuer(self, leaves)


class PlayValuer:
    ahead = None

    def __init__(self, search: PlaySearch, leaves: Leaves) -> None:
        self.search, self.leaves = search, leaves

    def unseen(self, position: Position) -> tuple[Tiles, int]:
        seen = Counter([*position.rack, *(laid.tile for laid in position.tiles())])
        return tuple((Counter(self.leaves.bag) - seen).elements()), len(self.leaves.bag) - seen.total()

    def rank(
        self, position: Position, outlook: Outlook, limit: int | None, keeps: Keeps, exchanges: bool
    ) -> Ranked:
        scoring, rack = self.search.rules.scoring, sorted(position.rack)
        worth = cache(self.leaves.worth(outlook, scoring.values, scoring.rack_size))
        entries = self.search.entries(position, keeps)
        plays = [
            Choice.of(placing, -minus_score, worth(kept_by(placing, position)) - TENTHS * minus_score)
            for minus_score, placing in entries
        ]
        may_exchange = outlook.judges_leave and outlook.in_bag >= self.leaves.exchange_needs
        most = min(len(rack), outlook.in_bag) if may_exchange else 0
        moves = {Exchange(x) for count in range(most + 1) for x in combinations(rack, count) if exchanges}
        choices = plays + [Choice.of(move, 0, worth(kept_by(move, position))) for move in moves]
        top_scorer = min(plays, key=lambda play: (play.minus_score, play), default=None)
        total = sum(play.score for play in plays)
        return Ranked(len(plays), total, sorted(_leading(choices, limit)), top_scorer, _leading(entries, 1))


def _leading(listed: list[Listed], limit: int | None) -> list[Listed]:
    if limit is not None:
        best = nsmallest(limit, listed)
        listed = [each for each in listed if best and each[0] <= best[-1][0]]
    if len(listed) > limits.CROSSWORD_PLAYS:
        raise too_many_plays()
    return listed


class _Turn:
    def __init__(self, lexicon: Lexicon, rules: CrosswordRules, position: Position) -> None:
        self.lexicon, self.rules, self.position = lexicon, rules, position
        self.bag, self.budget = Counter(position.rack), Budget()
        self.letters = frozenset(lexicon.alphabet if BLANK in self.bag else self.bag)
        self.rack_steps = rack_steps(self.bag, lexicon.alphabet)
        empty = (square for square, letter in enumerate(position.squares) if letter == HOLE)
        self.anchors = {rules.board.start} if position.is_empty else set(filter(position.touches, empty))
        # What the rack spells by itself is the same at every anchor. Each is kept under its last letter.
        self.openings: dict[str, list[tuple[str, Played]]] = {}
        for prefix, played in spell(lexicon, self.from_rack, Played()):
            self.budget.spend(_STEPS_PER_OPENING)
            self.openings.setdefault(letters_of(prefix)[-1], []).append((prefix, played))

    def from_rack(self, played: Played) -> Iterator[tuple[str, Played]]:
        self.budget.spend(len(self.letters if played.count(BLANK) < self.bag[BLANK] else self.bag))
        return iter(self.rack_steps(played))

    def allowed(self, square: int, down: bool) -> frozenset[str]:
        """The letters that would make a word of the tiles that lie crosswise."""
        before, after = self.position.around(square, not down)
        if not (before or after):
            return self.letters
        if len(self.position.run(square, not down)) not in self.rules.lengths:
            return frozenset()
        return frozenset(x for x in self.letters if self.lexicon.is_word(before + x + after))

    def words(self, line: range, down: bool) -> Iterator[tuple[str, int]]:
        """Each word that can be played in this line, with its first square."""
        lying = [self.position.squares[square] for square in line]
        squares = [self.allowed(at, down) if x == HOLE else x for at, x in zip(line, lying, strict=True)]
        squares.append(frozenset())  # the edge
        steps, free = line_steps(squares, self.from_rack), 0
        for anchor in (at for at, square in enumerate(line) if square in self.anchors):
            if anchor and lying[anchor - 1] != HOLE:
                first = line.index(self.position.run(line[anchor], down)[0])
                spelt = spell(self.lexicon, steps, (first, Played()))
            else:
                openings = (x for letter in squares[anchor] for x in self.openings.get(letter, ()))
                starts = [
                    (x, (anchor + 1, played)) for x, played in openings if len(played) <= anchor + 1 - free
                ]
                self.budget.spend(len(starts))
                spelt = chain(starts, *(spell(self.lexicon, steps, along, x) for x, along in starts))
            free = anchor + 1
            # A lone tile that makes words both ways is one play, across.
            fewest = 2 if down and any(self.position.around(line[anchor], False)) else 1
            for word, (end, played) in spelt:
                is_whole = end > anchor and not isinstance(squares[end], str)
                if is_whole and len(played) >= fewest and self.counts(word):
                    yield word, line[end - length_of(word)]

    def counts(self, word: str) -> bool:
        is_word = self.lexicon.is_word(word)
        return is_word and length_of(word) in self.rules.lengths and self.rules.scoring.allows_length(word)

    def placings(self, word: str, start: int, down: bool) -> Iterator[Placing]:
        """A word is spelt with as few blanks as can be. This gives it every choice of them."""
        letters, span = letters_of(word), self.position.span(Placing(word, start, down, ()))
        new = [at for at, square in enumerate(span) if self.position.squares[square] == HOLE]
        lacking = Counter(letters[at] for at in new) - self.bag
        for count in range(lacking.total(), self.bag[BLANK] + 1):
            for blanks in combinations(new, count):
                played = [letters[at] for at in blanks]
                if all(played.count(letter) >= times for letter, times in lacking.items()):
                    self.budget.spend(_STEPS_PER_PLAY)
                    yield Placing(word, start, down, blanks)

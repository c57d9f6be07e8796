"""Letter Boxed: the chains of fewest words that use every letter of a box."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count, islice, pairwise
from typing import Unpack

from letterbag.engines.chains import Chains, Link
from letterbag.errors import Mention, Message, PuzzleError
from letterbag.letters import letters_of, unbound
from letterbag.puzzle.box import Sides, read_sides
from letterbag.puzzle.syntax import counted
from letterbag.solving.grades import grades_of
from letterbag.solving.hints import tile_hints
from letterbag.solving.kind import Json, Kind
from letterbag.solving.options import LexiconLike
from letterbag.solving.phrases import Phrase, PhraseOptions, Phrases, included_words, most_words
from letterbag.solving.settings import Settings
from letterbag.solving.workers import in_chunks

_SHORTEST = 3  # letters
_SORTED = 20_000  # solutions are put in order so many at a time, since a large box has millions


def boxed(
    sides: str | Sequence[str], lexicon: LexiconLike = None, **options: Unpack[PhraseOptions]
) -> Iterator[Phrase]:
    """The solutions of fewest words, those of the best-known words first. It searches as it is asked."""
    return iter(Box(*BoxedKind.pose(sides, lexicon, options)))


class BoxedKind(Kind[Sides, "Box"]):
    name, noun, heeds = "boxed", "box", PhraseOptions

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.most, self.included = most_words(settings), list(dict.fromkeys(included_words(settings)))
        self.shortest = max(2, settings.scoring.min_length) if "min_length" in settings.options else _SHORTEST

    def read(self, typed: object) -> Sides:
        sides = read_sides(typed, self.settings.folding)
        for word in self.included:
            if fault := self._fault_in(letters_of(word), sides):
                raise PuzzleError(unbound(f"The box cannot include {word}: {fault}."))
        return sides

    def _fault_in(self, letters: Sequence[str], sides: Sides) -> str | None:
        side_of = {letter: side for side in sides for letter in side}
        if strangers := [letter for letter in letters if letter not in side_of]:
            return f"it has no {strangers[0]}"
        if pairs := [pair for pair in pairwise(letters) if side_of[pair[0]] == side_of[pair[1]]]:
            return "{} and {} are on one side".format(*pairs[0])
        return f"a word has {self.shortest} letters or more" if len(letters) < self.shortest else None

    def solve(self, sides: Sides) -> "Box":
        return Box(self, sides)

    def tiles(self, sides: Sides) -> Sequence[str]:
        return [letter for side in sides for letter in side]

    def hints(self, sides: Sides) -> Iterator[Message]:
        return tile_hints(self.settings, self.tiles(sides))

    def words(self, sides: Sides) -> list[str]:
        """All that can be played."""
        settings, scoring, lexicon = self.settings, self.settings.scoring, self.settings.lexicon
        if lexicon.trie is None:
            initials = {letter[0] for letter in self.tiles(sides)}
            words = [x for initial in initials for x in lexicon.with_initial(initial)]
            words = [x for x in words if not self._fault_in(letters_of(x), sides)]
            words = list(filter(scoring.allows_length, words))
        else:
            side_of = {letter: number for number, side in enumerate(sides, 1) for letter in side}
            shortest = min(max(self.shortest, scoring.min_length), scoring.max_length + 1)
            words = lexicon.trie.zigzags(side_of, shortest, scoring.max_length)
        return sorted(filter(settings.keeps, words) if settings.filters else words)


class Box(Phrases):
    key = "solutions"

    def __init__(self, kind: BoxedKind, sides: Sides) -> None:
        self.kind, self.sides = kind, sides
        words = kind.words(sides) + kind.included
        # The search tries the highest bit first. A word to include counts as one more letter, its own.
        self._parts = [*sorted(kind.tiles(sides), key="".join(words).count, reverse=True), *kind.included]
        bit_of = {part: 1 << at for at, part in enumerate(self._parts)}
        self._links: dict[str, Link] = {}
        self._reached = 0
        for word, letters in zip(words, map(letters_of, words), strict=True):
            bits = bit_of.get(word, 0)
            for letter in letters:
                bits |= bit_of[letter]
            self._links[word] = bits.bit_count(), letters[0], letters[-1], bits, word
            self._reached |= bits
        self._whole = (1 << len(self._parts)) - 1
        self._chains = Chains(self._links.values(), self._whole)
        super().__init__(kind.settings, self._solutions())

    def head(self) -> Json:
        return {"mode": "boxed", "sides": [unbound("".join(side)) for side in self.sides]}

    def _solutions(self) -> Iterator[Phrase]:
        if self._reached != self._whole:
            return
        for size in islice(count(1), self.kind.most):
            if size > 2 and self._left_out:
                return
            is_solved = False
            for some in self._by_rarest_word(size):
                is_solved = True
                yield from (tuple(self.settings.lexicon.as_spelt([*x])) for x in self._in_order(some))
            if is_solved:
                return

    def _by_rarest_word(self, size: int) -> Iterator[list[Phrase]]:
        """Long chains are so many that the better-known words are searched first, by themselves."""
        if size <= 2:
            every = list(self._chains.of(size))
            grades = self._grades({word for chain in every for word in chain})
            by_grade = defaultdict(list)  # so that only the words that are read have their meanings looked up
            for chain in every:
                by_grade[max(map(grades.__getitem__, chain))].append(chain)
            yield from map(by_grade.__getitem__, sorted(by_grade))
            return
        grades = self._grades(self._links)
        for rarest in sorted(set(grades.values())):
            chains = Chains((link for x, link in self._links.items() if grades[x] <= rarest), self._whole)
            yield from in_chunks((x for x in chains.of(size) if rarest in map(grades.get, x)), _SORTED)

    def _grades(self, words: Iterable[str]) -> dict[str, tuple[bool, int]]:
        """The lowest is the best. The player's own words need no grade."""
        prefer, is_english = self.settings.prefer, self.settings.lexicon.is_english
        grades = (grades_of(words) if is_english else dict.fromkeys(words, 0)).items()
        graded = {word: (prefer is not None and not prefer.holds(word), grade) for word, grade in grades}
        return graded | dict.fromkeys(self.kind.included, (False, 0))

    def _in_order(self, chains: list[Phrase]) -> list[Phrase]:
        """By the rarest word, then the next. Within a grade, a word with a meaning is better known."""
        rarity = {
            word: (grade, grade[1] > 0 and not self.settings.lexicon.meaning(word))
            for word, grade in self._grades({word for chain in chains for word in chain}).items()
        }
        return sorted(chains, key=lambda x: (sorted(map(rarity.__getitem__, x))[::-1], len("".join(x)), x))

    @cached_property
    def _left_out(self) -> int:
        return self._chains.left_out()

    def _named(self, bits: int) -> str:
        return unbound(", ".join(sorted(part for at, part in enumerate(self._parts) if bits >> at & 1)))

    def hints(self) -> Iterable[Message]:
        yield from self.kind.hints(self.sides)
        if not self.is_empty:
            return
        if unreached := self._whole & ~self._reached:
            yield (f"No word can reach {self._named(unreached)}. Check the sides.",)
        elif self._left_out:
            yield (f"The words do not join up: the fullest chain leaves out {self._named(self._left_out)}.",)
        elif self.kind.most:
            yield f"It takes more than {counted(self.kind.most, 'word')}.", Mention(" Raise {max_words}.")

"""The rough shape of some words, by which a lexicon picks them out without building the rest."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from letterbag.letters import letters_of

_SLOTS = 63  # that are heeded, so that a state fits in 64 bits. Any letters may follow those.
_EVERY = (1 << _SLOTS + 1) - 2  # slot


class Slot(NamedTuple):
    """One letter: among these, or else not among them."""

    letters: Collection[str]
    among: bool = True


class Outline(NamedTuple):
    """A shift-and automaton. Bit n of a state says that the letters so far can fill the first n slots."""

    named: dict[str, int]  # by letter, the slots that it may fill
    unnamed: int  # the same, for every other letter
    loops: int  # where any run of letters may come
    ends: int

    @classmethod
    def of_runs(cls, runs: Sequence[Sequence[Slot]]) -> "Outline":
        """With any letters between one run and the next."""
        slots: list[Slot] = []
        loops = 0
        for run in runs[:-1]:
            slots += run
            loops |= 1 << min(len(slots), _SLOTS)
        slots += runs[-1]
        if len(slots) > _SLOTS:
            slots, loops = slots[:_SLOTS], loops | 1 << _SLOTS
        unnamed = sum(1 << at for at, slot in enumerate(slots, 1) if not slot.among)
        named: dict[str, int] = {}
        for at, slot in enumerate(slots, 1):
            for letter in slot.letters:
                named[letter] = named.get(letter, unnamed) ^ 1 << at
        return cls(named, unnamed, loops, 1 << len(slots))

    @classmethod
    def of_words(cls, words: Iterable[str]) -> "Outline":
        """These words, and any that mixes their letters place by place."""
        named: dict[str, int] = {}
        ends = 0
        for letters in map(letters_of, words):
            for at, letter in enumerate(letters[:_SLOTS], 1):
                named[letter] = named.get(letter, 0) | 1 << at
            ends |= 1 << min(len(letters), _SLOTS)
        return cls(named, 0, 1 << _SLOTS, ends)

    @classmethod
    def without(cls, letters: Iterable[str]) -> "Outline":
        return cls(dict.fromkeys(letters, 0), _EVERY, 1 << _SLOTS, _EVERY)

    def slots_for(self, text: str) -> list[int]:
        return [self.named.get(letter, self.unnamed) for letter in letters_of(text)]

    def may_start_with(self, text: str) -> bool:
        return bool(self.loops & 1 or self.slots_for(text)[0] & 2)

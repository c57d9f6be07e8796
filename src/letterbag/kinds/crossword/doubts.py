"""What the list, the bag and the printed points say of a position from a picture. They change no letter."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from string import ascii_lowercase
from typing import TYPE_CHECKING

from letterbag.errors import Mention, Message
from letterbag.games import Game
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.solving.settings import Settings

if TYPE_CHECKING:
    from letterbag.puzzle.pictures.crossword.screen import Screen

_THINKABLE = 0.002  # the least chance of a letter that the tile might be


def doubts_of(screen: "Screen", position: Position, game: Game | None, lexicon: Lexicon) -> set[int]:
    """The squares to check. The rack's tiles are numbered on from those."""
    unsure = screen.unsure | {len(position.squares) + at for at, x in enumerate(screen.rack) if not x.sure}
    if screen.is_photograph or not _is_foreign(position, lexicon):
        unsure.update(_by_the_list(screen, position, lexicon))
    if game and not _has_the_tiles(game, position):
        game = None
    unsure.update(_by_the_points(screen, position, game))
    return unsure.union(_by_the_bag(screen, position, game) if game and game.bag else ())


def language_hints(position: Position, settings: Settings) -> Iterator[Message]:
    game, lexicon = settings.game, settings.lexicon
    if _is_foreign(position, lexicon):
        yield (
            f"Most of the board's words are not in {lexicon.name}, so they may be in another language. "
            "Then the tiles' values differ too.",
            Mention(
                " Name its list with {wordlist}, and a game or game file that has its tiles with {game}."
            ),
        )
    elif not _has_the_tiles(game, position):
        yield (
            f"The board's words are not English, but {game.name} has the English tiles' values.",
            Mention(" Name a game or game file that has this language's with {game}."),
        )


def _is_foreign(position: Position, lexicon: Lexicon) -> bool:
    """Short words are much the same in every language."""
    known = [lexicon.holds(word) for word in position.words() if len(word) > 3]
    return known.count(False) >= max(2, len(known) / 2)


def _has_the_tiles(game: Game, position: Position) -> bool:
    return game.language not in (None, "en") or not _is_foreign(position, Lexicon.load("english"))


def _by_the_list(screen: "Screen", position: Position, lexicon: Lexicon) -> Iterator[int]:
    """Real boards hold words that we lack. So this doubts only a tile that looks like one that would fit."""
    for square, letter in screen.letters.items():
        if not _makes_words(position, square, lexicon):
            others = [
                x for x, chance in zip(ascii_lowercase, letter.chances, strict=True) if chance > _THINKABLE
            ]
            tried = (position.with_tiles([Laid(square, other, False)]) for other in others)
            if screen.is_photograph or any(_makes_words(other, square, lexicon) for other in tried):
                yield square


def _makes_words(position: Position, square: int, lexicon: Lexicon) -> bool:
    runs = position.run(square, down=False), position.run(square, down=True)
    return all(lexicon.holds(position.spelt(run)) for run in runs if len(run) > 1)


def _by_the_points(screen: "Screen", position: Position, game: Game | None) -> Iterator[int]:
    from letterbag.puzzle.pictures.crossword.points import odd_ones

    worth_the_same = defaultdict(list)
    for square, letter, is_blank in position.tiles():
        if not is_blank:
            worth_the_same[game.values.get(letter) if game else letter].append(square)
    for squares in worth_the_same.values():
        yield from odd_ones(screen.points, squares)


def _by_the_bag(screen: "Screen", position: Position, game: Game) -> Iterator[int]:
    """Where there are more of a tile than the bag holds, any of them may be the wrong one."""
    tiles = {laid.square: laid.tile for laid in position.tiles()}
    tiles.update(enumerate(position.rack if screen.rack else (), len(position.squares)))
    too_many = Counter(tiles.values()) - Counter(game.bag)
    return (at for at, tile in tiles.items() if tile in too_many)

"""A game's engine and adviser, for tests, benchmarks and training."""

from letterbag import Lexicon, game_names, load_game
from letterbag.advice.adviser import Adviser
from letterbag.engines.crossword import CrosswordRules
from letterbag.engines.points import Scoring
from letterbag.engines.python.crossword import PlaySearch
from letterbag.lexicon.named import DEFAULT_LISTS


def shipped_games():
    """The crossword games that have a bundled list."""
    return [x.name for x in map(load_game, game_names()) if x.board and x.language in DEFAULT_LISTS]


def parts(game, lexicon=None, engine="native", shortest=1):
    """What an Adviser is made from. With no lexicon, it takes the game's own list."""
    game = load_game(game)
    if lexicon is None:
        lexicon = Lexicon.load(game.wordlist, language=game.language)
    lexicon = lexicon.read_as(lexicon.source.folded(game.language, game.long_letters, False))
    lengths = range(max(2, game.min_length), game.max_length + 1)
    points = game.points, game.values, game.rack_size, game.full_rack_bonus
    rules = CrosswordRules(Scoring(shortest, game.max_length, "any", *points, False, 0), game.board, lengths)
    if engine == "python":
        return game, lexicon, rules, PlaySearch(lexicon, rules)
    from letterbag.engines.native.crossword import NativePlaySearch

    return game, lexicon, rules, NativePlaySearch(lexicon, rules)


def adviser_for(*arguments, progress=None, **keywords):
    return Adviser(*parts(*arguments, **keywords), progress)

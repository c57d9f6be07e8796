"""Ranks a position's moves by value: the score, the leave, and what follows."""

from collections.abc import Container

from letterbag.advice import THINK
from letterbag.advice.advice import Advice, Terms
from letterbag.advice.ahead import ENDGAME_MOVES, LEADERS, Turn
from letterbag.advice.weights import Progress, blank_slate, leaves_for
from letterbag.engines.crossword import CrosswordRules, PlayEngine
from letterbag.engines.values import Keeps, Outlook
from letterbag.errors import Message
from letterbag.games import Game
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.position import Position

NO_WEIGHTS: Message = (
    "The plays are ranked by score: the python engine is too slow to learn what this game's tiles are worth.",
)
TOO_SLOW: Message = ("The values are of score and leave alone: the python engine does not look ahead.",)
TOO_MANY_PLAYS: Message = (
    "The values are of score and leave alone: there are too many plays to look ahead.",
)
NO_BAG: Message = ("This game lists no bag, so the tiles to come are guessed from the list's letters.",)
MISCOUNTED: Message = (
    "The tiles do not add up to this game's bag, so those to come are a guess, and no endgame is searched.",
)
PART_OF_A_RACK: Message = ("This is only part of a rack, so the tiles kept are not judged.",)
ONE_MORE_TURN: Message = ("The bag is empty. The opponent is taken to have their last turn still to come.",)


class Adviser:
    """For one game and list. Making it may take seconds, to learn the leaves. Threads may share it."""

    def __init__(
        self,
        game: Game,
        lexicon: Lexicon,
        rules: CrosswordRules,
        engine: PlayEngine,
        progress: Progress | None = None,
        like: "Adviser | None" = None,  # one for the same game, whose leaves will do
    ) -> None:
        slate = blank_slate(game, lexicon)
        leaves = like.terms.leaves if like and like.has_weights else None
        leaves = leaves or leaves_for(game, lexicon, engine, slate, progress)
        self.has_weights: bool = leaves is not None
        self.terms: Terms = Terms(game, rules, leaves or slate, lexicon.folding)
        self.valuer = engine.valuer(self.terms.leaves)
        asked = rules.scoring
        self._any_length = asked.min_length <= rules.lengths.start and asked.max_length >= game.max_length

    def advise(
        self,
        position: Position,
        limit: int | None = None,
        think: int = THINK,
        keeps: Keeps = None,
        *,
        exchanges: bool = False,  # though `keeps` is given
        everyday: Container[str] | None = None,  # words that are to be favoured among equals
        partial_rack: bool = False,
        opponent_is_done: bool = False,
    ) -> Advice:
        """With a filter, by `keeps` or by length, only words are listed: no exchange, and no pass.

        A short rack is known to be partial while the bag has tiles; after that, only the caller can tell.
        `opponent_is_done` says that they have had their last turn, in a game that ends so.
        """
        game, _, leaves, _ = self.terms
        size, ahead, notes = game.rack_size, self.valuer.ahead, []
        unseen, count = self.valuer.unseen(position) if game.bag else (leaves.bag, len(leaves.bag) + size)
        partial_rack = partial_rack or len(position.rack) < size < count
        outlook = Outlook(unseen, max(0, count - size), self.has_weights and not partial_rack)
        adds_up = len(unseen) == count and (count > 0 or leaves.has_last_turn)  # or else the game is over
        can_finish = adds_up and not partial_rack and outlook.in_bag <= size
        if not outlook.judges_leave:
            notes.append(PART_OF_A_RACK if self.has_weights else NO_WEIGHTS)
        if not adds_up:
            notes.append(MISCOUNTED if game.bag else NO_BAG)
        if think and self.has_weights and not ahead:
            notes.append(TOO_SLOW)

        if not (think and (can_finish or (outlook.in_bag and len(unseen) >= size))):
            ahead = None
        needed = (LEADERS if outlook.in_bag else ENDGAME_MOVES + 1) if ahead else 1
        most = None if limit is None else max(limit, needed)
        exchanges = (exchanges or keeps is None) and self._any_length
        ranked = self.valuer.rank(position, outlook, most, keeps, exchanges)
        if not (ahead and ranked.choices):
            return Advice(self.terms, position, outlook, ranked, notes)

        turn = Turn(ahead, position, outlook, size, ranked, think, everyday)
        if outlook.in_bag:
            look = turn.playouts() if can_finish else turn.replies()
        else:
            look = turn.endgame(last_turns=0 if opponent_is_done else 1)
            if leaves.has_last_turn and not opponent_is_done:
                notes.append(ONE_MORE_TURN)
        if look is None:
            notes.append(TOO_MANY_PLAYS)
        return Advice(self.terms, position, outlook, look.ranked if look else ranked, notes, look)

"""What another of our English lists would answer, for a user who named no list."""

from letterbag.errors import Mention, Message
from letterbag.letters import length_of
from letterbag.puzzle.syntax import counted
from letterbag.solving.listed import Ranking
from letterbag.solving.lists import bundled_name, rude_words, sibling

_SETTLED = 4  # letters. A word up to this long that `american` lacks was left out on purpose.


def other_list_note(answer: Ranking) -> Message | None:
    settings = answer.settings
    name = bundled_name(settings.lexicon) if settings.names_no_list and settings.limit != 0 else None
    if name == "familiar":
        return _rarer_words(answer)
    if name == "american":
        return _worth_a_try(answer)
    return _for_north_america(answer) if name == "english" and settings.game.board else None


def _rarer_words(answer: Ranking) -> Message | None:
    ours = answer.settings.lexicon
    wider = answer.with_list(sibling(ours, "english"))
    if wider.count == answer.count:
        return None
    rarer = (x.word for x in wider.leaders() if x.word not in ours and x.word not in rude_words())
    example = f", such as {word}" if (word := next(rarer, None)) else ""
    more = counted(wider.count - answer.count, "rarer word")
    return f"The list english has {more}{example}.", Mention(" See them with {wordlist:english}.")


def _worth_a_try(answer: Ranking) -> Message | None:
    ours, top = answer.settings.lexicon, next(answer.leaders(), None)
    for other in answer.with_list(sibling(ours, "english")).leaders():
        if top and other.score <= top.score:
            break
        doubtful = [word for word in other.words if word not in ours]
        if doubtful and all(length_of(word) > _SETTLED and word not in rude_words() for word in doubtful):
            return (f"Worth a try: {other.label} scores {other.score:,}, if the game accepts {doubtful[0]}.",)
    return None


def _for_north_america(answer: Ranking) -> Message | None:
    top, everyday = next(answer.leaders(), None), answer.settings.everyday or ()
    if top is None or all(word in everyday for word in top.words):  # which spares loading another list
        return None
    american = sibling(answer.settings.lexicon, "american")
    if all(word in american for word in top.words):
        return None
    if not (safe := next((x for x in answer.with_list(american).leaders() if x.word), None)):
        return ("North America accepts none of these plays.",)
    said = f"The best that North America accepts too is {safe.label}, for {safe.score:,}."
    return said, Mention(" Use {wordlist:american} there.")

"""Every error that input can cause."""


class LetterbagError(Exception):
    """Bad input. The message says what was expected, what was found and where."""


class PuzzleError(LetterbagError):
    """A rack, board, phrase or pattern that cannot be read or played."""


class WordListError(LetterbagError):
    """A word list that cannot be read."""


class GameError(LetterbagError):
    """An unknown game, or a mistake in a game file."""


class OptionError(LetterbagError):
    """An option with a bad value, or options that contradict each other."""


class LimitError(LetterbagError):
    """Input, or the work that it needs, is past a stated limit."""


def missing_extra(job: str, packages: str, extra: str) -> LetterbagError:
    return LetterbagError(
        f'{job} needs {packages}. In the letterbag folder, run: pip install ".[{extra}]"\n'
        f"Or, from anywhere: pip install {packages}"
    )

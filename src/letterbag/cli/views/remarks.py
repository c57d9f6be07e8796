"""The lines that go around any list of words or plays."""

from collections.abc import Iterable

from letterbag.cli import messages
from letterbag.cli.views.style import Style
from letterbag.puzzle.syntax import counted
from letterbag.solving.listed import Listed, Ranking
from letterbag.solving.other_list import other_list_note
from letterbag.solving.settings import Settings


def other_list_lines(answer: Ranking, style: Style) -> list[str]:
    note = other_list_note(answer)
    return style.wrapped(messages.with_flags(note)) if note else []


def rare_key(words: Iterable[Listed], settings: Settings, style: Style) -> str:
    """What the * means, if any of these words has one."""
    if style.colour or not any(word.is_rare for word in words):
        return ""
    return "* less common" if settings.prefer is None else "* not in the preferred list"


def setting_lines(settings: Settings, style: Style) -> list[str]:
    """The game and the list."""
    lexicon, moves = settings.lexicon, settings.scoring.moves
    skipped = sum(lexicon.report.skipped.values())
    words = counted(len(lexicon), "word") + (f", {skipped:,} skipped" if skipped else "")
    language = f"language {settings.language}" if settings.language else ""
    moving = f"{moves} moves" if moves != "any" else ""
    text = style.joined(f"game {settings.game.name}", moving, language, f"list {lexicon.name} ({words})")
    return [style.dim(line) for line in style.wrapped(text)]

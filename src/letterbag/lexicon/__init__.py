"""Word lists, and the lexicon that both modes search."""

from letterbag.lexicon.lexicon import Lexicon
from letterbag.lexicon.source import Layout

__all__ = ["Layout", "Lexicon"]

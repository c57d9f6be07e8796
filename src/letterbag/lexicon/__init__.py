"""Word lists, and the lexicon that both modes search."""

from letterbag.lexicon.lexicon import Lexicon
from letterbag.lexicon.source import Report

__all__ = ["Lexicon", "Report"]

"""Whether words may be played."""

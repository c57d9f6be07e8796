"""Crossword games: the plays of a position, the ruling on one play, and the review of a record."""

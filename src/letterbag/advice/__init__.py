"""Which move to make on a crossword board. docs/advice.md says how a move is valued."""

THINK = 48  # racks of the opponent's, that are tried by default

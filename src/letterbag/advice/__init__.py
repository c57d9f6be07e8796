"""Which move to make on a crossword board. docs/advice.md says how a move is valued."""

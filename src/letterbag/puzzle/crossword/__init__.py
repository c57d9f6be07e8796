"""Positions of crossword games. forms.py tells the four ways to write one apart, and each has its file."""

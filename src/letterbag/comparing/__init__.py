"""The same tiles, played both as a rack and as a board."""

"""Reading a crossword game from a picture. `screen` takes it through the steps, a file each."""

"""A file for each command, holding a function of the same name."""

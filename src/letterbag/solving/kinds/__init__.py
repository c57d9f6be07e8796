"""A file for each kind of puzzle. Its `Solver` reads that kind, searches it and lists its paths."""

"""A lexicon, a game and the options put together, and what they answer."""

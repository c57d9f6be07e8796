"""What every kind of puzzle builds on: the settings, the contract of a kind, and results that are words."""

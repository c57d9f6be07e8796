"""Finding words: in racks, on boards, by pattern and in phrases."""

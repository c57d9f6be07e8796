from collections.abc import Iterator

def bag_sets(
    whole: int, guards: int, bags: list[int], lengths: list[int], letters: int, count: int
) -> Iterator[tuple[int, ...]]: ...

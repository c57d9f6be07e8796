from collections.abc import Iterator

def bag_sets(
    whole: int, edges: int, bags: list[int], weights: list[int], weight: int, count: int, turn: int
) -> Iterator[tuple[int, ...]]: ...

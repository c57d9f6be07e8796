"""Spreads work over threads, and keeps its order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from letterbag import limits
from letterbag.engines.contract import check_wanted
from letterbag.solving.options import whole_number

Job = TypeVar("Job")
Answer = TypeVar("Answer")


def thread_count(threads: object) -> int:
    """None means one for each core that this process may use."""
    if threads is not None:
        return whole_number("threads", threads, 1, limits.THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_chunks(items: Iterable[Job], size: int) -> Iterator[list[Job]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk


def while_wanted(items: Iterable[Job]) -> Iterator[Job]:
    """The same items, with a look now and then at whether anyone still waits for the answer."""
    for chunk in in_chunks(items, 4096):
        check_wanted()
        yield from chunk


def in_order(work: Callable[[Job], Answer], jobs: Iterable[Job], threads: int) -> Iterator[Answer]:
    """Like `map`. It takes only a few jobs ahead, so memory stays bounded and Ctrl-C leaves little to end."""
    if threads == 1:
        yield from map(work, jobs)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        under_way: deque[Future[Answer]] = deque()
        for job in jobs:
            under_way.append(pool.submit(work, job))
            if len(under_way) > 2 * threads:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)

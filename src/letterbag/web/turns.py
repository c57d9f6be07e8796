"""Whose request is worked on, so that a small one never waits for large ones, and all fit in memory.

The oldest request always runs, so every one ends. The newest few run beside it, so a small one is answered at
once. Any other is stopped, and later begun again from the start: while it waits, it holds no memory.

Nothing here knows what a route does or costs. It goes by the memory that the process really has.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.web.jobs import Job
from letterbag.web.memory import Memory

Result = TypeVar("Result")

# Beside the oldest. Each may take 100 MB in a step of the native engine, before anything can stop it.
_SEATS_WITH_ROOM, _SEATS_IN_A_CROWD = 2, 1
_STUCK = 1.0  # seconds, after which one that cannot stop yet loses its seat: its memory shows by then
_MOST_THREADS = 5
_GRACE = 0.4  # seconds that a request runs before it must give way. Most need less.
_MOST_STOPS = 3  # after which it waits until it is the oldest, so that little work is wasted
_LOOK_EVERY = 0.01  # seconds
_MUCH = 30_000_000  # bytes


class Turns:
    def __init__(self, memory: Memory, clock: Callable[[], float] = time.monotonic) -> None:
        self._memory, self._clock = memory, clock
        self._jobs: list[Job] = []  # the oldest first
        self._next_look: asyncio.TimerHandle | None = None
        self._is_reclaiming = self._may_have_garbage = False
        self._reclaim_above = 0  # bytes, so that it is not tried again and again to no end

    async def run(self, work: Callable[[], Result], is_bulky: bool = False) -> Result:
        """`work` may be begun several times. To cancel this stops it.

        Bulky work may take much memory in one call of a library, where nothing can stop it. So only one
        such runs at a time, and it begins only when there is room.
        """
        self._jobs.append(job := Job(work, is_bulky))
        self._look()
        try:
            return cast(Result, await job.answer)
        finally:
            job.stop()

    def _ended(self, job: Job) -> None:
        self._may_have_garbage |= job.is_stopping
        if job.is_stopping:
            job.stops, job.wasted = job.stops + 1, job.wasted + self._clock() - job.began
        self._look()

    def _look(self) -> None:
        self._jobs = [job for job in self._jobs if job.is_running or not job.answer.done()]
        used, running = self._memory.used(), [job for job in self._jobs if job.is_running]
        self._reclaim(used)
        if used > limits.SERVER_FULL and running:
            self._make_room(running, used)
        elif used <= limits.SERVER_FULL or not self._is_reclaiming:
            self._share(running, used)
        if self._next_look:
            self._next_look.cancel()
        if self._jobs:
            self._next_look = asyncio.get_running_loop().call_later(_LOOK_EVERY, self._look)

    def _share(self, running: list[Job], used: int) -> None:
        has_room = used <= limits.SERVER_CROWDED
        seats = _SEATS_WITH_ROOM if has_room else _SEATS_IN_A_CROWD

        def may_run(job: Job) -> bool:
            if job.is_running or not (job.is_bulky or job.overflows):
                return True
            is_free = not (self._is_reclaiming or any(each.is_bulky for each in running))
            return is_free and (has_room or job in oldest)

        wanted, now = [job for job in self._jobs if not job.answer.done()], self._clock()
        oldest, newer = wanted[:1], [job for job in wanted[:0:-1] if not _must_wait(job)]
        chosen = oldest + [*filter(may_run, newer)][:seats]
        for job in running:
            if job not in chosen and now - job.began > _GRACE:
                job.stop()
                if not has_room:
                    job.interrupt()
        for job in chosen:
            seated = [
                x for x in running if x not in oldest and not (x.is_stopping and now - x.began > _STUCK)
            ]
            has_seat = (job in oldest or len(seated) < seats) and len(running) < _MOST_THREADS
            if has_seat and not job.is_running and may_run(job):
                job.start(now, used, partial(self._ended, job))
                running.append(job)

    def _make_room(self, running: list[Job], used: int) -> None:
        """The newer ones go first. One that fills the memory alone gets one more try, with no caches."""
        oldest, *others = running
        for job in others:
            job.interrupt()
        may_soon_fit = (others or self._is_reclaiming) and used < limits.SERVER_FULL + _MUCH
        # Where freed memory never goes back to the system, a small request must not be blamed for it.
        if not may_soon_fit and used > oldest.used_before + _MUCH:
            if not (others or oldest.is_stopping):
                oldest.overflows += 1
                if oldest.overflows > 1 and not oldest.answer.done():
                    oldest.answer.set_exception(_too_large())
            oldest.interrupt()

    def _reclaim(self, used: int) -> None:
        def done(_: object) -> None:
            self._is_reclaiming, self._reclaim_above = False, self._memory.used() + _MUCH
            self._look()

        down_to = 0 if any(job.overflows for job in self._jobs) else limits.SERVER_CROWDED
        self._reclaim_above = min(self._reclaim_above, used + _MUCH)
        is_worth_it = used > down_to and (self._may_have_garbage or used > self._reclaim_above)
        if is_worth_it and not self._is_reclaiming:
            self._is_reclaiming, self._may_have_garbage = True, False
            asyncio.ensure_future(asyncio.to_thread(self._memory.reclaim, down_to)).add_done_callback(done)


def _must_wait(job: Job) -> bool:
    """A small request may be stopped often, and at once, only because a large one has filled the memory."""
    return job.stops >= _MOST_STOPS and job.wasted > _MOST_STOPS * _GRACE


def _too_large() -> LimitError:
    return LimitError(
        "This needs more memory than the server has free. Ask for less, or use the command line."
    )

"""The clock and the memory are the test's own, so nothing here depends on the machine's speed."""

import asyncio
import threading
import time
from itertools import repeat

import pytest

from letterbag import limits
from letterbag.engines.contract import check_wanted
from letterbag.errors import LimitError
from letterbag.web.memory import Memory
from letterbag.web.turns import Turns

TOO_MUCH = 2 * limits.SERVER_FULL


class World:
    """Stands for the memory. On its clock, every request has run for long."""

    def __init__(self):
        self.cached, self.works, self.ticks = 0, [], iter(range(10**9))
        self.turns = Turns(self, lambda: next(self.ticks))

    def used(self):
        return self.cached + sum(work.takes for work in self.works if work.is_running)

    def reclaim(self, down_to):
        self.cached = min(self.cached, down_to)

    def ask(self, is_bulky=False, **how):
        self.works.append(work := Work(**how))
        work.task = asyncio.ensure_future(self.turns.run(work, is_bulky))
        return work


class Work:
    def __init__(self, takes=0, checks=True):
        self.takes, self.checks, self.tries, self.is_running = takes, checks, 0, False
        self.may_end = threading.Event()

    def __call__(self):
        try:
            self.is_running, self.tries = True, self.tries + 1
            while not self.may_end.is_set():
                time.sleep(0.001)
                if self.checks:
                    check_wanted()
            return "done"
        finally:
            self.is_running = False

    async def finish(self):
        self.may_end.set()
        return await self.task


async def until(is_so):
    while not is_so():
        await asyncio.sleep(0.001)


def scene(test):
    def run():
        world = World()
        try:
            asyncio.run(asyncio.wait_for(test(world), 60))  # which runs out only if the test hangs
        finally:
            for work in world.works:
                work.may_end.set()

    return run


@scene
async def test_a_small_request_passes_many_long_ones_and_each_of_those_ends(world):
    long = [world.ask() for _ in range(10)]
    await until(lambda: [work.is_running for work in long] == [True, *[False] * 7, True, True])
    assert await world.ask().finish() == "done"
    assert [await work.finish() for work in long] == ["done"] * 10
    assert long[0].tries == 1


@scene
async def test_a_small_request_passes_those_that_cannot_stop(world):
    stuck = [world.ask(checks=False) for _ in range(3)]
    await until(lambda: all(work.is_running for work in stuck))
    assert await world.ask().finish() == "done"
    assert [(await work.finish(), work.tries) for work in stuck] == [("done", 1)] * 3


@scene
async def test_a_request_that_is_given_up_stops_or_never_starts(world):
    running, waiting = world.ask(is_bulky=True), world.ask(is_bulky=True)
    await until(lambda: running.is_running)
    waiting.task.cancel()
    running.task.cancel()
    await until(lambda: not running.is_running)
    assert (await world.ask(is_bulky=True).finish(), running.tries, waiting.tries) == ("done", 1, 0)


@scene
async def test_two_that_do_not_fit_together_take_turns_though_they_never_check(world):
    first = world.ask(takes=limits.SERVER_FULL // 2, checks=False)
    second = world.ask(takes=limits.SERVER_FULL // 2 + 2, checks=False)
    await until(lambda: first.is_running and second.tries == 3 and not second.is_running)
    assert await world.ask().finish() == "done"
    assert (await first.finish(), await second.finish()) == ("done", "done")
    assert (first.tries, second.tries) == (1, 4)


@scene
async def test_one_that_is_stopped_before_it_has_had_its_time_is_not_made_to_wait(world):
    world.ticks = repeat(0)
    first = world.ask(takes=limits.SERVER_FULL // 2, checks=False)
    second = world.ask(takes=limits.SERVER_FULL // 2 + 2, checks=False)
    await until(lambda: second.tries > 4)
    second.takes = 0
    assert (await second.finish(), first.is_running) == ("done", True)


@scene
async def test_one_that_can_never_fit_is_refused_and_the_server_goes_on(world):
    work = world.ask(takes=TOO_MUCH, checks=False)
    with pytest.raises(LimitError, match="more memory"):
        await work.task
    await until(lambda: not work.is_running)
    assert (work.tries, await world.ask().finish()) == (2, "done")


@scene
async def test_one_that_fits_without_the_caches_is_not_refused(world):
    world.cached = limits.SERVER_CROWDED
    work = world.ask(takes=limits.SERVER_FULL)
    await until(lambda: work.tries == 2)
    assert (await work.finish(), world.cached) == ("done", 0)


@scene
async def test_memory_that_never_comes_back_refuses_nobody(world):
    world.cached, world.reclaim = TOO_MUCH, lambda down_to: None
    work = world.ask()
    await until(lambda: work.is_running)
    other = world.ask()
    assert (await work.finish(), await other.finish(), work.tries) == ("done", "done", 1)


@scene
async def test_a_bulky_request_waits_for_room(world):
    first = world.ask(takes=limits.SERVER_CROWDED + 1)
    await until(lambda: first.is_running)
    bulky = world.ask(is_bulky=True)
    assert (await world.ask().finish(), bulky.tries) == ("done", 0)
    assert (await first.finish(), await bulky.finish()) == ("done", "done")


@scene
async def test_a_fault_reaches_the_one_who_asked(world):
    with pytest.raises(ZeroDivisionError):
        await world.turns.run(lambda: 1 / 0)


def test_reclaiming_lets_go_of_no_more_than_it_must():
    kept = []
    memory = Memory(lambda: (kept.pop() and None for _ in range(3)))
    kept += [b"x" * 60_000_000 for _ in range(3)]
    memory.reclaim(10**12)  # only the garbage of other tests
    memory.reclaim(memory.used() - 90_000_000)
    assert len(kept) == 1

"""One request's work, on a thread that can be stopped and begun again."""

import asyncio
import ctypes
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from letterbag.engines.contract import Abandoned, has_gone


class Interrupted(BaseException):
    """Raised in a job's thread at whatever line it has reached, as Ctrl-C would be."""


class Job:
    def __init__(self, work: Callable[[], Any], is_bulky: bool) -> None:
        self.work, self.is_bulky = work, is_bulky
        self.answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.is_running = self.is_stopping = False
        self.began, self.used_before = 0.0, 0  # the time, and the memory in use then
        self.stops, self.wasted = 0, 0.0  # and the seconds that it had run before them
        self.overflows = 0  # how often it has filled the memory all by itself
        self._thread: int | None = None  # only while the work may be interrupted
        self._lock = threading.Lock()

    def start(self, now: float, used: int, ended: Callable[[], None]) -> None:
        self.is_running, self.is_stopping = True, False
        self.began, self.used_before = now, used
        threading.Thread(target=self._run, args=(ended,), daemon=True).start()

    def stop(self) -> None:
        """At its next `check_wanted`."""
        self.is_stopping = True

    def interrupt(self) -> None:
        """At once, even in code that never calls `check_wanted`, such as a library's."""
        self.stop()
        with self._lock:
            if self._thread and not _is_importing(self._thread):
                _raise_in(self._thread, Interrupted)
                self._thread = None

    def _run(self, ended: Callable[[], None]) -> None:
        has_gone.set(lambda: self.is_stopping)
        result, error = None, None
        try:
            try:
                self._thread = threading.get_ident()
                result = self.work()
            finally:
                with self._lock:
                    self._thread = None
                    _raise_in(threading.get_ident(), None)
        except (Abandoned, Interrupted):
            pass
        except Exception as raised:
            error = raised
        with suppress(RuntimeError):  # the server has closed
            self.answer.get_loop().call_soon_threadsafe(self._end, result, error, ended)

    def _end(self, result: Any, error: Exception | None, ended: Callable[[], None]) -> None:
        self.is_running = False
        if not self.answer.done():
            if error:
                self.answer.set_exception(error)
            elif result is not None:
                self.answer.set_result(result)
        ended()


def _raise_in(thread: int, error: type[BaseException] | None) -> None:
    """None takes back an error that has not been raised yet."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error and ctypes.py_object(error))


def _is_importing(thread: int) -> bool:
    """Some libraries cannot be imported a second time, after a first that was cut short."""
    frames = traceback.walk_stack(sys._current_frames()[thread])
    return any(frame.f_code.co_name == "<module>" for frame, _ in frames)

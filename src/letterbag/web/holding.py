"""Bounds what clients can make the server hold, by sending slowly, reading slowly or only connecting."""

import asyncio
from time import perf_counter
from typing import Any, ClassVar

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from letterbag import limits
from letterbag.web.guard import refusal

_BUSY = "The server is too busy for this just now. Try again."
_BLOCK = 1 << 16  # bytes of an answer that are handed to the network at a time


class _Held:
    """What one request has sent, or has still to be sent."""

    def __init__(self, size: int) -> None:
        self.size, self.moved = size, perf_counter()
        self.dropping = asyncio.timeout(None)
        self.has_arrived = self.is_answering = False

    def blame(self, now: float) -> tuple[bool, bool, float]:
        """The large go before the small, and those that wait for a client before those that wait for us."""
        is_waiting_for_us = self.has_arrived and not self.is_answering
        return self.size > limits.REQUEST_BYTES, not is_waiting_for_us, self.size * (now - self.moved)


class Holding:
    """When there is too much, it drops the request that has held the most for the longest without moving."""

    def __init__(self, app: ASGIApp) -> None:
        self.app, self._all = app, set[_Held]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        held = _Held(sum(len(name + value) for name, value in scope["headers"]))

        async def receive_counted() -> Message:
            message = await receive()
            held.has_arrived = not message.get("more_body")
            self._add(held, len(message.get("body", b"")))
            return message

        async def send_counted(message: Message) -> None:
            held.is_answering = True
            if body := message.get("body"):
                self._add(held, len(body))
                for at in range(0, len(body), _BLOCK):
                    await send({**message, "body": body[at : at + _BLOCK], "more_body": True})
                    held.moved = perf_counter()
                message = {**message, "body": b""}
            await send(message)

        try:
            async with held.dropping:
                self._all.add(held)
                await self.app(scope, receive_counted, send_counted)
        except TimeoutError:
            if not held.is_answering:
                await refusal(_BUSY, 503)(scope, receive, send)
        finally:
            self._all.discard(held)

    def _add(self, held: _Held, size: int) -> None:
        held.size += size
        held.moved = now = perf_counter()
        droppable = self._all - {held} if held.is_answering else self._all.copy()
        while droppable and sum(each.size for each in self._all) > limits.SERVER_HELD:
            droppable.remove(worst := max(droppable, key=lambda each: each.blame(now)))
            self._all.remove(worst)
            worst.dropping.reschedule(0)


class Connection(H11Protocol):
    """Each has buffers of its own. Past the limit, the oldest is closed, idle and stalled ones first."""

    _open: ClassVar[dict["Connection", None]] = {}

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._open[self] = None
        if len(self._open) > limits.SERVER_CONNECTIONS:
            oldest = min(list(self._open)[:-1], key=Connection._is_waiting_for_us)
            del self._open[oldest]
            oldest.transport.abort()

    def _is_waiting_for_us(self) -> bool:
        return bool(self.cycle and not (self.cycle.more_body or self.cycle.response_started))

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.pop(self, None)
        super().connection_lost(exc)

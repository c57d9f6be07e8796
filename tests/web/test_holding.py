import asyncio
import socket
from contextlib import ExitStack
from itertools import count

import pytest
from starlette.requests import Request
from starlette.responses import Response

from letterbag import limits
from letterbag.web.holding import Holding


async def echo(scope, receive, send):
    await Response(await Request(scope, receive).body())(scope, receive, send)


async def client(app, body, stalls=None):
    """The status and the body that it gets. It `stalls` for ever while "sending" or "reading"."""
    messages, sent = [{"type": "http.request", "body": body, "more_body": stalls == "sending"}], []

    async def receive():
        return messages.pop() if messages else await asyncio.Future()

    async def send(message):
        sent.append(message)
        if stalls == "reading" and message.get("body"):
            await asyncio.Future()

    await app({"type": "http", "headers": []}, receive, send)
    return sent[0]["status"], b"".join(message.get("body", b"") for message in sent)


@pytest.mark.parametrize(("stalls", "size", "status"), [("sending", 200_000, 503), ("reading", 100_000, 200)])
def test_stalled_clients_make_room_for_one_that_moves(stalls, size, status, monkeypatch):
    monkeypatch.setattr(limits, "SERVER_HELD", 1_000_000)
    monkeypatch.setattr("letterbag.web.holding.perf_counter", count().__next__)

    async def scene():
        app = Holding(echo)
        tiny = asyncio.ensure_future(client(app, b"a", stalls))
        stalled = [asyncio.ensure_future(client(app, bytes(size), stalls)) for _ in range(30)]
        whole = await asyncio.ensure_future(client(app, b"b" * 250_000))
        dropped = await asyncio.wait_for(asyncio.gather(*stalled[:28]), 60)
        assert whole == (200, b"b" * 250_000)
        assert all(got == status and len(body) < size for got, body in dropped)
        assert not any(task.done() for task in [tiny, *stalled[28:]])

    asyncio.run(scene())


def test_a_new_upload_does_not_push_out_those_that_wait_for_their_turn(monkeypatch):
    monkeypatch.setattr(limits, "SERVER_HELD", 500_000)

    async def scene():
        async def queued(scope, receive, send):
            await receive()
            await turn.wait()
            await Response()(scope, receive, send)

        app, turn = Holding(queued), asyncio.Event()
        waiting = [asyncio.ensure_future(client(app, bytes(200_000))) for _ in range(2)]
        late = await asyncio.ensure_future(client(app, bytes(200_000), "sending"))
        turn.set()
        assert [status for status, _ in [*await asyncio.gather(*waiting), late]] == [200, 200, 503]

    asyncio.run(scene())


def test_idle_connections_make_room(new_server):
    server = new_server()
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            for _ in range(limits.SERVER_CONNECTIONS)
        ]
        assert server.ask("rack", puzzle="cat")[0] == 200
        assert idle[0].recv(1) == b""

"""The server: the page's files, and its routes and the API's over HTTP."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from letterbag import limits
from letterbag.engines.contract import Abandoned, check_wanted, has_gone
from letterbag.errors import LetterbagError, Message, OptionError, worded
from letterbag.files import too_large
from letterbag.web.api import Answer, Api
from letterbag.web.guard import JSON, Guard, refusal
from letterbag.web.own_lists import ListNotHeld
from letterbag.web.page import UPLOADS, Page
from letterbag.web.served import Request

_STATIC = Path(__file__).with_name("static")
# By ending, since a system's own table may not know that .js is JavaScript.
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
_GONE = 410


def application(api: Api, page: Page, key: str | None) -> ASGIApp:
    files = {x.relative_to(_STATIC): x.read_bytes() for x in _STATIC.rglob("*") if x.suffix in _TYPES}
    files[Path("setup.js")] = f"export default {JSON.whole(page.setup())};".encode()
    routes = [
        *(_route(f"/api/{name}", api, name) for name in api.routes),
        *(_route(f"/api/page/{name}", page, name) for name in page.routes),
        *(_file_route(path, content) for path, content in files.items()),
    ]

    async def refuse(_: HttpRequest, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return refusal(error.detail, error.status_code, error.headers)

    return Guard(Starlette(routes=routes, exception_handlers={HTTPException: refuse}), key)


def _file_route(path: Path, content: bytes) -> Route:
    async def endpoint(_: HttpRequest) -> Response:
        return Response(content, media_type=_TYPES[path.suffix])

    return Route("/" + path.as_posix().removesuffix("index.html"), endpoint)


def _route(path: str, front: Api | Page, name: str) -> Route:
    # One file of a kind is read at a time, since reading takes many times its size in memory.
    turn = asyncio.Semaphore(1 if name in UPLOADS else limits.REQUESTS_AT_ONCE)

    async def endpoint(http: HttpRequest) -> Response:
        request: Request = {}

        def word(message: Message) -> str:
            return worded(message, partial(front.naming, request)).strip()

        try:
            request = await _read(http, name)
            return await _in_turn(http, turn, lambda: _respond(front.routes[name](request), word))
        except LetterbagError as error:
            return refusal(word(error.args), _GONE if isinstance(error, ListNotHeld) else 400)
        except (ClientDisconnect, Abandoned):
            return refusal("The request was given up.")

    return Route(path, endpoint, methods=["POST"])


async def _read(http: HttpRequest, name: str) -> Request:
    """Where the body is a file, the rest of the request comes in a header."""
    if name not in UPLOADS:
        return _parse(await _body(http, "request", limits.REQUEST_BYTES))
    return _parse(unquote(http.headers.get("Letterbag-Request", ""))) | {
        "file": await _body(http, *UPLOADS[name])
    }


async def _body(http: HttpRequest, what: str, limit: int) -> bytes:
    body = bytearray()
    async for block in http.stream():
        body += block
        if len(body) > limit:
            raise too_large(what, limit)
    return bytes(body)


def _parse(text: str | bytes) -> Request:
    expected = 'Expected a JSON object, as in {"puzzle": "acknowledge"}'
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise OptionError(f"{expected}; this is not JSON.") from None
    if not isinstance(request, dict):
        raise OptionError(f"{expected}; found another JSON value.")
    return request


async def _in_turn(http: HttpRequest, turn: asyncio.Semaphore, work: Callable[[], Response]) -> Response:
    """Work on a thread, so as to hold no one else up, and stop when the client has gone."""
    leaving = asyncio.ensure_future(http.receive())  # after the body, the only message left
    has_gone.set(leaving.done)
    try:
        async with turn:
            check_wanted()
            return await run_in_threadpool(work)
    finally:
        leaving.cancel()


def _respond(answer: Answer, word: Callable[[Message], str]) -> Response:
    # Hints go beside the body, as they go beside standard output on the command line.
    headers = {"Letterbag-Hints": JSON.whole(list(map(word, answer.hints)))} if answer.hints else {}
    pieces = []
    for piece in JSON.pieces(answer.content):
        check_wanted()
        pieces.append(piece)
    return Response("".join(pieces), headers=headers, media_type="application/json")

"""The server: the page's files, and its routes and the API's over HTTP."""

import asyncio
import io
import json
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from letterbag import limits
from letterbag.engines.contract import check_wanted
from letterbag.errors import LetterbagError, Message, OptionError, worded
from letterbag.files import too_large
from letterbag.web.api import Answer, Api
from letterbag.web.guard import JSON, Guard, refusal
from letterbag.web.holding import Holding
from letterbag.web.memory import Memory
from letterbag.web.own_lists import ListNotHeld
from letterbag.web.page import UPLOADS, Page
from letterbag.web.served import Request
from letterbag.web.shedding import Caches
from letterbag.web.turns import Turns

_STATIC = Path(__file__).with_name("static")
# By ending, since a system's own table may not know that .js is JavaScript.
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
_GONE = 410


def application(api: Api, page: Page, key: str | None) -> ASGIApp:
    files = {x.relative_to(_STATIC): x.read_bytes() for x in _STATIC.rglob("*") if x.suffix in _TYPES}
    files[Path("setup.js")] = f"export default {JSON.whole(page.setup())};".encode()
    turns = Turns(Memory(Caches(api.served).let_go))
    routes = [
        *(_route(f"/api/{name}", api, name, turns) for name in api.routes),
        *(_route(f"/api/page/{name}", page, name, turns) for name in page.routes),
        *(_file_route(path, content) for path, content in files.items()),
    ]

    async def refuse(_: HttpRequest, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return refusal(error.detail, error.status_code, error.headers)

    return Guard(Holding(Starlette(routes=routes, exception_handlers={HTTPException: refuse})), key)


def _file_route(path: Path, content: bytes) -> Route:
    async def endpoint(_: HttpRequest) -> Response:
        return Response(content, media_type=_TYPES[path.suffix])

    return Route("/" + path.as_posix().removesuffix("index.html"), endpoint)


def _route(path: str, front: Api | Page, name: str, turns: Turns) -> Route:
    def answer(header: str, body: bytes) -> Response:
        request: Request = {}

        def word(message: Message) -> str:
            return worded(message, partial(front.naming, request)).strip()

        try:
            # Where the body is a file, the rest of the request comes in a header.
            request = _parse(unquote(header)) | {"file": body} if name in UPLOADS else _parse(body)
            return _respond(front.routes[name](request), word)
        except LetterbagError as error:
            return refusal(word(error.args), _GONE if isinstance(error, ListNotHeld) else 400)

    async def endpoint(http: HttpRequest) -> Response:
        try:
            body = await _body(http, *UPLOADS.get(name, ("request", limits.REQUEST_BYTES)))
            work = partial(answer, http.headers.get("Letterbag-Request", ""), body)
            is_bulky = len(body) > limits.REQUEST_BYTES or b"\0" in body  # as a picture or a workbook is
            return await _while_connected(http, turns.run(work, is_bulky))
        except LetterbagError as error:
            return refusal(str(error))
        except ClientDisconnect:
            return refusal("The request was given up.")

    return Route(path, endpoint, methods=["POST"])


async def _body(http: HttpRequest, what: str, limit: int) -> bytes:
    with io.BytesIO() as body:  # which frees it at once if the request is dropped, and gives it with no copy
        async for block in http.stream():
            body.write(block)
            if body.tell() > limit:
                raise too_large(what, limit)
        return body.getvalue()


def _parse(text: str | bytes) -> Request:
    expected = 'Expected a JSON object, as in {"puzzle": "acknowledge"}'
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise OptionError(f"{expected}; this is not JSON.") from None
    if not isinstance(request, dict):
        raise OptionError(f"{expected}; found another JSON value.")
    return request


async def _while_connected(http: HttpRequest, answer: Awaitable[Response]) -> Response:
    answering = asyncio.ensure_future(answer)
    leaving = asyncio.ensure_future(http.receive())  # after the body, the only message left
    try:
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not answering.done():
            raise ClientDisconnect
        return answering.result()
    finally:
        answering.cancel()
        leaving.cancel()


def _respond(answer: Answer, word: Callable[[Message], str]) -> Response:
    # Hints go beside the body, as they go beside standard output on the command line.
    headers = {"Letterbag-Hints": JSON.whole(list(map(word, answer.hints)))} if answer.hints else {}
    body = io.BytesIO()
    for piece in JSON.pieces(answer.content):
        check_wanted()
        body.write(piece.encode())
    return Response(body.getvalue(), headers=headers, media_type="application/json")

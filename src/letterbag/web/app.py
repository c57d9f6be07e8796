"""The server: the page's files, and the API over HTTP."""

import json
import os
from collections.abc import Callable
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError, Message, OptionError, worded
from letterbag.web.api import JSON, OPTIONS, Answer, Api
from letterbag.web.guard import Guard, refusal

_STATIC = os.path.join(os.path.dirname(__file__), "static")
# By ending, since a system's own table may not know that .js is JavaScript.
_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}


def application(api: Api, local_only: bool) -> ASGIApp:
    async def setup(request: Request) -> Response:
        return _respond(request, Answer(api.setup()))

    routes = [
        Route("/api/setup", setup),
        *(_api_route(name, answer) for name, answer in api.routes.items()),
        *(_file_route(name) for name in os.listdir(_STATIC) if os.path.splitext(name)[1] in _TYPES),
    ]
    handlers = dict.fromkeys((LetterbagError, HTTPException, ClientDisconnect), _refuse)
    return Guard(Starlette(routes=routes, exception_handlers=handlers), local_only)


def _file_route(name: str) -> Route:
    with open(os.path.join(_STATIC, name), "rb") as file:
        content = file.read()

    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=_TYPES[os.path.splitext(name)[1]])

    return Route("/" + name.removesuffix("index.html"), endpoint)


def _api_route(name: str, answer: Callable[[dict[str, object]], Answer]) -> Route:
    async def endpoint(request: Request) -> Response:
        asked = _parse(await _body(request))
        # On a thread, so that it holds no one else up.
        return await run_in_threadpool(lambda: _respond(request, answer(asked)))

    return Route(f"/api/{name}", endpoint, methods=["POST"])


async def _body(request: Request) -> bytes:
    body = b""
    async for block in request.stream():
        body += block
        if len(body) > limits.REQUEST_BYTES:
            raise LimitError(f"The limit for a request is {limits.REQUEST_BYTES:,} bytes; found more.")
    return body


def _parse(body: bytes) -> dict[str, object]:
    expected = 'Expected a JSON object, as in {"puzzle": "acknowledge"}'
    try:
        asked = json.loads(body)
    except (ValueError, RecursionError):
        raise OptionError(f"{expected}; this is not JSON.") from None
    if not isinstance(asked, dict):
        raise OptionError(f"{expected}; found another JSON value.")
    return asked


def _respond(request: Request, answer: Answer) -> Response:
    # Hints go beside the body, as they go beside standard output on the command line.
    hints = [_worded_for(request, hint) for hint in answer.hints]
    beside = {"Letterbag-Hints": hints, "Letterbag-Best": answer.best}
    headers = {name: JSON.whole(items) for name, items in beside.items() if items}
    return Response("".join(JSON.pieces(answer.content)), headers=headers, media_type="application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.detail, error.status_code, error.headers)
    return refusal(_worded_for(request, error.args))


def _worded_for(request: Request, message: Message) -> str:
    """The page sends its controls' labels, as in `min_length=Shortest`. Other clients know options by key."""
    if labels := request.headers.get("Letterbag-Labels"):
        names, with_value = dict(parse_qsl(labels)), "{}: {}"
    else:
        names, with_value = {key: f'"{key}"' for key in OPTIONS}, '{}: "{}"'

    def naming(option: str, value: str) -> str | None:
        name = names.get(option)
        return with_value.format(name, value) if name and value else name

    return worded(message, naming).strip()

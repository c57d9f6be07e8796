"""Keeps other sites from using the server through its user's browser."""

import re
from collections.abc import Mapping
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterbag.web.api import JSON

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, local_only: bool) -> None:
        self.app, self.local_only = app, local_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal(objection) if objection else self.app)(scope, receive, send_guarded)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        # A site can point its own name at 127.0.0.1, but the Host header still gives that name.
        if self.local_only and not is_local(re.sub(r":\d+$", "", host).removeprefix("[").removesuffix("]")):
            return "Expected a Host header that names this machine, such as localhost."
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            return "Expected a request from this server's own page; found one from another site."
        return None


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def refusal(error: str, status: int = 400, headers: Mapping[str, str] | None = None) -> Response:
    return Response(JSON.whole({"error": error}), status, headers, "application/json")

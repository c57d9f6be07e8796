"""Keeps out other sites, which could use the server through a browser, and anyone who lacks its key."""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from hmac import compare_digest
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterbag.making.sheet import sheet_style
from letterbag.solving.jsontext import JsonText

JSON = JsonText(ascii_only=True)

_SHEET = b64encode(sha256(sheet_style().encode()).digest()).decode()  # the page shows made sheets
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_SHEET}'; "
        "style-src-attr 'unsafe-inline'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_NO_KEY = "This server needs its key. Scan the code, or open the link, that letterbag serve printed."
# It can load no style sheet, since that too needs the key.
_NO_KEY_PAGE = f"""<!doctype html>
<html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>letterbag</title>
<main style="max-width: 30rem; margin: 15vh auto; padding: 1rem; font: 1.15rem/1.5 system-ui, sans-serif">
<h1>letterbag</h1><p>{_NO_KEY}</p></main></html>"""
_MONTH = 30 * 24 * 3600


class Guard:
    def __init__(self, app: ASGIApp, key: str | None) -> None:
        """With no key, it serves this machine alone."""
        self.app, self.key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, headers = HTTPConnection(scope), dict(_HEADERS)
        cookie = f"letterbag-{scope['server'][1]}"  # a browser shares its cookies between ports
        has_key = self.key is None or self._is_key(request.cookies.get(cookie))
        if self._is_key(request.query_params.get("key")):
            has_key = True
            headers["Set-Cookie"] = f"{cookie}={self.key}; Max-Age={_MONTH}; Path=/; HttpOnly; SameSite=Lax"

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        app = self.app
        if not has_key:
            app = HTMLResponse(_NO_KEY_PAGE, 403) if scope["method"] == "GET" else refusal(_NO_KEY, 403)
        elif objection := self._objection(request):
            app = refusal(objection)
        await app(scope, receive, send_guarded)

    def _is_key(self, offered: str | None) -> bool:
        return bool(self.key and offered and compare_digest(offered.encode(), self.key.encode()))

    def _objection(self, request: HTTPConnection) -> str | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        # A site can point its own name at 127.0.0.1, but the Host header still gives that name.
        if self.key is None and not is_local(re.sub(r":\d+$", "", host).removeprefix("[").removesuffix("]")):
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

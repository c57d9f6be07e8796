import gc
import io
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import nullcontext
from functools import cached_property
from importlib.util import find_spec
from typing import Any

import click

from letterbag.cli import messages, output, terminal
from letterbag.cli.options import command, given, settings_from, shared
from letterbag.errors import LetterbagError, missing_extra
from letterbag.kinds.board import BoardOptions
from letterbag.solving.options import GameOptions, whole_number

DEFAULT_PORT = 8727
_PACKAGES = ("psutil", "segno", "starlette", "uvicorn")
# For each address that means them all, one that is kept for examples and so lies beyond any real network.
_FAR_AWAY = {"0.0.0.0": "192.0.2.1", "::": "2001:db8::1"}


@command("letterbag serve", "letterbag serve --game boggle --host 0.0.0.0")
@click.option(
    "--port", metavar="N", type=int, default=DEFAULT_PORT, help=f"Default: {DEFAULT_PORT}; 0 is any."
)
@click.option(
    "--host", metavar="H", default="127.0.0.1", help="Default: this machine only. 0.0.0.0 lets a phone in."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@shared(GameOptions, "min_length max_length moves prefer")
def serve(port: int, host: str, no_browser: bool, **options: Any) -> None:
    """The web page, on this machine or a phone."""
    if not all(map(find_spec, _PACKAGES)):
        raise missing_extra("The web page", " ".join(_PACKAGES), "web")
    import uvicorn

    from letterbag.web.api import Api
    from letterbag.web.app import application
    from letterbag.web.guard import is_local
    from letterbag.web.holding import Connection
    from letterbag.web.page import Page
    from letterbag.web.served import Served

    served = Served(settings_from(options, BoardOptions), given(options))
    listener = _listen(host, whole_number("port", port, 0, 65535))
    bound, port = listener.getsockname()[:2]
    key = None if is_local(bound) else secrets.token_urlsafe(16)
    shown = _outward(listener.family, _FAR_AWAY[bound]) if bound in _FAR_AWAY else bound
    address = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/" + (f"?key={key}" if key else "")
    app = application(Api(served), Page(served), key)
    server = uvicorn.Server(
        uvicorn.Config(app, http=Connection, log_level="warning", lifespan="off", ws="none")
    )
    _let_threads_pass()
    # Off the main thread, uvicorn leaves Ctrl-C to us, and does not wait for slow puzzles.
    serving = threading.Thread(target=server.run, args=([listener],), daemon=True)
    serving.start()
    output.write(f"letterbag is at {address}\n")
    if key:
        output.write(_qr_code(address))
    output.flush()
    messages.say(("Scan the code with a phone on the same network. " if key else "") + "Ctrl-C stops it.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    while serving.is_alive():
        serving.join(0.2)


def _let_threads_pass() -> None:
    """So that a slow request's thread holds up no other."""
    sys.setswitchinterval(0.001)  # or each read and write waits 5 ms for each thread that is searching
    if sys.version_info < (3, 12):  # where a cached property has one lock for all objects of its class
        for each in gc.get_objects():
            if isinstance(each, cached_property):
                vars(each)["lock"] = nullcontext()


def _listen(host: str, port: int) -> socket.socket:
    if not host.strip():  # which a socket would take for every address
        raise LetterbagError("Expected a --host, such as 127.0.0.1; found none.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        # The error's own words: on Windows, os.strerror does not know a socket's numbers.
        cause = (getattr(error, "strerror", None) or "there is no such address").partition(" (while")[0]
        raise LetterbagError(
            f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
        ) from None


def _outward(family: int, far_away: str) -> str:
    """This machine's address on its network, or with no route out its name. Connecting UDP sends nothing."""
    with socket.socket(family, socket.SOCK_DGRAM) as probe:
        return socket.gethostname() if probe.connect_ex((far_away, 9)) else str(probe.getsockname()[0])


def _qr_code(address: str) -> str:
    import segno

    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, border=2, compact=terminal.has_unicode())
    if not (terminal.has_colour() and terminal.has_unicode()):
        return drawn.getvalue()
    # segno draws the light squares, so they must be light in any theme.
    return "".join(
        click.style(line, "bright_white", "black") + "\n" for line in drawn.getvalue().splitlines()
    )

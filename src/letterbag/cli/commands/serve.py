import socket
import threading
import webbrowser
from importlib.util import find_spec
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.options import command, given, shared, solver_from
from letterbag.errors import LetterbagError, missing_extra
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.options import BoardOptions, GameOptions, whole_number

DEFAULT_PORT = 8727


@command("letterbag serve", "letterbag serve --game boggle --port 9000")
@click.option(
    "--port", metavar="N", type=int, default=DEFAULT_PORT, help=f"Default: {DEFAULT_PORT}; 0 is any."
)
@click.option("--host", metavar="H", default="127.0.0.1", help="Default: 127.0.0.1, this machine only.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@shared(GameOptions, "min_length max_length moves prefer")
def serve(port: int, host: str, no_browser: bool, **options: Any) -> None:
    """The web page, for racks, boards and comparing them."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise missing_extra("The web page", "starlette uvicorn", "web")
    import uvicorn

    from letterbag.web.api import Api
    from letterbag.web.app import application
    from letterbag.web.guard import is_local

    api = Api(solver_from(PatternSolver, BoardOptions, options), given(options))
    listener = _listen(host, whole_number("port", port, 0, 65535))
    bound, port = listener.getsockname()[:2]
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)
    address = f"http://[{shown}]:{port}/" if ":" in shown else f"http://{shown}:{port}/"
    app = application(api, local_only=is_local(bound))
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
    # Off the main thread, uvicorn leaves Ctrl-C to us, and does not wait for slow puzzles.
    serving = threading.Thread(target=server.run, args=([listener],), daemon=True)
    serving.start()
    terminal.write(f"letterbag is at {address}\n")
    terminal.flush()
    terminal.say(
        "Ctrl-C stops it." + ("" if is_local(bound) else " Anyone who can reach this machine can use it.")
    )
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    while serving.is_alive():
        serving.join(0.2)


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

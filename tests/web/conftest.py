import json
import os
import re
import shutil
import socket
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import quote

import pytest
import uvicorn
from processes import started

from letterbag.errors import Mention, OptionError
from letterbag.solving.settings import Settings
from letterbag.web.api import Api
from letterbag.web.app import application
from letterbag.web.page import Page
from letterbag.web.served import Served

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'


class Server(NamedTuple):
    port: int
    process: object = None

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}/"

    def send(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers
        finally:
            connection.close()

    def ask(self, route, **request):
        status, body, _ = self.send("POST", f"/api/{route}", json.dumps(request))
        return status, json.loads(body)

    def upload(self, route, file, **request):
        header = {"Letterbag-Request": quote(json.dumps(request))}
        status, body, _ = self.send("POST", f"/api/page/{route}", file, **header)
        return status, json.loads(body)


@contextmanager
def serving(*options):
    with started("serve", "--port", 0, "--no-browser", *options) as process:
        yield Server(int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]), process)


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture
def new_server():
    """Starts a server, with these options, that a test may stop or hang."""
    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(serving(*options))


@pytest.fixture
def server_with():
    """Starts a server in this process, with a route replaced by `answer(real_route, request)`."""

    def start(route, answer):
        served = Served(Settings.of(None, {}), {})
        fronts = Api(served), Page(served)
        for front in (each for each in fronts if route in each.routes):
            front.routes[route] = partial(answer, front.routes[route])
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        running = uvicorn.Server(
            uvicorn.Config(application(*fronts, None), log_config=None, lifespan="off", ws="none")
        )
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, running, "should_exit", True)
        return Server(listener.getsockname()[1])

    with ExitStack() as stack:
        yield start


@pytest.fixture
def mentioning_server(server_with):
    """Its racks get hints that name options, and the rack `bad` gets such an error."""
    message = (
        "Oh. ",
        Mention("Set {min_length}, {through} or {game:wwf}. "),
        Mention("Tick {prefer}. "),
        Mention("Try {language}. "),
        Mention("See {wordlist:english}, {wordlist} or {play}. "),
        Mention("Get {wordlist:polish}. "),
        Mention("Use {batch}, {file}, {encoding}, {exclude} or {layout:words}."),
    )

    def rack(real, request):
        if request["puzzle"] == "bad":
            raise OptionError(*message)
        return real(request)._replace(hints=[message])

    return server_with("rack", rack)


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def own_list_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "list.json").write_text(json.dumps({"cat": MARKUP, "été": "summer"}))
    (folder / "mine.toml").write_text('format = 1\nlanguage = "fr"\n[points]\n1 = 9\n')
    with serving("-w", folder / "list.json", "-g", folder / "mine.toml") as running:
        yield running


@pytest.fixture(scope="session")
def long_words_server(tmp_path_factory):
    """Its words, their glosses and the names of its list and game have nowhere to break."""
    folder, name = tmp_path_factory.mktemp("served"), "w" * 60
    (folder / f"{name}.json").write_text(json.dumps({"mow" * 12: "w" * 200, "m" * 12: "w" * 200}))
    (folder / f"{name}.toml").write_text("format = 1\n[points]\n1 = 9\n")
    with serving("-w", folder / f"{name}.json", "-g", folder / f"{name}.toml") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("LETTERBAG_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("no Chromium was found")
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=path)
        except Error as error:
            pytest.skip(f"{path} does not start: {error}")
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a page that must end with no script error, and having asked for nothing from elsewhere."""
    faults = []

    def start(**device):
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(base_url=server.address, permissions=permissions, **device)
        opened = stack.enter_context(context).new_page()
        opened.on("pageerror", lambda error: faults.append(error))
        opened.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        opened.on("request", lambda asked: "http://127.0.0.1:" in asked.url[:22] or faults.append(asked.url))
        return opened

    with ExitStack() as stack:
        yield start
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)

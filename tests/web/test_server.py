import json
import re
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import product

import pytest
from processes import needs_linux, run, started

import letterbag
from letterbag.engines.contract import Abandoned
from letterbag.solving.settings import Settings
from letterbag.web.page import UPLOADS, Page
from letterbag.web.served import Served


@pytest.mark.parametrize(
    ("route", "puzzle"), [("rack", "aeinrs_"), ("grid", "bat/s_q"), ("compare", "bat/ser")]
)
def test_it_gives_the_command_lines_json(server, route, puzzle):
    expected = json.loads(
        run(route, puzzle, "--game", "ruzzle", "--min-length", 4, "--prefer", "common", "--json").stdout
    )
    assert server.ask(route, puzzle=puzzle, game="ruzzle", min_length=4, prefer="common") == (200, expected)


@pytest.mark.parametrize(
    ("route", "request_", "cause"),
    [
        ("rack", {}, "puzzle"),
        ("rack", {"puzzle": "a1"}, "position 2"),
        ("rack", {"puzzle": "\ud800"}, "not a tile"),
        ("rack", {"puzzle": [["a"]]}, "string"),
        ("rack", {"puzzle": "a", "limit": "1"}, "whole number"),
        ("rack", {"puzzle": "a", "game": ["plain"]}, "one of"),
        ("rack", {"puzzle": "a", "game": __file__}, "one of"),
        ("rack", {"puzzle": "a", "wordlist": __file__}, "one of"),
        ("rack", {"puzzle": "a", "prefer": __file__}, "one of"),
        ("rack", {"puzzle": "a", "exclude": __file__}, "one of"),
        ("rack", {"puzzle": "a" * 200_000}, "100,000 bytes"),
        ("grid", {"puzzle": "a" * 51**2}, "2,500 cells"),
        ("page/roll", {"size": "51x51"}, "2,500 cells"),
        ("page/read", {"text": ["at"]}, "string"),
        ("page/paste", {"text": "--/--"}, "only holes"),
        ("page/why", {"puzzle": "at/", "word": ["at"]}, "only the rack"),
        ("page/rack", {"puzzle": "a", "wordlist": __file__}, "one of"),
        ("page/rack", {"puzzle": "a", "list": __file__}, "token"),
        ("page/plays", {"position": "", "rack": "a", "game": __file__}, "one of"),
        ("page/make", {"words": "cat", "kind": __file__}, "one of"),
        ("page/make", {"words": "cat", "size": "51x51"}, "2,500 cells"),
        ("page/make", {"words": "cat", "count": 41}, "1 to 40"),
    ],
)
def test_bad_input(server, route, request_, cause):
    status, answer = server.ask(route, **request_)
    assert (status, list(answer)) == (400, ["error"])
    assert cause in answer["error"]


@pytest.mark.usefixtures("native")
def test_an_answer_has_a_limit(server):
    error = server.ask("rack", puzzle="_" * 20)[1]["error"]
    assert re.search('100,000 words.*Give a "limit"', error)


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b"[" * 50_000, b'{"limit": ' + b"9" * 5000 + b"}"], ids=len
)
def test_a_body_that_is_no_json_object(server, body):
    status, answer, _ = server.send("POST", "/api/rack", body)
    assert status == 400
    assert "JSON" in json.loads(answer)["error"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "example.test"}, 400),
        ({"Host": "127.0.0.1.example.test"}, 400),
        ({"Origin": "http://example.test"}, 400),
        ({"Origin": "null"}, 400),
    ],
)
def test_it_serves_only_this_machines_own_page(server, headers, status):
    found, _, sent = server.send("GET", "/", **headers)
    assert found == status
    assert "default-src 'none'" in sent["Content-Security-Policy"]


def test_it_serves_no_other_file(server):
    assert [server.send("GET", path)[0] for path in ("/main.js", "/../app.py", "/%2e%2e/app.py")] == [
        200,
        404,
        404,
    ]


def test_it_has_only_the_games_and_lists_that_it_started_with(own_list_server):
    ask = own_list_server.ask
    assert ask("rack", puzzle="ete")[1]["words"] == [
        {"word": "ete", "score": 9, "blanks": [], "spelling": ["été"], "gloss": "summer"}
    ]
    assert ask("rack", puzzle="été", game="plain")[1]["words"][0]["word"] == "été"
    assert ask("rack", puzzle="ete", wordlist="english")[0] == 400


def test_words_that_it_excludes_are_left_out_of_each_games_own_list(new_server, tmp_path):
    (tmp_path / "banned.txt").write_text("zoa\n")
    ask = new_server("--exclude", str(tmp_path / "banned.txt")).ask
    found = {
        x: {y["word"] for y in ask("rack", puzzle="zoa", game=x)[1]["words"]} for x in ("scrabble", "wwf")
    }
    assert found == {"scrabble": {"azo", "za", "zo"}, "wwf": {"azo", "za"}}


def test_twenty_clients_at_once(server):
    solvers = {"rack": letterbag.solve_rack, "grid": letterbag.solve_grid, "compare": letterbag.compare}
    boards = letterbag.roll(size="3x3", count=60, seed=1)
    jobs = [
        (route, x.replace("/", ""), game)
        for x, route, game in zip(boards, [*solvers] * 20, ["plain", "wwf"] * 30, strict=True)
    ]
    with ThreadPoolExecutor(20) as clients:
        answers = list(clients.map(lambda job: server.ask(job[0], puzzle=job[1], game=job[2]), jobs))
    assert answers == [(200, solvers[route](puzzle, game=game).to_dict()) for route, puzzle, game in jobs]


def test_no_value_of_any_key_is_a_fault_of_the_server(server):
    sound = {
        "puzzle": "ca/ts",
        "text": "ca/ts",
        "word": "cat",
        "cell": 0,
        "position": "",
        "rack": "cat",
        "words": "cat",
    }
    keys = [
        *sound,
        "size",
        "cursor",
        "find",
        "list",
        "token",
        "labels",
        "game",
        "prefer",
        "moves",
        "seed",
        "title",
    ]
    keys += [
        "directions",
        "count",
        "kind",
        "layout",
        "language",
        "through",
        "squares",
        "view",
        "reason",
        "hints",
    ]
    for route in Page(Served(Settings.of(None, {}), {})).routes:
        for key, value in product(keys, [[], [[1]], {"a": 1}, -1, "", "\ud800"]):
            request = sound | {key: value}
            sent = (
                server.upload(route, b"ca\nts", **request)
                if route in UPLOADS
                else server.ask(f"page/{route}", **request)
            )
            assert sent[0] in (200, 400), (route, key, value)


@pytest.mark.parametrize("engine", ["native", "python"])
def test_a_search_stops_when_its_client_has_gone(server_with, engine, request):
    if engine == "native":
        request.getfixturevalue("native")
    begun, ended, endings = threading.Event(), threading.Event(), []

    def searching_on(real, asked):
        begun.set()
        try:
            for _ in range(200):
                letterbag.solve_grid("____/e_s_/_t_a/____", game="ruzzle", engine=engine)
        except Abandoned as ending:
            endings.append(ending)
            raise
        finally:
            ended.set()

    server = server_with("grid", searching_on)
    client = HTTPConnection("127.0.0.1", server.port)
    client.request("POST", "/api/grid", "{}")
    assert begun.wait(60)
    client.close()
    assert ended.wait(60)
    assert (len(endings), server.ask("rack", puzzle="cat")[0]) == (1, 200)


def test_a_slow_puzzle_holds_no_one_up(server_with):
    begun, other_answered, events = threading.Event(), threading.Event(), []

    def slow_grid(real, request):
        begun.set()
        other_answered.wait(60)  # runs out only if the other is held up
        events.append("slow")
        return real(request)

    server = server_with("grid", slow_grid)
    with ThreadPoolExecutor(1) as client:
        slow = client.submit(server.ask, "grid", puzzle="ca/ts")
        assert begun.wait(60)
        status, _ = server.ask("rack", puzzle="cat")
        events.append("quick")
        other_answered.set()
    assert (events, status, slow.result()[0]) == (["quick", "slow"], 200, 200)


def test_any_route_that_fills_the_memory_is_refused(server_with, monkeypatch):
    def greedy(real, request):
        taken = []
        while len(taken) < 1000:  # it is stopped long before
            taken.append(b"x" * 1_000_000)
            time.sleep(0.005)
        return real(request)

    monkeypatch.setattr("letterbag.limits.SERVER_CROWDED", 10_000_000)
    monkeypatch.setattr("letterbag.limits.SERVER_FULL", 20_000_000)
    status, answer = server_with("grid", greedy).ask("grid", puzzle="ca/ts")
    assert (status, "more memory" in answer["error"]) == (400, True)


def hints(server, route, **request):
    header = server.send("POST", f"/api/{route}", json.dumps(request))[2]["Letterbag-Hints"]
    return header and json.loads(header)


@pytest.mark.parametrize("route", ["rack", "grid", "compare"])
def test_hints_come_in_a_header(server, route):
    [hint] = hints(server, route, puzzle="catж")
    assert hint.startswith("No word of english has 'ж'.")
    assert hints(server, route, puzzle="cats") is None


def test_a_message_names_an_option_by_its_key(mentioning_server):
    text = 'Oh. Set "min_length", "through" or "game": "wwf". Tick "prefer". Try "language".'
    text += ' Get "wordlist": "polish".'
    assert hints(mentioning_server, "rack", puzzle="cat") == [text]
    assert mentioning_server.ask("rack", puzzle="bad") == (400, {"error": text})


def test_a_port_in_use_is_a_clear_error(server):
    ran = run("serve", "--port", server.port, "--no-browser")
    assert ran.returncode == 2
    assert f"Cannot listen on 127.0.0.1 port {server.port}" in ran.stderr


@needs_linux
def test_ctrl_c_stops_it():
    with started("serve", "--port", 0, "--no-browser") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert "Traceback" not in process.stderr.read()

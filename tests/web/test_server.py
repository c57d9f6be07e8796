import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from processes import needs_linux, run, started

import letterbag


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
        ("rack", {"puzzle": "_" * 20}, "100,000 words"),
        ("rack", {"puzzle": "a" * 200_000}, "100,000 bytes"),
        ("grid", {"puzzle": "a" * 51**2}, "2,500 cells"),
        ("roll", {"size": "51x51"}, "2,500 cells"),
        ("why", {"puzzle": "at/", "word": ["at"]}, "only the rack"),
    ],
)
def test_bad_input(server, route, request_, cause):
    status, answer = server.ask(route, **request_)
    assert (status, list(answer)) == (400, ["error"])
    assert cause in answer["error"]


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
        {"word": "ete", "score": 9, "blanks": [], "gloss": "summer"}
    ]
    assert ask("rack", puzzle="été", game="plain")[1]["words"][0]["word"] == "été"
    assert ask("rack", puzzle="ete", wordlist="english")[0] == 400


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


@pytest.mark.usefixtures("native")
def test_a_slow_puzzle_holds_no_one_up(server):
    with ThreadPoolExecutor(1) as client:
        slow = client.submit(server.ask, "grid", puzzle="_e_s/t_a_/_r_i/n_e_", game="ruzzle", limit=1)
        meanwhile = 0
        while not slow.done():
            meanwhile += server.ask("rack", puzzle="cat")[0] == 200
    assert meanwhile > 20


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

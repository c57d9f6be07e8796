"""Every kind in the table gets the same service from the command line and the API."""

import json

import pytest

from letterbag.kinds import KINDS, kind_called
from letterbag.solving.jsontext import JsonText
from letterbag.solving.settings import Settings
from letterbag.web.api import Api
from letterbag.web.served import Served

# For each kind, the command's arguments, a line of a batch, and a request.
CGP = "15/" * 7 + "3WINDY7" + "/15" * 7
PUZZLES = {
    "rack": (["stop"], "stop", {"puzzle": "stop"}),
    "grid": (["ca/ts"], "ca/ts", {"puzzle": "ca/ts"}),
    "play": (["aegl", "--position", "8D WINDY"], f"{CGP} AEGL/", {"puzzle": "8D WINDY", "rack": "aegl"}),
    "match": (["c_t"], "c_t", {"puzzle": "c_t"}),
    "anagram": (["dormitory"], "dormitory", {"puzzle": "dormitory"}),
    "wordle": (["crane:gg.gg"], "crane:gg.gg", {"puzzle": ["crane:gg.gg"]}),
    "boxed": (["atk/hri/fes/lun"], "atk hri fes lun", {"puzzle": ["atk", "hri", "fes", "lun"]}),
}


def asked(name, request):
    answer = Api(Served(Settings.of(None, {}), {})).routes[name](request)
    return json.loads("".join(JsonText(True).pieces(answer.content)))


@pytest.mark.parametrize("name", KINDS)
def test_a_command_its_batch_and_its_route_agree(letterbag, name):
    arguments, line, request = PUZZLES[name]
    alone = json.loads(letterbag([name, *arguments, "--json", "--limit", 3]).out)
    assert (kind_called(name).name, alone["mode"], alone["count"] > 0) == (name, name, True)
    batch = letterbag([name, "--batch", "--limit", 3], f"{line}\n{line}\n")
    assert list(map(json.loads, batch.out.splitlines())) == [alone] * 2
    assert asked(name, request | {"limit": 3}) == alone


@pytest.mark.parametrize("name", KINDS)
def test_each_format_lists_the_same_items(letterbag, name):
    arguments, line, _ = PUZZLES[name]
    plain, csv = (letterbag([name, *arguments, "--format", x]).out.splitlines() for x in ("plain", "csv"))
    totals = json.loads(letterbag([name, *arguments, "--totals"]).out)
    assert totals["count"] == len(plain) == len(csv) - 1
    assert json.loads(letterbag([name, "--batch", "--totals"], line).out) == totals


def test_a_route_takes_the_keywords_of_its_function():
    request = {"puzzle": "astronomer", "include": "moon", "max_words": 2, "wordlist": "common"}
    assert asked("anagram", request)["phrases"] == [["moon", x] for x in ("arrest", "rarest", "raster")]
    assert asked("play", {"rack": "ax", "game": "wwf"})["game"] == "wwf"

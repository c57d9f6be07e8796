import json
import pickle

import oracle
import pytest
from puzzles import FEW, plays

import letterbag
from letterbag import Lexicon, solve_grid, solve_rack
from letterbag.engines.python.bag import Bag
from letterbag.engines.python.trace import Tracer
from letterbag.kinds import rack
from letterbag.puzzle.rack import read_rack
from letterbag.solving.jsontext import JsonText


def test_a_result():
    result = solve_rack("STAB", FEW)
    assert (result.words, result.score, len(result)) == (["bats", "stab", "tabs", "bat", "tab", "at"], 20, 6)
    assert ("BAT" in result, "ax" in result, None in result) == (True, False, False)
    assert (result["Bat"].path, list(result["bat"].paths())) == (None, [])
    assert solve_grid([["c", "a"], [".", "t"]], Lexicon(["cat"])).to_dict() == {
        **{"mode": "grid", "board": [["c", "a"], [".", "t"]], "game": "plain", "count": 1, "score": 3},
        "words": [{"word": "cat", "score": 3, "blanks": [], "path": [[0, 0], [0, 1], [1, 1]]}],
    }


def test_a_limit_leaves_the_totals_whole():
    result = solve_rack("stab", FEW, limit=1)
    assert (result.words, result.count, result.score) == (["bats"], 6, 20)


def test_clearing_the_words_changes_nothing_else():
    result = solve_rack("stab", FEW)
    result.words.clear()
    assert (result.count, result.score, "bat" in result) == (6, 20, True)


def test_results_cross_to_another_process(engine):
    result = solve_grid("ba/t_", FEW, game="ruzzle", prefer=Lexicon(["at"]), limit=3, engine=engine)
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


def test_nothing_that_a_caller_is_given_can_be_changed(engine):
    result = solve_rack("stab", FEW, game="scrabble", engine=engine)
    find, settings = result["bat"], result.settings
    for thing, name in [
        *((find, name) for name in ("word", "score", "blanks", "path", "other")),
        *((settings, name) for name in ("limit", "game", "engines", "other")),
        *((settings.game, name) for name in ("min_length", "values", "other")),
    ]:
        with pytest.raises(AttributeError):
            setattr(thing, name, 999)
    for table in (settings.options, settings.game.values, settings.scoring.values):
        with pytest.raises(TypeError):
            table["b"] = 999
    assert plays(solve_rack("stab", FEW, game="scrabble", engine=engine))[3] == ("bat", 5, ())


def test_finds_that_say_the_same_are_equal(engine):
    one, other = (solve_rack(rack, FEW, engine=engine)["bat"] for rack in ("stab", "tba"))
    assert (one, hash(one)) == (other, hash(other))
    assert one == pickle.loads(pickle.dumps(one))
    assert one not in (solve_rack("ba_", FEW)["bat"], solve_grid("bat/", FEW)["bat"], "bat")


@pytest.mark.parametrize("options", [{}, {"game": "scrabble"}, {"game": "scrabble", "through": "*t*"}])
def test_a_rack_is_parsed_once_and_each_word_is_played_once(monkeypatch, options):
    parsed, played = [], []
    monkeypatch.setattr(rack, "read_rack", lambda *given: parsed.append(given) or read_rack(*given))
    monkeypatch.setattr(Bag, "play", lambda bag, word, real=Bag.play: played.append(word) or real(bag, word))
    result = solve_rack("sba_", FEW, engine="python", **options)
    assert result.to_dict() == result.to_dict()
    assert (result["bat"].word, letterbag.hints_for(result)) == ("bat", [])
    assert (len(parsed), len(played)) == (1, result.count)


@pytest.mark.parametrize("game", ["plain", "ruzzle"])
def test_a_comparison_traces_each_word_once(monkeypatch, game):
    traced = []
    monkeypatch.setattr(
        Tracer, "play", lambda x, word, real=Tracer.play: traced.append(word) or real(x, word)
    )
    both = letterbag.compare("ba/ts", FEW, engine="python", game=game).to_dict()
    assert sorted(traced) == sorted(entry["word"] for entry in both["grid"]["words"])


def test_the_best_words_are_picked_out_of_a_long_list_only():
    result = solve_rack("aeinrst", prefer="common", sort="alpha")
    assert [find.word for find in result.best(2)] == ["nastier", "retains"]
    assert (len(result.best()), solve_rack("stab", FEW).best()) == (8, [])
    assert [find.word for find in solve_grid("ba/t.", FEW).best()] == ["bat", "tab", "at"]


def test_the_list_and_the_best_share_one_ordering(monkeypatch):
    result, asked, real = solve_rack("aeinrst"), [], Lexicon.holds
    monkeypatch.setattr(Lexicon, "holds", lambda lexicon, word: asked.append(word) or real(lexicon, word))
    assert result.for_people()[:8] == result.best()
    assert sorted(asked) == sorted(result.words)


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("solve", [solve_rack, solve_grid])
def test_streamed_json_is_the_json_of_the_dict(engine, solve, ascii_only):
    result = solve("éa_b", Lexicon(oracle.all_words("abé𐐨", 3)), engine=engine)
    streamed = "".join(JsonText(ascii_only).pieces(result.to_dict(iter)))
    assert streamed == json.dumps(result.to_dict(), ensure_ascii=ascii_only)
    assert result.to_dict()["words"] == [find.to_dict() for find in result]

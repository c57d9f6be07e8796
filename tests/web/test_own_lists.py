import gc
import gzip
import weakref

import pytest

import letterbag
from letterbag import limits
from letterbag.errors import LetterbagError
from letterbag.web.own_lists import ListNotHeld, OwnLists

ONE, TWO, THREE = (digit * 32 for digit in "123")


def words(lists, token, language=None, joined=False):
    return list(lists.read_as(token, language, (), joined))


def test_a_list_is_read_as_each_game_needs_and_never_reaches_the_disk(tmp_path, monkeypatch):
    game = letterbag.load_game("scrabble")  # which the cache may keep
    monkeypatch.setenv("LETTERBAG_CACHE_DIR", str(tmp_path))
    lists = OwnLists()
    lists.add(ONE, "mine.txt", "été\nice-cream\n".encode())
    readings = [words(lists, ONE, "fr"), words(lists, ONE, joined=True), words(lists, ONE)]
    assert readings == [["ete"], ["icecream", "été"], ["été"]]
    assert letterbag.solve_rack("ete", lists.read_as(ONE, None, (), False), game=game).words == ["ete"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("limit", "most"), [("OWN_LISTS", 2), ("OWN_LISTS_BYTES", 8)])
def test_the_list_least_lately_used_makes_room(monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    lists = OwnLists()
    lists.add(ONE, "a", b"cat\n")
    lists.add(TWO, "b", b"dog\n")
    assert words(lists, ONE) == ["cat"]
    lists.add(THREE, "c", b"cow\n")
    assert (words(lists, ONE), words(lists, THREE)) == (["cat"], ["cow"])
    with pytest.raises(ListNotHeld):
        words(lists, TWO)


def test_a_list_that_is_let_go_frees_its_memory():
    lists = OwnLists()
    lexicon = weakref.ref(lists.add(ONE, "a", b"cat\n"))
    assert letterbag.solve_rack("cat", lexicon(), starts="c").words == ["cat"]
    lists.forget(ONE)
    assert lexicon() is None


def test_a_lexicon_that_is_let_go_for_memory_is_read_again_from_its_text():
    lists = OwnLists()
    small, large = (weakref.ref(lists.add(*x)) for x in [(ONE, "a", b"cat\n"), (TWO, "b", b"horse\n")])
    next(lists.let_go())
    gc.collect()
    assert (small() is None, large() is None) == (False, True)
    assert words(lists, TWO) == ["horse"]


@pytest.mark.parametrize("times", [1, 2])
def test_the_limit_is_on_what_an_archive_holds(times):
    data = b"word\n" * 2_100_000
    for _ in range(times):
        data = gzip.compress(data)
    with pytest.raises(LetterbagError, match="10 MB"):
        OwnLists().add(ONE, "big.gz", data)


def test_other_visitors_never_see_a_list(server):
    assert server.upload("list_file", b"tac\n", token=ONE, name="secret.txt")[1]["words"] == 1
    assert [entry["word"] for entry in server.ask("page/rack", puzzle="cat", list=ONE)[1]["words"]] == ["tac"]
    others = [
        server.ask("page/rack", puzzle="cat"),
        server.ask("page/rack", puzzle="cat", list=TWO),
        server.ask("rack", puzzle="cat", wordlist="mine"),
        server.ask("rack", puzzle="cat", list=ONE),
        server.send("GET", "/setup.js")[:2],
    ]
    assert [status for status, _ in others] == [200, 410, 400, 400, 200]
    assert not any(text in str(others) for text in ("'tac'", "secret"))

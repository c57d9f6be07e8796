"""Meanings, and everyday words first, with the bundled English list."""

import csv
import io
import json
from pathlib import Path

import pytest
from processes import needs_linux, on_terminal, run

import letterbag as library


def test_people_get_everyday_words_first_and_programs_do_not(letterbag):
    line = "rack aeinrs_ -g scrabble --limit 2"
    assert "  arseniC  erasinG\n" in letterbag(f"{line} --format pretty").out
    assert letterbag(line).out == "aliners\nanestri\n"
    assert [x["word"] for x in json.loads(letterbag(f"{line} --json").out)["words"]] == ["aliners", "anestri"]
    assert [find.word for find in library.solve_rack("aeinrs_", game="scrabble").best(2)] == [
        "arsenic",
        "erasing",
    ]


def test_a_rare_word_is_dimmed_but_keeps_its_score(letterbag):
    out = letterbag("rack zaxet -g scrabble --format pretty").out
    assert out.index("zax*") < out.index("tax ")
    assert "* less common" in out
    assert "*" not in letterbag("rack zaxet -w common --format pretty").out


def test_meanings_come_in_every_format(letterbag):
    meaning = library.define("Geese")
    assert meaning.startswith("plural of goose: n. ")
    for line in (
        "rack geese --length 5 --define",
        "match geese --define",
        "check geese",
        "check geese --define",
    ):
        assert json.loads(letterbag(f"{line} --json").out)["words"][0]["definition"] == meaning
        assert (
            next(csv.DictReader(io.StringIO(letterbag(f"{line} --format csv").out)))["definition"] == meaning
        )
        shown = letterbag(f"{line} --format pretty").out
        assert meaning in " ".join(shown.split())
        assert max(map(len, shown.splitlines())) <= 80
    assert letterbag("match geese --define").out == f"geese\t{meaning}\n"
    assert "definition" not in letterbag("match geese --json").out


def test_a_lists_own_gloss_stays_and_only_english_gets_meanings(letterbag):
    Path("glossary").write_text("pain\tdouleur\nchat\tcauserie\n")
    [entry] = json.loads(letterbag("match pain -w glossary --define --json").out)["words"]
    assert (entry["gloss"], entry["definition"]) == ("douleur", library.define("pain"))
    Path("mots").write_text("pain\nmaison\nchien\nvoiture\nfromage\noiseau\nbonjour\njardin\n")
    for name in ("mots", "french"):
        ran = letterbag(f"match pain -w {name} --define --json")
        assert ("definition" in ran.out, "only for English" in ran.err) == (False, True)


@pytest.mark.parametrize(("command", "reads"), [("rack cat --format pretty", False), ("check cat", True)])
def test_only_a_call_that_shows_meanings_reads_them(command, reads):
    spy = "import sys\nsys.addaudithook(lambda event, x: event == 'open' and print(x[0], file=sys.stderr))"
    assert ("definitions.txt" in run(*command.split(), before=spy).stderr) == reads


def test_a_scrabble_verdict_says_that_our_list_is_no_tournament_list(letterbag):
    Path("mine").write_text("cat\n")
    assert "no tournament list" in letterbag("check zzq -g scrabble").err
    for line in ("zzq", "cat -g scrabble --rack cax", "zzq -g scrabble -w mine"):
        assert "tournament" not in letterbag(f"check {line}").err


def test_preferred_anagrams_come_first_and_each_comes_once(engine):
    common = library.Lexicon.load("common")
    every = list(library.anagrams("astronomer", max_words=2, engine=engine))
    ordered = list(library.anagrams("astronomer", max_words=2, prefer=common, engine=engine))
    is_everyday = [all(word in common for word in phrase) for phrase in ordered]
    assert sorted(map(sorted, ordered)) == sorted(map(sorted, every))
    assert is_everyday == sorted(is_everyday, reverse=True)
    assert 0 < sum(is_everyday) < len(every)


@needs_linux
def test_on_a_terminal_anagrams_stop_after_a_screenful():
    lines = on_terminal("letterbag anagram astronomer", {"LINES": "14", "NO_COLOR": "1"}).splitlines()
    assert all(word in library.Lexicon.load("common") for line in lines[:10] for word in line.split())
    assert "10 anagrams" in lines[10]
    assert "--format pretty" in lines[11]


def test_filters_add_up(letterbag):
    words = letterbag("match c[^r]__e --require r --without aisto --without g -w common").out.split()
    expected = [
        word
        for word in library.Lexicon.load("common")
        if (len(word), word[0], word[-1]) == (5, "c", "e") and "r" in word[2:] and word[1] != "r"
        if not set(word) & set("aistog")
    ]
    assert words == expected == ["curve"]


def test_rude_words_can_be_left_out(letterbag):
    assert "shit" in letterbag("rack this").out.split()
    assert "shit" not in letterbag("rack this --exclude rude").out.split()

import csv
import io
import json
import sys
from pathlib import Path

import pytest

import letterbag as library
from letterbag.cli.formats import csv_lines

pytestmark = pytest.mark.usefixtures("_few_words")

CASES = Path(__file__).parent.parent / "cases"


@pytest.fixture
def _few_words(tmp_path, monkeypatch, engine):
    (tmp_path / "few words").write_text("a\nat\nbat\ntab\nbats\ntabs\npup\nup\n")
    monkeypatch.setenv("LETTERBAG_WORDLIST", str(tmp_path / "few words"))
    monkeypatch.setenv("LETTERBAG_ENGINE", engine)


def cases(name):
    return pytest.mark.parametrize(
        "case", json.loads((CASES / name).read_text("utf-8")), ids=lambda c: c["file"]
    )


def table(ran):
    return list(csv.DictReader(io.StringIO(ran.out)))


def test_plain_is_words_and_nothing_else(letterbag):
    assert letterbag("rack S t,a b") == (0, "bats\ntabs\nbat\ntab\nat\n", "")
    assert letterbag("grid --sort alpha --limit 2", stdin="ba\nts\n") == (0, "at\nbat\n", "")
    assert letterbag("match _a_") == (0, "bat\ntab\n", "")
    assert letterbag("rack bb") == (1, "", "")


def test_json(letterbag, monkeypatch):
    monkeypatch.setenv("LETTERBAG_GAME", "scrabble")
    assert json.loads(letterbag("rack pu_ --json").out) == {
        **{"mode": "rack", "letters": ["p", "u", "?"], "game": "scrabble", "count": 2, "score": 8},
        "words": [{"word": "pup", "score": 4, "blanks": [2]}, {"word": "up", "score": 4, "blanks": []}],
    }


@pytest.mark.parametrize(
    ("command", "function", "puzzle"),
    [
        ("rack", "solve_rack", "b_ts"),
        ("grid", "solve_grid", "b[a:dl]./_st"),
        ("compare", "compare", "bast/"),
        ("match", "match", "*a*"),
    ],
)
@pytest.mark.parametrize("options", [{}, {"limit": 1}, {"prefer": "common"}, {"game": "ruzzle"}])
def test_json_is_what_the_library_gives(letterbag, command, function, puzzle, options):
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    expected = getattr(library, function)(puzzle, wordlist="few words", **options).to_dict()
    assert letterbag([command, puzzle, "--json", *flags]).out == json.dumps(expected) + "\n"


def test_csv(letterbag):
    assert letterbag("grid a_/ --format csv").out == 'word,score,blanks,path,gloss\nat,2,1,"(0,0) (0,1)",\n'
    assert letterbag("compare abt/ --format csv").out.splitlines()[1] == "bat,3,,apart,"


@pytest.mark.parametrize(
    "command", ["rack cat", "grid cat/", "match cat", "check cat", "compare cat/", "lexicon --words"]
)
@pytest.mark.parametrize("gloss", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "x;=1", "\x1b[2Jx\x07\x9b\u202e"])
def test_a_gloss_stays_text(letterbag, command, gloss):
    Path("list.json").write_text(json.dumps({"cat": gloss}))
    out = letterbag(f"{command} -w list.json --format csv").out
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(out), delimiter=delimiter) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    assert next(csv.DictReader(io.StringIO(out)))["gloss"]
    for format in ("csv", "pretty", "json"):
        assert letterbag(f"{command} -w list.json --format {format}").out.replace("\n", "").isprintable()


def test_pretty_shows_glosses_blanks_and_what_was_skipped(letterbag):
    Path("list").write_text("cat\tchat\nact\tacte\nit's\tc'est\n")
    out = letterbag("rack ca_ -w list --format pretty").out
    assert "  C A _\n" in out
    assert "2 words, 1 skipped" in out
    assert "  acT  acte\n  caT  chat\n" in out


@pytest.mark.parametrize(
    "command", ["rack acknowledge", "grid bats/trpg/veip/nmsi", "compare bats/trpg/veip/nmsi"]
)
def test_pretty_fits_a_narrow_terminal(letterbag, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "60")
    assert max(map(len, letterbag(f"{command} -w common --format pretty").out.splitlines())) <= 60


def test_wide_letters_line_up(letterbag):
    Path("list").write_text("日a\n", "utf-8")
    assert letterbag("grid 日a/bc -w list --format pretty").out.splitlines()[1:3] == ["  日  A", "  B   C"]


def test_show(letterbag):
    drawn = letterbag("grid ba/ts --show BATS")
    assert (drawn.status, drawn.out.splitlines()[1:4]) == (0, ["  [B]→ A", "     ↙", "   T → S"])
    assert letterbag("grid bast/ --show bats").status == 1
    assert json.loads(letterbag("grid ba/ts --show at --json").out)["show"]["path"] == [[0, 1], [1, 0]]


def test_a_word_search_shows_what_is_left_over(letterbag):
    out = letterbag("grid bat/sup -g wordsearch --format pretty").out
    assert "  B  A  T\n  s  U  P\n\nLeft over: s\n" in out


def test_check(letterbag):
    assert letterbag("check BAT up").status == 0
    ran = letterbag("check bat tab zz --board bat/ --min-length 3 --json")
    assert ran.status == 1
    assert [(w["valid"], w.get("reason")) for w in json.loads(ran.out)["words"]] == [(True, None)] * 2 + [
        (False, "not_a_word")
    ]
    assert "tiles missing: s" in letterbag("check bats --rack bat").out


def test_check_tells_which_words_of_a_list_a_puzzle_lacks(letterbag):
    Path("puzzle.txt").write_text("cat\ngod\n")
    Path("class.txt").write_text("# week one\ncat\ndog\ncot\nice cream\n")
    ran = letterbag(
        "check -g wordsearch -f puzzle.txt -w class.txt --json", stdin=Path("class.txt").read_text()
    )
    assert [w["word"] for w in json.loads(ran.out)["words"] if not w["valid"]] == ["cot", "icecream"]


@pytest.mark.parametrize(
    ("limit", "count", "complete"), [("", 2, True), ("--limit 2", 2, True), ("--limit 1", 1, False)]
)
def test_anagram(letterbag, limit, count, complete):
    answer = json.loads(letterbag(f"anagram 'a, bat!' --json {limit}").out)
    assert [sorted(phrase) for phrase in answer.pop("phrases")] == [["a", "bat"], ["a", "tab"]][:count]
    assert answer == {"mode": "anagram", "count": count, "complete": complete}


def test_lexicon(letterbag):
    Path("few words").write_text(Path("few words").read_text() + "it's\n")
    report = json.loads(letterbag("lexicon --json").out)
    assert (report["lines"], report["words"], report["skipped"]) == (9, 8, {"has an apostrophe": 1})
    assert report["initials"] == {"a": 2, "b": 2, "p": 1, "t": 2, "u": 1}
    assert all(part in letterbag("lexicon").out for part in ("utf-8", "layout words", "it's"))


def test_a_printed_game_plays_as_a_file(letterbag):
    Path("mine.toml").write_text(letterbag("games boggle").out.replace("min_length = 3", "min_length = 4"))
    assert letterbag("grid ba/ts -g mine.toml").out == "bats\ntabs\n"
    assert [line.split()[0] for line in letterbag("games").out.splitlines()] == library.game_names()


def test_a_survey_gives_a_row_for_each_rolled_board(letterbag):
    rows = list(csv.DictReader(io.StringIO(letterbag("compare --random 70 --seed 3 --format csv").out)))
    assert [row["board"] for row in rows] == letterbag("roll --count 70 --seed 3").out.split()
    answer = json.loads(letterbag("compare --random 70 --seed 3 --json").out)
    assert (answer["mode"], answer["seed"], answer["game"], answer["wordlist"]) == (
        "survey",
        3,
        "plain",
        "few words",
    )
    assert answer["grid"]["max"] == max(int(row["grid_count"]) for row in rows)


def test_best(letterbag):
    out = letterbag("best --tiles tsab --steps 20 --seed 1").out
    assert "Best found" in out
    assert "100.0% of the 16" in out


def test_roll_as_json_and_csv(letterbag):
    boards = library.roll(count=3, seed=1, game="boggle")
    answer = json.loads(letterbag("roll --count 3 --seed 1 -g boggle --json").out)
    assert answer == {"mode": "roll", "puzzles": boards, "count": 3, "complete": True}
    assert table(letterbag("roll --count 3 --seed 1 -g boggle --format csv")) == [
        {"puzzle": x} for x in boards
    ]


def test_games_as_json_and_csv(letterbag):
    games = [library.load_game(name) for name in library.game_names()]
    assert json.loads(letterbag("games --json").out) == [
        {"name": x.name, "about": x.about, "fan": x.fan} for x in games
    ]
    assert [
        (row["name"], row["about"], row["fan"] == "true") for row in table(letterbag("games --format csv"))
    ] == [(x.name, x.about, x.fan) for x in games]
    assert json.loads(letterbag("games boggle --json").out)["points"]["8"] == 11


def test_best_as_json_and_csv(letterbag):
    expected = library.best(tiles="tsab", steps=20, seed=1, wordlist="few words").to_dict()
    answer = json.loads(letterbag("best --tiles tsab --steps 20 --seed 1 --json").out)
    assert answer == expected | {"seed": 1, "steps": 20, "rack_score": 16}
    rows = table(letterbag("best --tiles tsab --steps 20 --seed 1 --format csv"))
    assert [(row["word"], int(row["score"]), row["path"].count("(")) for row in rows] == [
        (entry["word"], entry["score"], len(entry["path"])) for entry in expected["words"]
    ]


def test_anagram_as_csv(letterbag):
    rows = table(letterbag("anagram 'a, bat!' --format csv"))
    assert [sorted(row["phrase"].split()) for row in rows] == [["a", "bat"], ["a", "tab"]]


@pytest.mark.parametrize("study", ["bats/_[qu].x", "--random 5 --seed 1", "bb/bb"])
def test_a_chart_is_saved_in_the_form_that_its_name_says(letterbag, study):
    letterbag(f"compare {study} --plot chart.PNG")
    letterbag(f"compare {study} --plot chart.svg")
    assert Path("chart.PNG").read_bytes().startswith(b"\x89PNG")
    assert "Words by length" in Path("chart.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "package", "extra"),
    [("compare ab/ --plot x.png", "matplotlib", "plot"), ("serve", "uvicorn", "web")],
)
def test_a_missing_extra_gives_the_install_command(letterbag, monkeypatch, command, package, extra):
    monkeypatch.setitem(sys.modules, package, None)
    ran = letterbag(command)
    assert (ran.status, ran.out) == (2, "")
    assert f'pip install ".[{extra}]"' in ran.err


def test_stats_and_hints_go_to_standard_error(letterbag, engine):
    ran = letterbag("rack até --stats")
    assert ran.out == "at\n"
    assert all(
        part in ran.err for part in (f"engine: {engine}", "load:", "search:", "prefixes: 4", "--language")
    )


@pytest.mark.parametrize("totals", ["", "--totals"])
@pytest.mark.parametrize("mode", ["rack", "grid"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_batch_answers_each_line_as_it_would_alone(letterbag, mode, totals, encoding):
    lines = ["bats", "PUP[at]", "", "ba_s", "b4ts", "éatb", *["tabs"] * 40]
    ran = letterbag(f"{mode} --batch --threads 2 {totals}", stdin="\r\n".join(lines).encode(encoding))
    answers = list(map(json.loads, ran.out.splitlines()))
    assert (ran.status, len(answers)) == (2, len(lines))
    assert [answer["line"] for answer in answers if "error" in answer] == [3, 5]
    for at in (0, 1, 3, 5, 45):
        assert answers[at] == json.loads(letterbag(f"{mode} {lines[at]} --json {totals}").out)
        assert ("words" in answers[at]) != bool(totals)
    assert letterbag(f"{mode} --batch", stdin="bbbb\n").status == 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rack ab1", "position 3"),
        ("rack a.b", "_"),
        ("rack", "found none"),
        ("rack words.txt", "-f"),
        ("rack 'few words'", "-f"),
        ("rack at -f x", "found both"),
        ("rack at --batch", "--batch"),
        ("rack --batch --format csv", "JSON"),
        ("rack --batch -f nowhere", "Cannot read"),
        ("rack at --min-length 3 --max-length 2", "at most"),
        ("rack at --limit -1", "0 or more"),
        ("rack at --limit x", "--limit"),
        ("rack at --lenght 3", "--length"),
        ("rack at -g bogle", "boggle"),
        ("rack at -w nowhere", "no file"),
        ("rack at -w .", "Cannot read"),
        ("rack at --language xx", "fr"),
        ("rack at --encoding nonsense", "--encoding"),
        ("rack at --pattern [a", "position 1"),
        ("grid bats trpg vei nmsi", "Row 3"),
        ("grid abcde", "found 5"),
        ("grid -ab/cde", "hole"),
        ("grid -f nowhere", "Cannot read"),
        ("compare ab/ --random 3", "found both"),
        ("compare ab/ --plot x.gif", ".png or .svg"),
        ("compare --random 0", "--random to be a whole number of 1 or more"),
        ("compare --random 2 --limit 1", "--limit is not an option"),
        ("roll --sort alpha", "--sort"),
        ("check at --moves any", "--moves needs a board"),
        ("check at --rack at --board at/", "found both"),
        ("anagram at --include up", "lacks"),
        ("best --tiles abc", "--size"),
        ("best --seconds nan", "above 0"),
        ("roll --size 3x3 --rack 7", "found both"),
        ("roll --with at --with up", "--with once"),
        ("rack at --through a* --through *t", "--through once"),
        ("grid at/ --show at --show ta", "--show once"),
        ("match * --length 2 --length 3", "--length once"),
        ("check at --rack at --rack up", "--rack once"),
        ("rack maisone --language de -w english", "-w ngerman"),
        ("rack maisone -g scrabble-de -w common", "-w ngerman"),
        (
            "grid -g scrabble " + "/".join(["." * 15] * 7 + ["......bat......"] + ["." * 15] * 7),
            "mostly empty",
        ),
        ("check at -g wwf --board " + "/".join(["_" * 11] * 10 + ["bat________"]), "mostly empty"),
        ("serve --port 70000", "65,535"),
        ("games nonsense", "boggle"),
        ("123", "No such command"),
        ("match", "Expected a pattern"),
    ],
)
def test_bad_input_gets_a_short_error(letterbag, command, cause):
    ran = letterbag(command)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert len(ran.err.splitlines()) <= 2


@cases("wordlists.json")
def test_word_lists_as_people_save_them(letterbag, case):
    reading = ["-w", CASES / case["file"], *case.get("options", [])]
    ran = letterbag(["lexicon", "--words", *reading])
    assert (ran.status, ran.out.split()) == (2 if "error" in case else 0, case.get("words", []))
    for word, gloss in case.get("glosses", {}).items():
        assert json.loads(letterbag(["rack", word, "--json", *reading]).out)["words"][0]["gloss"] == gloss


@cases("boards.json")
def test_boards_as_people_save_them(letterbag, case):
    ran = letterbag(["grid", "-f", CASES / case["file"], "--json"])
    assert ran.status == 2 if "error" in case else json.loads(ran.out)["board"] == case["board"]
    assert letterbag("grid --json", stdin=(CASES / case["file"]).read_bytes()).out == ran.out


@pytest.mark.parametrize(
    ("command", "stdin", "hint"),
    [
        ("check ete", "", "such as été, are missed"),
        ("check coeur --rack cœur", "", "such as cœur, are missed"),
        ("check été --board ete/", "", "such as été, are missed"),
        ("match e_e", "", "such as été, are missed"),
        ("anagram ete", "", "such as été, are missed"),
        ("check ete --rack xte", "", "has 'x'"),
        ("check", "te [tə] n.\nzzz [z] n.\n", "--layout words"),
        ("check te -w german.csv", "", "--column 2"),
        ("roll -w russian -g scrabble", "", "With -g, name a game"),
        ("compare --random 2 -w russian", "", None),
        ("grid catx/ -g wordsearch -w 'few words'", "", None),
        ("check tee", "", None),
        ("check " + " ".join(f"zz{'t' * n}" for n in range(300)) + " ete", "", "such as été, are missed"),
        ("rack t___e -w long --min-length 5", "", None),
        ("rack eleme___ -w long --min-length 8", "", "such as éléments"),
        ("grid " + "/".join(["elevation"] * 9) + " -w long --min-length 9", "", "such as élévation, are"),
        ("rack elvation -w long --through e*", "", "such as élévation, are"),
        ("compare --random 2", "", "missed only for their accents"),
        ("roll", "", "missed only for their accents"),
        ("rack --batch --totals", "te\nete\n", "missed only for their accents"),
        ("rack --batch --totals", "te\nété\n", None),
        ("compare --random 2 --language fr", "", None),
        ("match __ -g boggle -w common", "", "3 letters or more, so not ad"),
        ("match * --length 2 -g boggle -w common", "", "--min-length"),
        ("rack at -g boggle -w common", "", "3 letters or more, so not at"),
        ("rack at --min-length 3 -w common", "", None),
        ("rack gamnpi -g spelling-bee -w common", "", "7 different letters; this has 6"),
        ("rack gamnpii -g spelling-bee -w common", "", "this repeats one"),
        ("rack gamnpil -g spelling-bee -w common", "", None),
    ],
)
def test_hints(letterbag, monkeypatch, command, stdin, hint):
    for name, text in {
        "mots": "été\nte\ncœur\n",
        "german.csv": "Hund,dog\nKatze,cat\n",
        "russian": "кот\n",
        "long": "éléments\nélévation\ntable\nlevé\nvote\nin\n",
    }.items():
        Path(name).write_text(text, "utf-8")
    monkeypatch.setenv("LETTERBAG_WORDLIST", "mots")
    hints = letterbag(command, stdin).err.splitlines()
    assert [hint in line for line in hints] == ([True] if hint else [])


def test_a_batch_whose_first_block_ends_inside_a_letter(letterbag, monkeypatch):
    monkeypatch.setattr("letterbag.cli.batch._BLOCK", 4)
    assert json.loads(letterbag("rack --batch", stdin="at\né\n").out.splitlines()[1])["letters"] == ["é"]


def test_a_slip_in_a_first_row_that_is_set_off_is_no_title(letterbag):
    assert "Row 1 has 3" in letterbag("grid", stdin="bat\n\ntrpg\nveip\nnmsi\n").err
    assert letterbag("grid --starts bat", stdin="Daily\n\nbats\ntrpg\nveip\nnmsi\n").out == "bats\nbat\n"


def test_every_filter_holds_however_often_it_is_given(letterbag):
    assert letterbag("match * --require s --require b").out == "bats\ntabs\n"
    assert letterbag("match * --pattern t* --pattern ___").out == "tab\n"
    assert letterbag("rack stab --contains at --contains a").out == "bats\nbat\nat\n"
    assert letterbag("rack stab --starts ba --starts b --ends ts --ends s").out == "bats\n"


def test_a_repeated_answer_scores_once(letterbag):
    answer = json.loads(letterbag("check bat BAT bat at --board ba/ts --json").out)
    assert [word["score"] for word in answer["words"]] == [3, 0, 0, 2]
    assert answer["score"] == 5
    assert letterbag("check bat bat zz --board ba/ts").out.endswith("1 of 2 words valid, 3 points\n")


@pytest.mark.parametrize("command", ["grid bats/trpg/veip/nmsi", "best --steps 50 --seed 1"])
def test_each_word_under_a_limit_gets_its_path(letterbag, command):
    assert letterbag(f"{command} -w common --limit 20 --format pretty").out.count(", col ") == 20


@pytest.mark.parametrize(
    ("command", "key"), [("anagram " + "a" * 250, "phrases"), ("roll --min-words 8 --size 1x2", "puzzles")]
)
def test_a_refusal_leaves_whole_json(letterbag, monkeypatch, command, key):
    monkeypatch.setattr("letterbag.limits.ROLL_SECONDS", 0.01)
    ran = letterbag(f"{command} --json")
    assert (ran.status, ran.err[:6]) == (2, "Error:")
    assert json.loads(ran.out) == {"mode": command.split()[0], key: [], "count": 0, "complete": False}


@pytest.mark.parametrize("bad", ["\0\1\2\3" * 50, "a" * 101], ids=["control bytes", "too long"])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_bad_line_of_a_batch_spoils_no_other(letterbag, monkeypatch, bad, place):
    monkeypatch.setattr("letterbag.cli.batch._BLOCK", 16)
    monkeypatch.setattr("letterbag.limits.PUZZLE_BYTES", 100)
    lines = ["ba/ts", "pu/px"]
    lines.insert(place, bad)
    answers = list(map(json.loads, letterbag("grid --batch --totals", "\n".join(lines)).out.splitlines()))
    assert answers.pop(place)["line"] == place + 1
    assert [answer["count"] for answer in answers] == [5, 2]


@pytest.mark.parametrize("word", ["a\nt", "a\rt"])
def test_a_line_break_ends_no_row_of_csv(word):
    assert list(csv_lines([[word, 1]])) == ["a t,1"]


@pytest.mark.parametrize("format", ["pretty", "plain", "csv", "json"])
@pytest.mark.parametrize(
    "command",
    [
        "rack at",
        "grid at/",
        "match at",
        "check at",
        "anagram at",
        "compare at/",
        "roll",
        "best --steps 1",
        "lexicon",
    ],
)
def test_every_command_says_what_was_unclear_in_a_list(letterbag, command, format):
    Path("list").write_text("at\nbat\nice cream\n")
    assert (
        "1 of 3 entries was skipped, such as 'ice cream'"
        in letterbag(f"{command} -w list --format {format}").err
    )


def test_check_says_why_the_list_lacks_a_word(letterbag):
    Path("list").write_text("at\nbat\nit's\nParis\n")
    Path("no").write_text("bat\n")
    line = """check at bat "it's" paris zz -w list --exclude no --no-names"""
    reasons = [word.get("reason") for word in json.loads(letterbag(f"{line} --json").out)["words"]]
    assert reasons == [None, "excluded", "skipped", "skipped", "not_a_word"]
    out = letterbag(line).out
    assert all(part in out for part in ("left out by --exclude", "skipped in list: has an apostrophe"))


@pytest.mark.parametrize(
    ("line", "stdin", "judged"),
    [
        ("check", "term\nmet\n", "term met"),
        ("check", "bat, rat\ntab\n", "bat rat tab"),
        ("check bat, rat,tab", "", "bat rat tab"),
        ("check", "bat\tchauve-souris\nrat\trat\n", "bat rat"),
        ("check --layout glossary", "bat,chiroptère\nrat,rongeur\n", "bat rat"),
    ],
)
def test_every_answer_is_judged(letterbag, line, stdin, judged):
    assert [
        entry["word"] for entry in json.loads(letterbag(f"{line} --json", stdin).out)["words"]
    ] == judged.split()


def test_a_result_excludes_itself(letterbag):
    Path("o.txt").write_text(letterbag("rack term -w english").out)
    assert letterbag("rack term -w english --exclude o.txt") == (1, "", "")


@cases("wordsearches.json")
def test_word_searches_as_people_save_them(letterbag, case):
    answer = json.loads(letterbag(["grid", "-g", "wordsearch", "-f", CASES / case["file"], "--json"]).out)
    assert ["".join(row) for row in answer["board"]] == case["rows"]
    assert sorted(entry["word"] for entry in answer["words"]) == case["found"]
    assert sorted(answer["missing"]) == case.get("missing", [])


def test_words_to_find(letterbag, monkeypatch):
    monkeypatch.delenv("LETTERBAG_WORDLIST")
    line = "grid icecream/yadnomxx -g wordsearch --find 'Ice Cream, MONDAY' --find x-ray"
    assert letterbag(line) == (0, "icecream\nmonday\n", "Hint: Not on the board: xray.\n")
    assert json.loads(letterbag(f"{line} --starts i --json").out)["missing"] == ["xray"]
    assert "Not on the board\n  xray\n" in letterbag(f"{line} --format pretty").out
    assert "so not zk." in letterbag("grid zk/xj -g boggle --find zk,zxj").err
    assert (
        letterbag("grid -g wordsearch --language de", "B Ä R\nX Y Z\nE I S\n\nBär\nEis\n").out == "bär\neis\n"
    )
    Path("list").write_text("ice cream\nmon-day\n")
    assert letterbag("grid icecream/yadnomxx -g wordsearch -w list").out == "icecream\nmonday\n"


@pytest.mark.parametrize("word", ["λογος", "می\u200cرود"])
def test_words_come_out_as_they_are_spelt(letterbag, word):
    Path("list").write_text(word, "utf-8")
    tiles = word.replace("ς", "σ").replace("\u200c", "")
    for command in (f"rack {tiles}", f"grid {tiles}/", f"anagram {tiles}", "match *", "lexicon --words"):
        assert letterbag(f"{command} -w list").out == f"{word}\n"
    for command in (
        f"rack {tiles[:-1]}_",
        f"check {tiles}",
        f"grid {tiles}/",
        f"compare {tiles[1:]}{tiles[0]}/",
    ):
        for format in ("json", "csv", "pretty"):
            assert word[:-1] in letterbag(f"{command} -w list --format {format}").out
            assert tiles not in letterbag(f"{command} -w list --format {format}").out


def test_a_puzzles_encoding_is_never_guessed(letterbag):
    Path("list").write_text("été\n", "utf-8")
    assert "--encoding" in letterbag("rack -w list", "été".encode("cp1252")).err
    for batch in ("", "--batch"):
        ran = letterbag(f"rack -w list --encoding cp1252 --json {batch}", "été".encode("cp1252"))
        assert json.loads(ran.out)["words"][0]["word"] == "été"


def test_json_groups_can_be_read_two_ways(letterbag):
    Path("groups").write_text('{"big": ["large", "huge"], "small": ["tiny", "little"]}')
    status, out, err = letterbag("lexicon -w groups --words")
    assert (status, out, "--column 1" in err) == (0, "huge\nlarge\nlittle\ntiny\n", True)
    assert letterbag("lexicon -w groups --words --column 1").out == "big\nsmall\n"

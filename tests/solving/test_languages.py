"""Named lists, spellings, and letters of several characters."""

import json
from collections import Counter

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st

import letterbag
from letterbag import Lexicon, OptionError, WordListError, load_game, match, roll, solve_grid, solve_rack
from letterbag.letters import BOND

CATALAN = """format = 1
language = "ca"
[values]
a = 1
c = 2
e = 1
i = 1
l = 1
n = 1
o = 1
u = 1
NY = 10
qu = 8
"L·L" = 10
"ç" = 10
"""


@pytest.fixture
def system(tmp_path, monkeypatch):
    (folder := tmp_path / "dict").mkdir()
    (folder / "ngerman").write_text("Bär\nBerlin\nbar\nGmbH\nHaus\nStraße\nUSA\n", "utf-8")
    (folder / "swedish").write_text("öl\n", "utf-8")
    monkeypatch.setattr("letterbag.lexicon.named.SYSTEM_FOLDER", str(folder))
    return folder


@pytest.mark.parametrize(
    "options",
    [
        {"language": "fr"},
        {"game": "scrabble-fr"},
        {"wordlist": "french"},
        {"wordlist": "french", "game": "wwf"},
    ],
)
def test_french_needs_one_option(options):
    entry = solve_rack("eleve", **options).to_dict()["words"][0]
    assert (entry["word"], entry["spelling"]) == ("eleve", ["élève", "élevé"])


@pytest.mark.parametrize("options", [{"language": "es"}, {"game": "scrabble-es"}, {"wordlist": "spanish"}])
def test_spanish_needs_one_option(options):
    assert "año" in solve_rack("ñoá", **options)
    assert "año" not in solve_rack("noa", **options)


def test_a_bundled_list_is_not_played_in_another_language():
    for options in (
        {"language": "de"},
        {"language": "fr", "wordlist": "common"},
        {"language": "de", "wordlist": "french"},
    ):
        with pytest.raises(OptionError, match="wordlist="):
            solve_rack("maisone", **options)


def test_a_system_list_is_found_by_name_and_knows_its_language(system):
    assert (Lexicon.load("ngerman").language, list(Lexicon.load("swedish"))) == ("de", ["öl"])
    assert solve_rack("bär", wordlist="ngerman", game="scrabble-de").words == ["bär"]
    with pytest.raises(WordListError, match="apt install wpolish"):
        Lexicon.load("polish")
    with pytest.raises(WordListError, match="no file"):
        Lexicon.load("../dict/ngerman/x")


def test_german_loses_only_its_abbreviations_to_no_names(system):
    for name in ("ngerman", system / "ngerman"):
        result = solve_rack("haus", wordlist=name, no_names=True)
        assert list(result.settings.lexicon) == ["bar", "berlin", "bär", "haus", "strasse"]
        assert "Only abbreviations were left out, such as 'GmbH'" in letterbag.hints_for(result)[0]


def test_spellings():
    words = Lexicon(["CÔTÉ", "cote", "côte", "Cœur", "te", "Straße"])
    finds = {find.word: find for find in match("*", words, language="fr")}
    assert {word: find.spelling for word, find in finds.items()} == {
        **{"cote": ["cote", "côte", "côté"], "coeur": ["cœur"], "te": [], "strasse": ["straße"]}
    }
    assert solve_rack("coeu_", words, language="fr")["coeur"].letters == ["c", "œ", "", "u", "r"]
    assert solve_rack("co_ur", words, language="fr")["coeur"].letters == list("coeur")


def test_a_spanish_long_letter_is_one_tile(engine):
    options = {
        "lexicon": Lexicon(["chocho", "cocho", "perro", "pero"]),
        "game": "scrabble-es",
        "engine": engine,
    }
    assert solve_rack("[ch]ooch", **options).words == ["cocho"]
    assert [(x.word, x.score, x.blanks) for x in solve_rack("[CH]oo_", **options)] == [
        ("cocho", 7, (0,)),
        ("chocho", 7, (2,)),
    ]
    assert solve_rack("perro", **options).words == ["pero"]
    assert solve_grid("P E\nO RR", **options).words == ["perro"]
    assert (match("ch___", **options).words, match("*", contains="rr", **options).words) == (
        ["chocho"],
        ["perro"],
    )
    assert match("*", without="ch, r", **options).words == ["perro"]
    assert solve_rack("peo", through="*rr*", **options)["perro"].score == 13
    assert list(letterbag.anagrams("rrope", **options)) == [("perro",)]


def test_a_user_can_write_catalan(engine, tmp_path):
    (game := tmp_path / "catalan.toml").write_text(CATALAN, "utf-8")
    words = Lexicon(["cel·la", "cella", "any", "què", "llaç", "coŀla"])
    scores = {x.word: x.score for x in solve_rack("ce[l·l]a[ny][QU]o", words, game=game, engine=engine)}
    assert scores == {"cel·la": 14, "col·la": 14, "any": 11, "que": 9}
    assert solve_rack("cellaç", words, game=game, engine=engine).words == ["llaç", "cella"]
    assert solve_rack("cella", words, language="ca")["cella"].spelling == ["cella", "cel·la"]


LETTERS = ["a", "c", "h", "ch", "l", "ll"]


@given(
    st.lists(st.text("achl", min_size=1, max_size=6), min_size=5, max_size=30, unique=True),
    st.lists(st.sampled_from([*LETTERS, "?"]), min_size=1, max_size=6),
)
def test_long_letters_against_brute_force(engine, words, tiles):
    def cut(word):
        size = 2 if word[:2] in LETTERS else 1
        return (word[:size], *cut(word[size:])) if word else ()

    game = load_game("scrabble-es")
    rules = type(
        "Rules", (), vars(game) | {"values": {x.replace(BOND, ""): n for x, n in game.values.items()}}
    )
    plays = {
        w: oracle.rack_play(cut(w), [(tile,) for tile in tiles], rules) for w in words if len(cut(w)) > 1
    }
    result = solve_rack(tiles, Lexicon(words), game=game, engine=engine)
    assert {x.word: (x.score, x.blanks) for x in result} == {
        word: play for word, play in plays.items() if play
    }


@pytest.mark.parametrize("format", ["pretty", "plain", "csv", "json"])
@pytest.mark.parametrize(
    "command",
    [
        *("rack [ch]o[rr]_[ll]", "grid [ch]o/[rr]o", "grid [ch]o/[rr]o --show chorro", "compare o[ch]o[rr]/"),
        *(
            "grid [ch]o[ll]/ --moves straight",
            "match *",
            "check chorro ocho llo --rack [ch]oo",
            "anagram chorro",
        ),
        *("anagram oo --include cho", "lexicon", "lexicon --words", "roll --count 30 --size 3 --seed 1"),
        *(
            "roll --with chorro --rack 2",
            "best --steps 9 --size 2",
            "rack [ch] --min-length 9",
            "rack o --exclude list",
        ),
    ],
)
def test_what_binds_a_long_letter_never_shows(letterbag, tmp_path, command, format):
    (tmp_path / "list").write_text("chorro\nocho\ncho\nch\n")
    ran = letterbag(f"{command} -g scrabble-es -w list --format {format}")
    assert ran.out or ran.err or ran.status == 1
    assert not any(form in ran.out + ran.err for form in (BOND, "u2060", "\ufffd"))


def test_a_roll_takes_the_lists_own_letters_where_the_dice_are_for_another_language(tmp_path):
    russian = Lexicon(["молоко", "около", "кот"])
    letters = Counter("".join(roll(russian, game="boggle", count=100, seed=1)).replace("/", ""))
    assert letters.keys() == set("молкт")
    assert letters["о"] / letters.total() == pytest.approx(7 / 14, abs=0.05)
    assert letterbag.survey(20, russian, seed=1).grid.max > 0
    assert "ñ" in "".join(roll(language="es", game="boggle", count=300, seed=1))
    assert roll(Lexicon(["cat"]), game="boggle", seed=1) == roll(game="boggle", seed=1)
    (game := tmp_path / "mine.toml").write_text('format = 1\n[dice]\n1x1 = ["oc"]\n')
    assert set(roll(Lexicon(["coco"]), game=game, language="fr", size=1, count=2, seed=1)) <= {"o/", "c/"}


def test_output_for_people_has_the_accents_and_the_rest_has_the_tiles(letterbag):
    assert "  élève" in letterbag("rack eleve -w french --format pretty").out
    assert "élève, élevé  valid" in letterbag("check eleve -w french").out
    assert letterbag("anagram eleve -w french --format pretty").out.startswith("élève\n")
    assert letterbag("rack eleve -w french --limit 1").out == "eleve\n"
    assert letterbag("rack eleve -w french --limit 1 --format csv").out.splitlines()[1] == "eleve,5,,"
    assert json.loads(letterbag("check élève -w french --json").out)["words"][0]["spelling"] == [
        "élève",
        "élevé",
    ]

"""Wordle, against a brute force that marks as the game does."""

import json
import pickle
import re
from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from processes import at_keyboard, needs_linux

from letterbag import Lexicon, LimitError, OptionError, PuzzleError, hints_for, wordle
from letterbag.engines import wordle as planning
from letterbag.engines.twins import Engines
from letterbag.solving.settings import Settings
from letterbag.web.api import Api
from letterbag.web.served import Served


def colours(guess, answer):
    marked = ["g" if ours == theirs else "." for ours, theirs in zip(guess, answer, strict=True)]
    spare = [letter for letter, mark in zip(answer, marked, strict=True) if mark != "g"]
    for at, letter in enumerate(guess):
        if marked[at] != "g" and letter in spare:
            spare.remove(letter)
            marked[at] = "y"
    return "".join(marked)


def all_words(letters, length):
    return list(map("".join, product(letters, repeat=length)))


def alone(words, **options):
    """With no other word to guess."""
    lexicon = Lexicon(words)
    return {"lexicon": lexicon, "allowed": lexicon, **options}


def test_the_brute_force_marks_as_the_game_does():
    assert [colours("speed", x) for x in ("abide", "erase", "steal", "crepe")] == [
        *("..y.y", "y.yy.", "g.g..", ".ygy.")
    ]


def test_every_colouring_of_every_guess_keeps_just_the_words_that_give_it(engine):
    words = all_words("abcz", 4)
    options = alone(words, engine=engine)
    for guess in ("aaaa", "aaab", "aaba", "abab", "abba", "baac", "abca", "abcb"):
        for seen in all_words("gy.", 4):
            expected = [word for word in words if colours(guess, word) == seen]
            if expected:
                assert [x.word for x in wordle(f"{guess}:{seen}", **options).words] == expected
            else:
                with pytest.raises(PuzzleError, match=f"{guess}:{re.escape(seen)}"):
                    wordle(f"{guess}:{seen}", **options)


def test_colours_are_refused_just_when_no_letters_could_give_them():
    rng, words, refused = Random(1), all_words("abcdz", 4), 0
    options, guesses = alone(words), all_words("abcd", 4)
    for _ in range(1500):
        answers = rng.sample(words, 2)
        rows = [(guess, colours(guess, rng.choice(answers))) for guess in rng.sample(guesses, 3)]
        expected = [word for word in words if all(colours(guess, word) == seen for guess, seen in rows)]
        try:
            assert [x.word for x in wordle(list(map(":".join, rows)), **options).words] == expected != []
        except PuzzleError:
            refused += 1
            assert expected == []
    assert 200 < refused < 1300


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("speed:...y.", "speed:...y. cannot be right: e is grey and then yellow"),
        ("crane:g.... cloth:.....", "cloth:..... cannot be right: c in place 1 must be green"),
        ("crane:g.... sloth:g....", "s is green in place 1, and so is c in crane"),
        ("crane:..... burst:..y..", "crane shows no r, but burst shows 1"),
        ("speed:..y.. elite:y...y", "speed shows only 1 e, but elite shows 2"),
        ("crane:ggggy", "no place is left for e"),
        ("crane", "Expected 5 colours after crane; found none"),
        ("crane:.y.g", "Expected 5 colours after crane; found 4"),
        ("crane:.r..g", "found '.r..g'"),
        ("crane:..... slot:....", "Expected a guess of 5 letters; slot has 4"),
        ("cr4ne:.....", "found 'cr4ne'"),
        (5, "found int"),
    ],
)
def test_a_refusal_names_the_guess_and_the_letter(typed, said):
    with pytest.raises(PuzzleError, match=re.escape(said)):
        wordle(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "CRANE:BYXBG",
        "crane:-y--g",
        "crane ⬛🟨⬜⬛🟩",
        "crane:⬛\ufe0f🟦⬛\ufe0f⬛\ufe0f🟧",
        ["crane: .y..g"],
    ],
)
def test_colours_as_people_give_them(typed):
    assert wordle(typed, "common").words == wordle("crane:.y..g", "common").words


def test_limits():
    with pytest.raises(LimitError):
        wordle("a" * 33 + ":" + "." * 33)
    with pytest.raises(LimitError):
        wordle(["crane:....."] * 51)
    with pytest.raises(OptionError):
        wordle(hard="yes")


@given(st.data(), st.sampled_from([1, 3, 5, 6, 11, 32]))
def test_both_kernels_rank_as_the_contract_says(engine, data, length):
    words = data.draw(st.lists(st.text("abc", min_size=length, max_size=length), min_size=1, unique=True))
    answers = data.draw(st.lists(st.sampled_from(range(len(words))), min_size=1, unique=True))
    weights, delays = [1 + x % 3 for x in answers], [2 + x * x for x in range(len(answers))]

    def cost(guess):
        seen = [colours(words[guess], words[x]) for x in answers]
        return sum(weights[at] * delays[seen[:at].count(x)] for at, x in enumerate(seen) if x != "g" * length)

    marker, guesses = Engines(Lexicon(["a"]), engine).for_wordle(words, length), list(range(len(words)))
    assert marker.rank(guesses, answers, weights, delays, 3) == sorted((cost(x), x) for x in guesses)[:3]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_small_game_is_played_as_well_as_it_can_be(engine, seed, hard):
    words = Random(seed).sample(all_words("abcdef", 3), 24)

    def is_legal(word, guess, seen):
        shown = [letter for letter, mark in zip(guess, seen, strict=True) if mark != "."]
        greens = all(
            ours == theirs for ours, theirs, mark in zip(word, guess, seen, strict=True) if mark == "g"
        )
        return not hard or (greens and all(word.count(x) >= shown.count(x) for x in shown))

    def after(guess, answers, pool):
        groups = defaultdict(list)
        for answer in answers:
            groups[colours(guess, answer)].append(answer)
        if len(groups) == 1 and guess not in answers:
            return 999
        return len(answers) + sum(
            least(tuple(group), tuple(x for x in pool if is_legal(x, guess, seen)))
            for seen, group in groups.items()
            if group != [guess]
        )

    @cache
    def least(answers, pool):
        return min(after(guess, answers, pool) for guess in pool)

    answers = tuple(words[:14])
    best = wordle([], Lexicon(answers), allowed=Lexicon(words), length=3, hard=hard, engine=engine).guesses[0]
    assert round(best.expected * 14) == after(best.word, answers, words) == least(answers, tuple(words))


def test_hard_mode_uses_every_green_and_yellow(engine):
    easy, hard = (wordle("catch:.gggg", "common", hard=x, engine=engine).guesses for x in (False, True))
    assert not easy[0].word.endswith("atch")
    assert [x.word[1:] for x in hard] == ["atch"] * 5
    assert all(
        x.word.count("e") > 1 for x in wordle("speed:..yy.", "common", hard=True, engine=engine).guesses
    )


def test_everyday_words_are_likeliest_and_a_users_are_alike():
    chances = dict(wordle("crane:..y.g sloth:.....").words)
    assert chances["abide"] > chances["baize"] > chances["amide"] > chances["avize"]
    assert sum(chances.values()) == pytest.approx(1, abs=1e-4)
    chances = dict(wordle("fuzzy:.....").words)
    assert chances["bless"] == chances["breed"] == chances["chaos"] > 10 * chances["cakes"] > 0
    assert chances["cakes"] == chances["baked"]
    game = wordle("crane:..y.g", Lexicon(["abide", "avize"]))
    assert (game.words, game.guesses[0]) == ([("abide", 0.5), ("avize", 0.5)], ("abide", 1.5))
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()


def test_a_users_list_is_helped_by_ours_only_in_its_language():
    answers = Lexicon(["batch", "catch", "hatch", "latch", "match", "patch"])
    assert wordle([], answers).guess not in answers
    assert wordle([], answers, language="de").guess in answers
    assert wordle([], answers, allowed=Lexicon(["climb"])).guess == "climb"


@pytest.mark.parametrize(
    ("name", "guess", "answer"),
    [("french", "élève", "etage"), ("spanish", "señor", "sueño"), ("english", "strainer", "notebook")],
)
def test_other_languages_and_lengths(name, guess, answer):
    rows = [f"{guess}:{colours(guess.replace('é', 'e').replace('è', 'e'), answer)}"]
    while (game := wordle(rows, name)).guess != answer:
        assert answer in dict(game.words)
        rows.append(f"{game.guess}:{colours(game.guess, answer)}")
    assert len(rows) < 6


def test_a_letter_with_its_marks_is_one_letter(engine):
    game = wordle("पानी:.g", **alone(["पानी", "रानी", "पारा", "कमल"], engine=engine))
    assert (game.words, game.guess) == ([("रानी", 1)], "रानी")


def test_the_end_of_a_game(letterbag):
    assert (wordle("crane:ggggg").guess, letterbag("wordle crane:ggggg").status) == (None, 0)
    ran = letterbag("wordle xxxxq:gggg.")
    assert (ran.status, ran.out, "Check the colours" in ran.err) == (1, "", True)
    assert "try crine, crone" in hints_for(wordle("crane:gg.gg", Lexicon(["table", "chair"])))[-1]


def test_an_opening_is_worked_out_once_for_each_list(monkeypatch):
    words = ["cat", "cot", "dog", "dig"]
    first, other = (wordle(**alone(some, length=3)).guesses for some in (words, words[1:]))
    assert first != other
    monkeypatch.setattr(planning.Planner, "best", None)
    assert wordle(**alone(words, length=3)).guesses == first


def test_a_small_budget_still_gives_a_good_guess(monkeypatch):
    monkeypatch.setitem(planning.BUDGETS, "python", (0, 20_000))
    game = wordle("fuzzy:.....", "common", engine="python")
    assert (len(game.guesses), len(set(game.guess))) == (5, 5)


def test_plain_output_starts_with_the_guess_and_no_argument_is_the_opening(letterbag):
    answer = json.loads(letterbag("wordle catch:.gggg -w common --json").out)
    lines = letterbag("wordle catch:.gggg -w common").out.split()
    assert lines == [answer["guesses"][0]["word"], *(x["word"] for x in answer["words"])]
    line = "wordle -w common --allowed common --length 2"
    assert letterbag(line, "ax:gg").out.split()[0] == wordle([], "common", allowed="common", length=2).guess
    assert letterbag(f"{line} -f -", "ax:gg").out == "ax\n"


def test_a_guess_with_no_command_is_offered_to_wordle(letterbag):
    assert "letterbag wordle crane:.y..g" in letterbag("crane:.y..g").err


def test_a_rude_word_is_suggested_only_from_a_list_that_the_user_names():
    answers = Lexicon(["sock", "hock", "tick", "sick", "hick", "tock"])
    named = Lexicon(["shit"])
    assert wordle([], answers, allowed=named, length=4).guess == "shit"
    assert "shit" not in dict(wordle([], answers, language="en", length=4).guesses)


def test_no_request_names_a_file_of_guesses(tmp_path):
    (tmp_path / "mine.txt").write_text("crone\n")
    route = Api(Served(Settings.of(None, {}), {})).routes["wordle"]
    assert route({"puzzle": "crane:gg.gg", "allowed": "common"}).content["count"] == 2
    with pytest.raises(OptionError, match="one of"):
        route({"puzzle": "crane:gg.gg", "allowed": str(tmp_path / "mine.txt")})


@needs_linux
def test_the_prompt_is_a_game(tmp_path):
    (tmp_path / "five.txt").write_text("batch\ncatch\nhatch\nlatch\nmatch\n")
    with at_keyboard("wordle", "-w", tmp_path / "five.txt", "--hard", "--language", "de") as keyboard:
        first = re.search(r"Guess (\w+)", keyboard.type(""))[1]
        assert "Expected 5 colours" in keyboard.type(".ggg\n")
        assert "4 possible answers" in keyboard.type(".gggg\n")
        assert "cannot be right" in keyboard.type("crane .....\n")
        assert "3 possible answers" in keyboard.type("match .gggg\n")
        assert "4 possible answers" in keyboard.type("undo\n")
        assert "Solved in 2." in keyboard.type("ggggg\n")
        assert f"Guess {first}" in keyboard.type("new\n")

import csv
import io
import json
import pickle
from dataclasses import replace

import pytest

from letterbag import Lexicon, OptionError, limits, load_game, review, solve_position, solve_rack
from letterbag.advice import THINK, learning
from letterbag.kinds.crossword.kind import PositionKind

BOARD = '--position "8D WINDY, 7C GALE"'


def answer(letterbag, line):
    return json.loads(letterbag(f"{line} --json").out)


@pytest.fixture
def record(tmp_path):
    def written(*lines):
        (tmp_path / "game.gcg").write_text("\n".join(lines))
        return tmp_path / "game.gcg"

    return written


def test_programs_get_the_order_of_scores_unless_they_ask(letterbag):
    plain, valued = (answer(letterbag, f"play iiquuvw {BOARD} -w common {x}") for x in ("", "--sort value"))
    assert "unseen" not in plain
    assert not any("value" in play for play in plain["plays"])
    assert (valued["count"], valued["score"]) == (plain["count"], plain["score"])
    on_the_board = [{**play, "value": 0} for play in valued["plays"] if play["word"]]
    assert sorted(on_the_board, key=str) == sorted(({**x, "value": 0} for x in plain["plays"]), key=str)
    values = [play["value"] for play in valued["plays"]]
    assert values == sorted(values, reverse=True)
    assert len(valued["unseen"]) == 100 - 9 - 7
    assert "Q" not in valued["unseen"]
    assert letterbag(f"play iiquuvw {BOARD} -w common").out.splitlines() == [
        x["play"] for x in plain["plays"]
    ]


def test_an_exchange_is_listed_among_the_plays_in_every_format(letterbag):
    line = "play iiquuvw -w american --sort value"
    found = answer(letterbag, line)
    first = found["plays"][0]
    assert first.keys() == {"word", "play", "score", "value", "leave"}
    assert (first["word"], first["score"], first["play"][0]) == ("", 0, "-")
    assert sorted(first["play"][1:] + first["leave"]) == list("IIQUUVW")
    assert "-" in [play["play"] for play in found["plays"]]
    assert letterbag(line).out.splitlines()[0] == first["play"]
    row = next(csv.DictReader(io.StringIO(letterbag(f"{line} --format csv").out)))
    assert (row["play"], row["row"], row["value"]) == (f"'{first['play']}", "", str(first["value"]))
    assert f"Best: exchange {first['play'][1:]}, which changes" in letterbag(f"{line} --format pretty").out


def test_a_rack_with_no_play_is_told_what_to_exchange(letterbag):
    status, out, _ = letterbag("play vvwwbcc -w common --format pretty")
    assert status == 0
    assert "No plays" in out
    assert "exchange " in out
    assert letterbag("play vvwwbcc -w common")[:2] == (1, "")


def test_people_get_the_reason_with_the_top_scorer_in_view(letterbag):
    line = f"play hovw_ak {BOARD} -w common"
    top = answer(letterbag, line)["plays"][0]
    out = " ".join(letterbag(f"{line} --format pretty --limit 1").out.split())
    assert "?" not in top["leave"]
    assert "which keeps the blank." in out
    assert f"for {top['score']}, with a value of" in out
    assert "84 unseen: ?1 A7 " in out
    assert "Value" not in letterbag(f"{line} --format pretty --sort score").out


def test_preferred_words_and_exchanges_come_first(letterbag):
    line = f"play aejnosv {BOARD} --sort value --think 0"
    plain, found = answer(letterbag, line), answer(letterbag, f"{line} --prefer common")
    marks = [play.get("preferred", True) for play in found["plays"]]
    assert marks == sorted(marks, reverse=True)
    assert not all(marks)
    assert {x["play"]: x["value"] for x in found["plays"]} == {x["play"]: x["value"] for x in plain["plays"]}
    assert found["top_scorer"]["score"] == plain["top_scorer"]["score"]
    assert found["why"] == "is preferred"


def test_a_filter_lists_only_words_and_a_limit_counts_every_move(letterbag):
    found = answer(letterbag, f"play aejnosv {BOARD} --sort value --starts jav")
    assert len(found["plays"]) == found["count"] > 0
    assert all(play["word"].startswith("jav") for play in found["plays"])
    assert len(answer(letterbag, "play iiquuvw --sort value --limit 4")["plays"]) == 4


def test_a_play_that_is_shown_has_the_value_that_it_is_listed_with(letterbag):
    line = f"play aejnosv {BOARD} -w common --sort value"
    best, second, *_ = answer(letterbag, line)["plays"]
    assert answer(letterbag, f'{line} --show "{best["play"]}"')["show"]["value"] == best["value"]
    out = letterbag(f'{line} --show "{second["play"]}" --format pretty').out
    assert f"{best['play']} is worth {best['value'] - second['value']:.1f} more." in out


def test_options_that_cannot_be_heeded_are_told(letterbag):
    assert "counts only with --sort value" in letterbag("play cat --think 5").err
    assert letterbag(f"play cat --sort value --think {limits.CROSSWORD_THINK + 1}").status == 2
    assert f"Default: {THINK}." in " ".join(letterbag("play --help").out.split())
    with pytest.raises(OptionError, match="score, value"):
        solve_position(rack="cat", sort="alpha")
    with pytest.raises(OptionError, match="score, length, alpha"):
        solve_rack("cat", sort="value")


def test_advice_pickles_and_runs_in_a_batch(letterbag):
    plays = solve_position(rack="iiquuvw", sort="value", limit=3)
    assert list(pickle.loads(pickle.dumps(plays))) == list(plays)
    batch = letterbag("play --batch --sort value --limit 3", f"{'/'.join(['15'] * 15)} IIQUUVW/\n")
    assert json.loads(batch.out)["plays"] == plays.to_dict()["plays"]


def test_learning_reports_its_progress_and_is_not_done_again_for_another_list(native, monkeypatch):
    monkeypatch.setattr(learning, "STEPS", 2_000_000)
    game = replace(load_game("scrabble"), full_rack_bonus=7)
    kind, told = PositionKind.of(Lexicon(["cat", "at", "act"]), {"game": game, "sort": "value"}), []
    kind.prepare(lambda done, text: told.append(done))
    assert told == sorted(told)
    assert (told[0], told[-1]) == (0, 1)
    plays = kind.solve(kind.read(PositionKind.split("", None, {"rack": "catsing"})[0]))
    monkeypatch.setattr(learning, "learn", None)
    assert plays.with_list(Lexicon(["casting"]))[0].word == "casting"


def test_a_review_lists_exchanges_and_sums_what_was_lost(letterbag, record):
    record(
        ">ann: AEINRST -AE +0 0",
        ">bo: IIQUUVW -3 +0 0",
        ">ann: DINNVWY 8D WINDY +32 32",
        ">bo: AEGLSTT - +0 0",
        ">ann: AE -AE +0 32",
    )
    game = answer(letterbag, "review game.gcg -w common")
    [turn], (bingo, blind, passed, partial) = game["turns"], game["exchanges"]
    assert [(x["number"], x["play"]) for x in game["exchanges"]] == [
        (1, "-AE"),
        (2, "-3"),
        (4, "-"),
        (5, "-AE"),
    ]
    assert bingo["advice"]["leave"] == ""
    assert bingo["lost"] > 40
    assert passed["lost"] > 10
    assert [(x["advice"], x["lost"]) for x in (blind, partial)] == [(None, 0)] * 2
    ann, bo = game["players"]
    assert (ann["turns"], ann["missed"]) == (1, turn["missed"])
    assert (ann["lost"], bo["lost"]) == (round(bingo["lost"] + turn["lost"], 1), passed["lost"])
    out = letterbag("review game.gcg -w common").out
    assert (
        f"Where ann lost most\n  {bingo['lost']}  turn 1  {bingo['advice']['play']}, not exchange AE" in out
    )


def test_a_review_does_not_judge_the_leave_of_part_of_a_rack(record):
    whole, part = (review(record(f">ann: {x} 8G SO +4 4"), "common", think=0) for x in ("SOUUVVW", "SO"))
    assert whole.turns[0].lost > 0
    assert (part.turns[0].lost, part.turns[0].advice.value) == (0, 4)


def test_a_withdrawn_play_loses_as_much_as_a_pass(record):
    withdrawn = review(record(">ann: DINNVWY 8D WINDY +32 32", ">ann: DINNVWY -- -32 0"), "common").turns
    assert withdrawn[0].lost == review(record(">ann: DINNVWY - +0 0"), "common").exchanges[0].lost > 20


def test_a_long_record_is_not_looked_into_and_a_longer_is_refused(letterbag, record):
    record(*[">ann: AEINRST - +0 0", ">bo: DINNVWY - +0 0"] * (limits.CROSSWORD_TURNS_AHEAD // 2 + 1))
    status, _, err = letterbag("review game.gcg -w common")
    assert status == 0
    assert "since the record has over 100 turns" in err
    record(*[">ann: AEINRST - +0 0"] * (limits.CROSSWORD_TURNS + 1))
    assert "The limit for a record is 2,000 turns" in letterbag("review game.gcg").err


@pytest.mark.parametrize("think", [0, THINK])
def test_an_everyday_word_is_not_beaten_by_a_rare_one_of_the_same_score_and_leave(think):
    [best] = solve_position(rack="aeinrst", sort="value", think=think, limit=1).for_people()
    assert (best.score, best.is_rare) == (66, False)


def test_going_out_is_no_mistake_though_another_play_scores_more(reference, enable, record):
    earlier = (reference / "gcg/doug_v_emely.gcg").read_text().splitlines()[:-2]
    plays = list(solve_position("\n".join(earlier), enable, rack="?FS"))
    out, top = [x for x in plays if x.leave == "" and x.score > 12][-1], next(x for x in plays if x.leave)
    game = record(*earlier, f">emely: ?FS {out.play} +{out.score}")
    last = review(game, Lexicon([*out.words, *top.words])).turns[-1]
    assert last.missed > 0
    assert (last.lost, last.advice.leave) == (0, "")


def test_an_endgames_line_adds_up_to_the_value(native, reference, enable):
    *earlier, turn = [x for x in (reference / "gcg/doug_v_emely.gcg").read_text().splitlines()[:-2] if x]
    plays = solve_position("\n".join(earlier), enable, rack=turn.split()[1], sort="value")
    mine, theirs, *_ = line = plays.line
    assert mine.play == plays[0].play
    assert theirs.word
    assert "you " + mine.play in " ".join(plays.in_words())
    left = sum(load_game("scrabble").values.get(tile, 0) for tile in line[-2].kept)
    swing = sum(x.score for x in line[::2]) - sum(x.score for x in line[1::2])
    assert not line[-1].leave
    assert plays[0].value == swing + 2 * left * (1 if len(line) % 2 else -1)


def test_a_list_of_only_exchanges_says_that_its_plays_are_left_out(letterbag):
    assert "none of them listed" in letterbag("play iiuuvvw --limit 2 --format pretty").out

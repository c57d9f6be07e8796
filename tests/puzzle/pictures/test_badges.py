import json

import pytest
from drawing import badged, drawn, saved

from letterbag import read_picture

BOARD = "bats/trpg/veip/nmsi"
PLACES = [(0, 0), (1, 2), (2, 1), (3, 3)]
WITH_BONUSES = "[b:dl]ats/tr[p:tl]g/v[e:dw]ip/nms[i:tw]"


def read(labels, **look):
    return read_picture(saved(badged(BOARD, dict(zip(PLACES, labels.split(), strict=False)), **look), "JPEG"))


@pytest.mark.parametrize(
    "labels", ["DL TL DW TW", "2L 3L 2W 3W", "2L 3L 2M 3M", "LD LT MD MT", "DL TL DP TP"]
)
def test_badges_in_any_language(labels):
    reading = read(labels)
    assert (reading.board, reading.with_bonuses, reading.unsure_bonuses) == (BOARD, WITH_BONUSES, ())


@pytest.mark.parametrize("odd", ["??", "5L", "4W", "+5", "★"])
def test_a_badge_that_cannot_be_read_is_doubted(odd):
    assert read(f"DL {odd} DW").unsure_bonuses == ((1, 2),)


def test_so_is_the_only_badge():
    assert read("??").unsure_bonuses == ((0, 0),)


def test_points_are_no_badges():
    reading = read_picture(saved(drawn(BOARD, step=120)))
    assert (reading.with_bonuses, reading.unsure_bonuses) == ("", ())


def test_real_badges(reference):
    folder = reference / "pictures"
    labels = [x for x in json.loads((folder / "labels.json").read_text("utf-8")) if "with_bonuses" in x]
    assert len(labels) == 5
    for label in labels:
        assert read_picture(folder / label["file"]).with_bonuses == label["with_bonuses"], label["file"]

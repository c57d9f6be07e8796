import unicodedata

import pytest

from letterbag.errors import OptionError
from letterbag.letters import LANGUAGES, cells_of, fold, is_word, letters_of, printable

FOLDINGS = [
    (None, "Été Straße Cœur ΟΔΟΣ", "été strasse cœur οδοσ"),
    ("en", "Café naïve Æon", "cafe naive aeon"),
    ("fr", "Élève Cœur GARÇON", "eleve coeur garcon"),
    ("it", "Città perché", "citta perche"),
    ("nl", "Ĳs ruïne", "ijs ruine"),
    ("ca", "Plaça cafè col·legi", "plaça cafe collegi"),
    ("de", "BÄR schön Tür Straße Café", "bär schön tür strasse cafe"),
    ("el", "ΉΛΙΟΣ προϊόν ταΐζω ἄνθρωπος", "ηλιοσ προιον ταιζω ανθρωποσ"),
    ("he", "שָׁלוֹם מֶלֶךְ אֶרֶץ כַּף גַּן", "שלומ מלכ ארצ כפ גנ"),
    ("es", "AÑO camión pingüino", "año camion pinguino"),
    ("pl", "ZAŻÓŁĆ gęślą jaźń café", "zażółć gęślą jaźń cafe"),
    ("ru", "ЁЛКА чай за\u0301мок", "ёлка чай замок"),
    ("tr", "ILIK İLİK ÇAĞ GÖRÜŞ kâğıt", "ılık ilik çağ görüş kağıt"),
]


@pytest.mark.parametrize(("language", "text", "folded"), FOLDINGS)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_folding(language, text, folded, form):
    assert fold(unicodedata.normalize(form, text), language) == folded
    assert fold(folded, language) == folded


def test_every_language_is_tried():
    assert {language for language, _, _ in FOLDINGS} == {None, *LANGUAGES}


def test_a_language_leaves_the_vowel_signs_of_other_scripts():
    assert fold("पानी 한글", "en") == "पानी 한글"


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(OptionError, match=r"de, el, en.*'xx'"):
        fold("cat", "xx")


@pytest.mark.parametrize("text", ["cat", "été", "e\u0301", "पानी", "天使"])
def test_a_word_is_letters_and_their_marks(text):
    assert is_word(text)


@pytest.mark.parametrize("text", ["", "it's", "4th", "a b", "\u0301e"])
def test_anything_else_is_no_word(text):
    assert not is_word(text)


def test_marks_stay_with_their_letter():
    assert list(letters_of("cat")) == ["c", "a", "t"]
    assert list(letters_of("पानी_")) == ["पा", "नी", "_"]


@pytest.mark.parametrize(
    "cells", ["क्ष मा", "स्त्री", "रा ष्ट्र", "ज ग त्", "क्\u200dष", "বি দ্যা", "ಅ ಕ್ಷ ರ", "அ ம் மா", "c a t"]
)
def test_a_conjunct_takes_one_cell(cells):
    assert list(cells_of(cells.replace(" ", ""))) == cells.split()


def test_printable_text_cannot_steer_a_terminal():
    assert printable("été\t\x1b[2J\u202e") == "été \ufffd[2J\ufffd"


def test_a_joiner_is_part_of_the_letter_before_it():
    word = "می\u200cروم"
    assert (is_word(word), printable(word), fold(word)) == (True, word, "میروم")
    assert [fold(letter) for letter in letters_of(word)] == list("میروم")
    assert (is_word("\u200ca"), printable("\u200da \u200c")) == (False, "\ufffda \ufffd")

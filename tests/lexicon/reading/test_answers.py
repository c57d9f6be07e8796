import pytest

from letterbag.errors import worded
from letterbag.lexicon.reading.answers import answers_in


@pytest.mark.parametrize(
    ("text", "layout", "answers"),
    [
        ("", None, ""),
        ("term\nmet\n", None, "term|met"),
        ("Word\n\nbat\nrat\nbat\n", None, "Word|bat|rat|bat"),
        ("English,French\nbat, rat,\n# mine\ncat", None, "English|French|bat|rat|cat"),
        ("1. bat\n2. it's\n4th\n???", None, "bat|it's|4th|???"),
        ("bat rat\n", None, "bat|rat"),
        ("bat, ice cream\n", None, "bat|ice cream"),
        ("bat\nice cream\n", None, "bat|ice cream"),
        ("bat rat\ncat hat\n", "words", "bat|rat|cat|hat"),
        ("bat a mammal\ncat a pet\n", "glossary", "bat|cat"),
        ("bat,chauve-souris\ncat,chat\n", "glossary", "bat|cat"),
        ('["term", "met", "term"]', None, "term|met|term"),
    ],
)
def test_every_answer_is_kept_in_order(text, layout, answers):
    found, hints = answers_in(text.encode(), "input", {"layout": layout})
    assert ("|".join(found), hints) == (answers, [])


@pytest.mark.parametrize(
    "text",
    [
        "term\tmot\nmet\trencontré",
        "T\nterm [tɜːm] n. 学期, 术语\nM\nmet [met] v.\nmet [met] n.",
        "term (a word, or a time)\nmet (came across)",
        '{"term": "mot", "met": "rencontré"}',
    ],
)
def test_a_glossary_is_judged_by_its_headwords(text):
    found, [hint] = answers_in(text.encode(), "input", {})
    assert list(dict.fromkeys(found)) == ["term", "met"]
    assert 'layout="words"' in worded(hint)

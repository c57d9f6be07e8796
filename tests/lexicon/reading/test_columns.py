"""How the reader finds the words of a table or of nested data, and what it says of its choice."""

import json
from itertools import product
from pathlib import Path

import openpyxl
import pytest

from letterbag import LimitError, OptionError, WordListError
from letterbag.errors import worded
from letterbag.lexicon import Lexicon
from letterbag.lexicon.source import ListFile, Source
from letterbag.making.vocabulary import Vocabulary

FOLDER = Path(__file__).parents[2] / "cases" / "columns"
CASES = json.loads((FOLDER / "wordlists.json").read_text("utf-8"))
PHRASES = {
    "json-categories.json": {"bald eagle", "copper beech"},
    "json-list-of-lists.json": {"post office", "ice cream", "sea lion"},
    "french-articles.txt": {"pomme de terre", "salle de bain"},
}
MANY = list(map("".join, product("abcdefghij", repeat=3)))
FOUR = ["angel", "dock", "ego", "gene"]
PAIRS = list(
    zip(FOUR, ["a winged messenger", "a place for ships", "the sense of self", "a unit of life"], strict=True)
)


def load(content, **reading):
    text = content if isinstance(content, str) else json.dumps(content)
    return Lexicon.of(Source((ListFile("list", text.encode()),), **reading))


def told(lexicon):
    return " ".join(map(worded, lexicon.doubts()))


def each(form, top="", bottom=""):
    lines = (
        form.replace("WORD", word).replace("GLOSS", gloss).replace("NUMBER", str(at))
        for at, (word, gloss) in enumerate(PAIRS, 1)
    )
    return top + "\n".join(lines) + bottom


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_lexicon_and_make_read_a_file_alike(case):
    lexicon = Lexicon.load(path := FOLDER / case["file"])
    vocabulary = Vocabulary.of(path, {})
    assert list(lexicon) == case["words"]
    assert {x.lower() for x, _ in vocabulary.entries} == {*case["words"], *PHRASES.get(case["file"], ())}
    assert list(vocabulary.hints) == [hint for hint in lexicon.doubts() if "(has a space)" not in hint[0]]


def test_a_row_of_millions_of_empty_cells_is_refused():
    with pytest.raises(LimitError, match="cells in a row"):
        Lexicon.load(FOLDER / "wide-row.xlsx")


@pytest.mark.parametrize(
    "text",
    [
        each("NUMBER,Unit one,noun,WORD,GLOSS"),
        each("TRUE\tWORD\tGLOSS", "Learnt\tEntry\tSense\n"),
        each("Unit 1: Life,WORD,GLOSS", "Topic,English,Meaning\n"),
        each("WORD,GLOSS", "My list,\nFrom May,\nBy me,\n,\nEnglish word,Meaning\n"),
        each("| **WORD** | GLOSS |", "# Words\n\n| Entry | Sense |\n|:--|--:|\n"),
        each("## Part NUMBER\n\n| Entry | Sense |\n|---|---|\n| [WORD](#NUMBER) | GLOSS |\n"),
        each("- **WORD** GLOSS"),
        each("WORD:GLOSS"),
        each("{'from': 'Latin', 'q': 'WORD', 'a': 'GLOSS'},"),
        each("**WORD** - GLOSS\n\nA line of prose goes on about it.\n"),
        each("Q: WORD\nA: GLOSS\n"),
        each("NUMBER   WORD    noun   GLOSS"),
        each('{"WORD", "GLOSS"},', "var cards = []struct{ a, b string }{\n", "}"),
        json.dumps({word[0]: {word: gloss} for word, gloss in PAIRS}),
        json.dumps({"tags": ["mine", "new"], "cards": [{"word": x, "sense": y} for x, y in PAIRS]}),
        each('WORD,"GLOSS, or so",a b c d e f,NUMBERx=(q'),
        each("## WORD\nGLOSS\n### Example\nIt is, as they say, here.\n", "# Mine\n").replace(
            "## gene", "### gene"
        ),
        each("- en:\n    term: WORD\n    def: GLOSS", "- de:\n    term: Engel\n    def: ein Bote\n"),
        each("**WORD:** GLOSS\n"),
        each("- [ ] WORD: GLOSS", "---\ntitle: Words\ntags:\n  - mine\n---\n"),
        each("<b>WORD</b>\t<div>GLOSS</div>", "#separator:tab\n#html:true\n"),
        each("Word: WORD\nMeaning: GLOSS\n"),
        each("WORD\nMeaning: GLOSS\nExample: It is, as they say, here.\n"),
        each('[[words]]\nterm = "WORD"\nmeaning = "GLOSS"\n'),
        each("- level: easy\n  text: WORD\n  sense: GLOSS"),
        each("  WORD:\n    sense: GLOSS\n    level: 1", "version: 2\nglossary:\n"),
        each('{"id": NUMBER, "entry": {"headWord": "WORD", "senses": [{"text": "GLOSS"}]}}'),
        each('  {"w": "WORD", "d": "GLOSS"}, // note', "[\n", "\n]"),
        each(
            "  {word: 'WORD', hint: \"GLOSS\", at: NUMBER},",
            "const keys = f(x);\nexport const list: Item[] = [\n",
            "];",
        ),
        each('new Word("WORD", "GLOSS", Level.EASY),', "Word[] all = {", "};"),
        each("('WORD', 'GLOSS'),", "PAIRS = [", "]"),
        each("'WORD' => 'GLOSS',", "<?php\nreturn array(", ");"),
        json.dumps([["Rank", "Word", "Meaning"], *([at, *pair] for at, pair in enumerate(PAIRS))]),
        json.dumps(
            {"name": "Mine", "units": [{"unit": "Life", "cards": [{"q": x, "a": y} for x, y in PAIRS]}]}
        ),
        json.dumps({"Nouns": dict(PAIRS[:2]), "Others": dict(PAIRS[2:])}),
        json.dumps({f"id{at}": pair for at, pair in enumerate(PAIRS)}),
    ],
)
def test_another_form_of_the_same_glossary(text):
    lexicon = load(text)
    assert list(lexicon) == FOUR
    assert "a place for ships" in lexicon.gloss("dock")


@pytest.mark.parametrize(
    "content",
    [
        {"a": ["angel", "dock"], "e": ["ego", "gene"]},
        {"easy": {"nouns": ["angel"], "verbs": ["dock"]}, "hard": {"nouns": ["ego"], "verbs": ["gene"]}},
        [{"category": "Sky", "items": FOUR[:3]}, {"category": "Life", "items": FOUR[3:]}],
        {"words": FOUR, "french": ["ange", "quai", "moi", "gène"]},
        "Sky:\n  - angel\n  - dock\nLife:\n  - ego\n  - gene\n",
        "Words: # mine\n  - angel\n  - dock\n  - ego\n  - gene\n",
        "WORDS = %w[angel dock\n  ego gene]",
        "word, meaning\nangel, messenger\ndock,\nego,\ngene,",
        "Key,Values\nword,meaning\nangel,messenger\ndock,\nego,\ngene,\ngene,\nego,",
        "1. angel\n2. dock, ego;  gene",
        "name: mine\nwords:\n- angel\n- dock\n- ego\n- gene\n",
        'const all = "angel dock ego gene".split(" ");',
        'class A {\n  static final List<String> W = List.of("angel", "dock", "ego", "gene");\n}',
        "const go = () => {\n  const pool = ['angel', 'dock', 'ego', 'g\\u0065ne'];\n  return pool;\n}",
    ],
    ids=range(14),
)
def test_groups_give_their_words_and_not_their_names(content):
    assert list(load(content)) == FOUR


def test_a_word_may_be_its_own_translation():
    assert "i" in load([{"es": "I", "en": "I"}, {"es": "yo", "en": "me"}])


def test_a_cell_may_hold_two_spellings():
    assert list(load([{"word": word} for word in [*MANY[:9], MANY[9:11]]])) == MANY[:11]


def test_a_workbook_gives_its_sheets_of_one_shape(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    for title, pairs in {"A1": PAIRS[:2], "A2": PAIRS[2:]}.items():
        sheet = book.create_sheet(title)
        for row in [("Word", "Meaning"), *pairs]:
            sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    lexicon = Lexicon.load(tmp_path / "list.xlsx")
    assert list(lexicon) == FOUR
    assert "of 3 sheets, the words come from 'A1', 'A2'." in told(lexicon)


def test_a_thesaurus_gives_its_keys_and_categories_their_members():
    assert list(load({word: MANY[at : at + 9 : 3] for at, word in enumerate(MANY[:900:9])})) == MANY[:900:9]
    assert list(load({name: MANY[at::4] for at, name in enumerate(FOUR)})) == MANY


@pytest.mark.parametrize("column", ["english", "English", " ENGLISH ", 6, "6"])
def test_a_column_by_its_heading_or_number(column):
    lexicon = Lexicon.load(FOLDER / "section-column.csv", column=column)
    assert (list(lexicon), lexicon.doubts()) == (["bread", "cloud", "house", "river", "table", "tree"], [])


@pytest.mark.parametrize(
    ("content", "column", "words"),
    [
        ("swahili,luo\nmbwa,guok\npaka,mbura", "luo", "guok mbura"),
        ("Swahili,Luo\nmbwa,guok\npaka,mbura", 2, "guok mbura"),
        ("#,swahili,luo\n1,mbwa,guok\n2,paka,mbura", "luo", "guok mbura"),
        ("luo\nguok\nmbura", "luo", "guok mbura"),
        ("go,went,gone\nsee,saw,seen", 3, "gone seen"),
        ("cat - chat\ndog - chien", 2, "chat chien"),
        ({"cat": "chat", "dog": "chien"}, 2, "chat chien"),
        ({"en": ["cat", "dog"], "fr": ["chat", "chien"]}, "fr", "chat chien"),
        (
            [{"word": "cat", "fr": {"noun": "chat"}}, {"word": "dog", "fr": {"noun": "chien"}}],
            "fr",
            "chat chien",
        ),
        ("EN = ['cat', 'dog']\nFR = ['chat', 'chien']", "fr", "chat chien"),
    ],
)
def test_a_column_of_any_form(content, column, words):
    assert list(load(content, column=column)) == words.split()


def test_a_column_that_is_not_there():
    with pytest.raises(WordListError, match=r"no column 'dutch'.* 5 \(GERMAN: Haus, Baum\)"):
        Lexicon.load(FOLDER / "section-column.csv", column="Dutch")
    assert "no column 'dutch'" in told(load("cat\ndog", column="Dutch"))
    with pytest.raises(OptionError, match="heading or a number"):
        load("cat", column=1.5)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            "cat,chat\ndog,chien",
            '1 (cat, dog) was taken, and not 2 (chat, chien). To change that, use column="2"',
        ),
        ({"en": ["cat", "dog"], "fr": ["chat", "chien"]}, "from all 2 lists, such as 'en'"),
        ("Luo,the words as they are said\nguok,a dog\nmbura,a cat", "'Luo' was taken for a word"),
        ("Luo,Sense\nguok,it barks\nmbura,it purrs", "'Luo' was taken for a title or a header"),
        ([{"word": "cat"}, {"word": "dog"}, {"text": "eel"}], "1 of 3 entries was skipped, such as 'eel'"),
        ("Pets: cat, dog, hen\nTrees: oak, elm, ash", "after 'Pets' were taken for its gloss"),
        ({"Pets": "cat, dog, hen", "Trees": "oak, elm, ash"}, "after 'Pets' were taken for its gloss"),
        ('pool = ["angel", "dock", ego]', "such as 'ego' (holds no word)"),
        (each("### WORD\n\nGLOSS\n"), "headings such as 'angel' were taken for the words"),
    ],
)
def test_an_open_choice_is_told(content, said):
    assert said in told(load(content))


@pytest.mark.parametrize(
    "text", [each("WORD,GLOSS"), each("WORD,WORDs", "Word,Translation\n"), each("yes\tWORD")]
)
def test_a_plain_choice_is_not(text):
    assert told(load(text)) == ""


@pytest.mark.parametrize(
    ("content", "way"),
    [
        ([{"word": word, "answers": MANY[at::4]} for at, word in enumerate(FOUR)], {"column": 2}),
        ("".join(f"{FOUR[at // 250]}: {word}\n" for at, word in enumerate(MANY)), {"column": 2}),
    ],
    ids=["a heading", "lines"],
)
def test_a_few_words_from_a_long_file_are_a_question(content, way):
    with pytest.raises(WordListError, match=r'\?.*column="2"'):
        load(content)
    assert list(load(content, **way)) == MANY


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("die Lampe, -n\ndas Ei, -er\nder Garten, ¨-\nklein", "ei garten klein lampe"),
        ("der/die Angestellte;employee\nDas Haus;house\nsich waschen;to wash", "angestellte haus waschen"),
        ("l'eau = water\nLa maison = house\nlaver = to wash", "eau laver maison"),
        (
            "laufen;Wir laufen.\nder\xa0Garten, -ä;Er ist grün.\ndie Lampe, -n;Sie ist an.",
            "garten lampe laufen",
        ),
        (
            'laufen,Wir laufen.\n"der Garten, -ä",Er ist grün.\n"die Lampe, -n",Sie ist an.',
            "garten lampe laufen",
        ),
        ("el perro,dog\nla casa,house\nde repente,suddenly", "casa perro"),
        ("ο κήπος: garden\nη ώρα: hour", "κήπος ώρα"),
        ("el perro, dog\nla casa, house", "casa perro"),
        ("to run\tcourir\nto eat\tmanger\n(to) sing\tchanter", "eat run sing"),
        ("bark¹\nbark²\nmole\n(sich) waschen", "bark mole waschen"),
        ("Las Vegas,Nevada\nLos Angeles,California\nReno,Nevada\nBoise,Idaho", "boise reno"),
        (each("WORD: GLOSS", "a lot: much\n"), "angel dock ego gene"),
    ],
)
def test_a_learners_entry_keeps_its_headword(text, words):
    assert list(load(text)) == words.split()


def test_make_keeps_a_name_whole():
    cities = Vocabulary.read(b"Las Vegas\nLos Angeles\nEl Paso\nla paz", "list", {})
    assert [entry for entry, _ in cities.entries] == ["Las Vegas", "Los Angeles", "El Paso", "la paz"]


def test_the_command_line_takes_a_column(letterbag):
    table = FOLDER / "section-column.csv"
    assert "--column 6" in letterbag(["rack", "house", "-w", table]).err
    assert letterbag(["rack", "house", "-w", table, "--column", "english"])[1:] == ("house\n", "")
    assert "river" in letterbag(["make", "-f", table, "--column", "6"]).out
    assert letterbag("check --column fr", "en,fr\nzzz,chat\n").status == 0

"""The word list reader, on the kinds of file that people save."""

import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letterbag.errors import LetterbagError, OptionError, WordListError
from letterbag.letters import LANGUAGES, is_word, letters_of
from letterbag.lexicon import Lexicon
from letterbag.lexicon.reading.document import read_document
from letterbag.lexicon.reading.entries import Entries
from letterbag.lexicon.reading.sifting import sift

FOLDER = Path(__file__).parents[2] / "cases"
CASES = json.loads((FOLDER / "wordlists.json").read_text(encoding="utf-8"))
FAULTS = json.loads((FOLDER / "faults" / "wordlists.json").read_text(encoding="utf-8"))
READABLE = [case for case in CASES if "words" in case]
THREE = ["angel", "dock", "ego"]


def read(content, *, language=None, no_names=False, **reading):
    entries = Entries("list", **reading)
    read_document(entries, content if isinstance(content, bytes) else content.encode(), None)
    return sift(entries, language, no_names)


def options_of(case):
    match case.get("options"):
        case [flag]:
            return {flag[2:].replace("-", "_"): True}
        case [option, value]:
            return {option[2:]: value}
    return {}


def name_of(case):
    return " ".join([Path(case["file"]).name, *case.get("options", [])])


@pytest.mark.parametrize("case", READABLE, ids=name_of)
def test_saved_file(case):
    lexicon = Lexicon.load(FOLDER / case["file"], **options_of(case))
    assert list(lexicon) == case["words"]
    assert {word: lexicon.gloss(word) for word in case.get("glosses", {})} == case.get("glosses", {})


@pytest.mark.parametrize("case", FAULTS, ids=name_of)
def test_file_that_is_easily_misread(case):
    path = FOLDER / "faults" / case["file"]
    if case["file"] == "heading-words.md":  # its words look like comments
        assert "'### acorn'" in Lexicon.load(path).doubts()[0][0]
    else:
        assert [word for word in Lexicon.load(path) if word not in case.get("may", ())] == case["words"]


@pytest.mark.parametrize("case", READABLE, ids=name_of)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_saved_file_with_other_line_ends(case, line_end):
    data = (FOLDER / case["file"]).read_bytes()
    encoding = read(data, **options_of(case)).entries.encoding
    text = (gzip.decompress(data) if case["file"].endswith("packed") else data).decode(encoding)
    assert sorted(read(line_end.join(text.splitlines()), **options_of(case)).words) == case["words"]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("several-a-line.txt", 'layout="words"'),
        ("spelling.dic", "Hunspell"),
        ("picture.png", "not a text file"),
        ("empty.txt", "holds no words"),
    ],
)
def test_refused_file(file, message):
    with pytest.raises(WordListError, match=message):
        Lexicon.load(FOLDER / "wordlists" / file)


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet\n", "[]", "{}", ";;\n", '{"words": []}'])
def test_a_list_may_be_empty(text):
    assert read(text).words == []


@pytest.mark.parametrize(
    "text",
    [
        # bullets, quotes and marks
        "- angel\n- dock\n- ego",
        "• angel\n• dock\n• ego",
        "* angel\n* dock\n* ego",
        "1) angel\n2) dock\n3) ego",
        "1.angel\n2.dock\n3.ego",
        "'angel',\n'dock',\n'ego',",
        "“angel”\n“dock”\n“ego”",
        "angel\n\ufeffdock\nego\u200b",
        "angel\n\tdock\n\tego",
        # titles, headers and comments
        "Vocabulary\n\nangel\ndock\nego",
        "VOCABULARY\nExported: 3 May\n\nangel\ndock\nego",
        "Словарь\n\nangel\ndock\nego",
        "vocabulary\n\nangel\tange\ndock\tquai\nego\tmoi",
        "Vocabulary;;\n;;\nRank;Word;Meaning\n1;angel;ange\n2;dock;quai\n3;ego;moi",
        "Words for Friday\n\nangel, dock, ego",
        "Word\nangel\ndock\nego",
        "[Animals]\nangel\ndock\nego",
        "// mine\nangel # a note\ndock\n  # more\nego",
        "3\nangel\ndock\nego",
        "lemma frequency\nangel 9\ndock 8\nego 7",
        "lemma,frequency\nangel,9\ndock,8\nego,7",
        "Term\tDefinition\nangel\tange\ndock\tquai\nego\tmoi",
        "Word Definition\nANGEL a messenger [n]\nDOCK a quay [n]\nEGO the self [n]",
        "sep=;\nWord;Count\nangel;9\ndock;8\nego;7",
        "```csv\nword,count\nangel,9\ndock,8\nego,7\n```",
        "Key,Values\nword,count\nangel,9\ndock,8\nego,7",
        "Front\tBack\nangel\tange\ndock\tquai\nego\tmoi",
        "english;french\nangel;ange\ndock;quai\nego;moi",
        "English,Swahili\nangel,malaika\ndock,gati\nego,nafsi",
        "Key,Values\nEnglish,French\nangel,ange\ndock,quai\nego,moi",
        # columns
        "Rank;Word\n#REF!;angel\n2;dock\n3;ego",
        "kind,word\nnoun,angel\nverb,dock\nnoun,ego",
        "#,Word\n1,angel\n2,dock\n3,ego",
        ",angel,ange\n,dock,quai\n,ego,moi",
        "\tangel\tange\n\tdock\tquai\n\tego\tmoi",
        "a winged messenger,angel\na place for ships,dock\nthe self,ego",
        '"angel","ange"\n"dock","quai"\n"ego","moi"',
        'angel,"one\ntwo\nthree"\ndock,"four\nfive\nsix"\nego,"seven\neight"',
        'angel\t"unclosed\ndock\tquai\nego\tmoi',
        "angel;ange, séraphin\ndock;quai, bassin\nego;moi, soi",
        "angel,ange; séraphin\ndock,quai; bassin\nego,moi; soi",
        "angel,ange\ndock\nego,moi",
        "1,angel,ange\n2,,rien\n3,dock,quai\n4,ego,moi",
        "| Word | Meaning |\n|---|---|\n| angel | ange |\n| dock | quai |\n| ego | moi |",
        "1 angel 1,200\n2 dock 1,100\n3 ego 1,000",
        "1,200 angel\n1,100 dock\n1,000 ego",
        # glosses
        "ANGEL a messenger, informal\nDOCK a quay, informal\nEGO the self, informal",
        "angel n.天使,可爱\ndock n.码头,船坞\nego n.自我,自尊",
        "angel 天使,可爱\ndock 码头,船坞\nego 自我,自尊",
        "angel: a messenger\ndock: a quay\nego: the self",
        "angel - a messenger\ndock - a quay\nego - the self",
        "angel=ange\ndock=quai\nego=moi",
        "1. angel (n.) ange\n2. dock (n.) quai\n3. ego (n.) moi",
        "angel [n]\n\ndock\nego",
        "angel\ndock\tquai\nego",
        "ANGEL A messenger [n]\nDOCK <dock=v> [v]\nEGO {self=n} [n]",
        "ANGEL a messenger [n]\nDOCK\nEGO",
        "angel a winged messenger [n]\ndock <dock=v> [v]\nego {self=n} [n]",
        "angelˈeindʒəl] n.\ndock/dɔk/ n.\nego [e] n.",
        "angel(1)n.天使\ndock(2)v.停靠\nego n.自我",
        "angel, e [ã] n.\ndock/s [d] n.\nego [e] n.",
        "angel\nn. 天使\n-----\ndock\nn. 码头\nv. 停靠\n-----\nego\n自我\n-----\n",
        "angel\n-----\ndock\n-----\nego",
        # programs
        "// it's mine\nconst W: string[] = [\n  'angel', // 'no'\n  /* 'nor' */ 'dock',\n  'ego',\n]",
        'const words = new Set(["angel", "dock", "ego"]);',
        'var words = []string{"angel", "dock", "ego"}',
        'String[] words = new String[] {"angel", "dock", "ego"};',
        'ANSWERS = ("angel", "dock")\nGUESSES = {"dock", "ego"}\nprint("done", "twice")',
        "export default ['angel', 'dock', 'ego']",
        "['angel', 'dock', 'ego',]",
        'WORDS = """\nangel dock\nego\n""".split()',
        "const words = `angel\ndock\nego`",
        # one line
        "angel dock ego",
        "angel\tdock\tego",
        "angel，dock，ego",
        "angel, dock, ego, etc.",
        # JSON
        '{"1": "angel", "2": "dock", "3": "ego"}',
        '{"A1": ["angel", "dock"], "B2": ["ego"]}',
        '{"1000": {"angel": 1, "dock": 2}, "2000": {"ego": 3}}',
        '```json\n// mine\n["angel",\n"dock", "ego"]\n```',
        '[["angel", 9], ["dock", 8], ["ego", 7]]',
        '[{"id": 1, "en": "angel"}, {"id": 2, "en": "dock"}, {"id": 3, "en": "ego"}]',
        '[{"kind": "noun", "Word": "angel"}, {"Word": "dock"}, "ego"]',
        '{"title": "Mine", "version": 2, "list": ["angel", "dock", "ego"]}',
        '{"data": {"words": ["angel", "dock", null, 7, "ego"]}}',
        '{"words": {"angel": 1, "dock": 1, "ego": 1}}',
        '{"angel": ["a messenger"], "dock": "a quay", "ego": "the self"}',
        '{"angel": ["a messenger", "a backer", "a dear"], "dock": "a quay", "ego": "the self"}',
        '{"angel": {"sense": "ange"}, "dock": {"sense": "quai"}, "ego": {"sense": "moi"}}',
    ],
)
def test_another_form_of_the_same_list(text):
    assert read(text).words == THREE


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("angel\ndock\nego\n{}", "catch 22"),
        ("angel,9\ndock,8\nego,7\n{},6", "html5"),
        ("angel [a]\ndock [d]\nego [e]\n{} [m]", "mp3"),
        ("angel [a]\ndock [d]\nego [e]\n{} [t]", "TV set"),
        ("angel,noun\ndock,noun\nego,noun\n{},noun", "phrasal verb"),
        ("angel\ndock\nego\n{}", "4 wheel"),
        ("angel\ndock\nego\n{}", "colo[u]r"),
        ("angel\ndock\nego\n{}", "book(s)"),
        ("angel\ndock\nego\n{}", "dogs'"),
        ("angel\ndock\nego\n{}", "and/or"),
        ("angel\ndock\nego\n{}", "ice  cream"),
        ("angel\ndock\nego\n{}", "etc."),
        ("angel\ndock\nego\n{}", "e=mc2"),
        ("angel, dock, ego, {}", "ice cream"),
        ("angel 9\ndock 8\nego 7\n{} 6", "ice cream"),
        ("angel 9\ndock 8\nego 7\n{} 6", "catch 22"),
        ("9 angel\n8 dock\n7 ego\n6 {}", "ice cream"),
        ("angel,ange\ndock,quai\nego,moi\n{},glace", "ice cream"),
        ("angel 天使\ndock 码头\nego 自我\n{} 冰淇淋", "ice cream"),
        ("ANGEL a messenger\nDOCK a quay\nEGO the self\n{} a dessert", "ICE CREAM"),
    ],
)
def test_an_entry_is_never_cut_into_another_word(text, entry):
    wordlist = read(text.format(entry))
    assert wordlist.words == THREE
    assert list(wordlist.entries.skipped.values()) == [[entry]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nwork\nworm", "word work worm"),
        ("term\nmet\nret", "term met ret"),
        ("words\nSWORD\nROWS", "words sword rows"),
        ("словарь\n\nangel\ndock\nego", "словарь angel dock ego"),
        ("back,dos\nangel,ange", "back angel"),
        ("April,avril\nangel,ange", "april angel"),
        ("TERM\nTEST\nTEXT", "term test text"),
        ("angel\n\ndock\nego\n\ngene", "angel dock ego gene"),
        ("Paris\nRome\n\nangel\ndock\nego", "paris rome angel dock ego"),
        ("Paris\n\nangel\nRome\nego", "paris angel rome ego"),
        ("A\n\nAngel\nDock\nEgo", "a angel dock ego"),
        ("A\n\nANGEL\nDOCK\nEGO", "a angel dock ego"),
        ("angel\n\nDock", "angel dock"),
        ("angel,ange\nword,mot\ndock,quai", "angel word dock"),
        ("word,9\nangel,8", "word angel"),
        ("word 9\nangel 8\ndock 7", "word angel dock"),
        ("word n. mot\nangel n. ange\ndock n. quai", "word angel dock"),
        ("angel,ange\n\ndock,quai\nego,moi", "angel dock ego"),
        ("angel [ˈeindʒəl] n. ange", "angel"),
        ('{"word": "mot", "angel": "ange"}', "word angel"),
        ('{"word": ["a unit of speech"], "angel": ["a messenger"]}', "word angel"),
    ],
)
def test_a_first_word_is_not_taken_for_a_title_or_header(text, words):
    assert read(text).words == words.split()


@pytest.mark.parametrize(
    "text",
    [
        "angel dock ego\ngene legend wedge",
        "angel,dock,ego\ngene,legend,wedge",
        "angel\tdock\tego\ngene\tlegend\twedge",
        "angel, dock, ego,\ngene, legend, wedge",
        "|angel|dock|ego|\n|gene|legend|wedge|",
        '"angel", "dock", "ego",\n"gene", "legend", "wedge"',
        '[["angel", "dock", "ego"], ["gene", "legend", "wedge"]]',
    ],
)
def test_several_bare_words_a_line_need_a_layout(text):
    with pytest.raises(WordListError, match="layout="):
        read(text)
    assert read(text, layout="words").words == [*THREE, "gene", "legend", "wedge"]
    assert read(text, layout="glossary").words == ["angel", "gene"]


@pytest.mark.parametrize(
    "text",
    [
        "It was late, and dark.\nNobody came; we left.",
        "angel,dock,it's\ngene,legend,x-ray",
        "angel|dock\ngene|legend",
    ],
)
def test_other_doubtful_files_need_a_layout(text):
    with pytest.raises(WordListError, match="layout="):
        read(text)


def test_every_skipped_line_is_accounted_for():
    wordlist = read("My list\n\nWord,Sense\n# May\nangel,ange\nit's,c'est\n,rien\nAngel,anges\n4th,4e\n")
    assert (wordlist.words, wordlist.entries.lines, wordlist.layout) == (["angel"], 9, "glossary")
    assert wordlist.entries.skipped == {
        "title": ["My list"],
        "header": ["Word Sense"],
        "comment": ["# May"],
        "has an apostrophe": ["it's"],
        "has a digit": ["4th"],
        "holds no word": ["rien"],
    }


def test_glosses_are_joined_once_each_and_safe_to_print(tmp_path):
    (tmp_path / "list").write_text("dock\tquai\nDock\tbassin\ndock\tquai\négo\t\x1b[2Jmoi\u202e\n", "utf-8")
    assert [*map(Lexicon.load(tmp_path / "list").gloss, ["dock", "égo"])] == [
        "quai; bassin",
        "\ufffd[2Jmoi\ufffd",
    ]


def test_a_glossary_may_quote_an_array():
    assert read("angel\tange\ndock\tquai\n" * 20 + "ego\t= ('moi', 'soi')").words == THREE


def test_optional_letters_give_two_spellings():
    assert read("colo(u)r [k] n.\ndock [d] n.").words == ["color", "colour", "dock"]


@pytest.mark.parametrize(
    "text",
    [
        "ICE CREAM\nHOT DOG\nX-RAY",
        "Ice cream, hot dog, X-ray",
        "1. ice cream\n2. hot dog\n3. x ray",
        "ice cream,glace\nhot dog,saucisse\nx-ray,radio",
        "ice cream: a dessert\nhot dog: a snack\nx-ray: a picture",
    ],
)
def test_joined_entries_lose_their_spaces_and_hyphens(text):
    assert read(text, joined=True).words == ["icecream", "hotdog", "xray"]


def test_joining_takes_no_affix_and_no_columns_of_words():
    assert read("ice cream", joined=True).words == ["icecream"]
    assert read("cat\n-ing\nanti-", joined=True).words == ["cat"]
    for columns in ("cat   dog\nemu   fox", "cat dog eel\nemu fox gnu"):
        with pytest.raises(WordListError, match="layout="):
            read(columns, joined=True)


def test_names_go_only_when_the_list_has_lower_case():
    wordlist = read("Paris\tville\nDock\tquai\ndock\tquai\nNATO\tOTAN", no_names=True)
    assert (wordlist.words, wordlist.entries.skipped) == (["dock"], {"name": ["Paris", "NATO"]})
    assert set(wordlist.glosses) == {("dock", "quai")}
    assert read("Paris\nDOCK", no_names=True).words == ["paris", "dock"]


def test_a_word_has_at_most_100_letters_once_folded():
    long = ["a" * 101, "ß" * 51, "b" * 5000]
    lexicon = Lexicon(["a" * 100, "q\u0301" * 100, *long])
    assert list(lexicon) == ["a" * 100, "q\u0301" * 100]
    assert lexicon.report.skipped == {"over 100 letters": 3}


def test_items_are_entries_with_no_layout():
    lexicon = Lexicon(iter(["Word", "", " Été\n", "ice cream", "a\nb", "ete"]), language="fr")
    assert (list(lexicon), lexicon.report.lines) == (["ete", "word"], 6)
    assert lexicon.report.examples == {"has a space": ["ice cream", "a b"]}


@pytest.mark.parametrize("entries", ["cat", b"cat", 7, ["cat", None]])
def test_items_must_be_many_strings(entries):
    with pytest.raises(WordListError, match="Expected"):
        Lexicon(entries)


@pytest.mark.parametrize("option", ["layout", "language", "encoding", "no_names", "exclude"])
@pytest.mark.parametrize("value", [5, 0, b"utf-8", [5], {"a"}, "nonsense"])
def test_bad_option(option, value):
    with pytest.raises((OptionError, WordListError), match="Expected"):
        Lexicon.load("common", **{option: value})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'["angel",\n "dock"', "line 2"),
        (gzip.compress(b"angel\ndock\n", mtime=0)[:-9], "gzip"),
        (b"\x1f\x8b not gzip", "Cannot read"),
        (b'["angel", "ange"]\n["dock", "quai"]]', "line 2"),
        (b'pool = ["angel", "dock", "ego"', "left open"),
        (b"3\r\n# mine\r\nangel/MS\ndock/MSDG\nego\n", "Hunspell"),
    ],
)
def test_damaged_file(data, message, tmp_path):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(WordListError, match=message):
        Lexicon.load(tmp_path / "list")


PIECES = [*"\n\n\n\r\t ,;|\"'[](){}:#/.-*=1\0\u0301ßİ天", "word", "angel", "Dock", "EGO", " n.", "\n\n"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
NAMES = st.sampled_from(["word", "words", "angel", "dock", "ice cream", "", "\ud800"])
JSON = st.recursive(
    st.none() | st.integers() | NAMES,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=10,
)


@settings(max_examples=500, deadline=None, derandomize=True)
@given(
    st.binary(max_size=40) | (TEXTS | JSON.map(json.dumps)).map(str.encode),
    st.sampled_from([None, None, "words", "glossary"]),
    st.sampled_from([None, *LANGUAGES]),
    st.booleans(),
)
def test_any_bytes_give_words_or_a_short_message(data, layout, language, joined):
    try:
        wordlist = read(data, layout=layout, language=language, joined=joined)
    except LetterbagError as error:
        wordlist, message = None, str(error)
    if wordlist is None:
        assert message.isprintable()
        assert "'list'" in message
    else:
        assert len(set(wordlist.words)) == len(wordlist.words)
        assert all(is_word(word) and len(letters_of(word)) <= 100 for word in wordlist.words)
        assert all(word in wordlist.words and gloss.isprintable() for word, gloss in wordlist.glosses)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.text("abéñ", min_size=1, max_size=4) | st.sampled_from(["", "word", "term"])))
def test_one_column_in_lower_case_keeps_every_word(lines):
    assert read("\n".join(lines)).words == list(dict.fromkeys(filter(None, lines)))


@pytest.mark.parametrize("heading", ["WORD", "Words", '"Term"', "English"])
def test_one_column_may_have_a_header(heading):
    found = read(f"{heading}\ndock\nangel\n")
    assert (found.words, found.entries.skipped) == (["dock", "angel"], {"header": [heading]})

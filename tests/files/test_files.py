import gzip
import io
import sys
import zipfile

import openpyxl
import pytest

from letterbag.errors import LetterbagError, LimitError, OptionError
from letterbag.files import read_file, read_stream
from letterbag.files.archives import unpack
from letterbag.files.text import decode, puzzle_decoder, puzzle_text


def test_a_file_may_reach_its_limit_but_not_pass_it(tmp_path):
    file = tmp_path / "list.txt"
    file.write_bytes(b"cat\n")
    assert read_file(file, 4, "word list") == b"cat\n"
    with pytest.raises(LimitError, match=r"word list .*list\.txt.* 3 bytes"):
        read_file(file, 3, "word list")


def test_a_stream_is_not_read_past_its_limit():
    stream = io.BytesIO(bytes(3_000_000))
    with pytest.raises(LimitError, match="2 MB"):
        read_stream(stream, 2_000_000, "puzzle")
    assert stream.tell() == 2_000_001


@pytest.mark.parametrize("name", ["missing", "", "a\0b", "\x1b[2J"])
def test_an_unreadable_file_is_named(tmp_path, name):
    with pytest.raises(LetterbagError, match="Cannot read the word list") as caught:
        read_file(tmp_path / name, 10, "word list")
    assert repr(str(tmp_path / name)) in str(caught.value)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("cat\ncafé\n", "utf-8"),
        ("abcd\nefgñ\nijkl\nmnop\n", "utf-8"),
        ("é", "utf-8"),
        ("cat\ncafé\n", "utf-8-sig"),
        ("cat\ncafé\n", "utf-16"),
        ("angel\ndock\ncafé\n", "utf-16-le"),
        ("château\ndéjà\nélève\ncœur\n", "cp1252"),
        ("żółw\nksiążka\nręka\nświat\nłąka\n", "cp1250"),
        ("вода\nдом\nкот\nмода\n", "cp1251"),
        ("ılık\nçiçek\nağaç\ngüneş\nışık\n", "cp1254"),
        ("angel n. 天使，可爱的人\ndock n. 码头，船坞\n", "gb18030"),
    ],
)
def test_encodings_are_told_apart(text, encoding):
    assert decode(text.encode(encoding), "list") == (text, encoding)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_stray_byte_in_utf8_names_its_line(line_end):
    with pytest.raises(LetterbagError, match="0xe9 on line 3"):
        decode(line_end.join(["été".encode(), b"cat", b"caf\xe9", b"dog"]), "list", "utf-8")


def test_a_named_encoding_is_used_and_its_mark_dropped():
    assert decode("żółw".encode("iso8859-2"), "list", "iso8859-2") == ("żółw", "iso8859-2")
    assert decode("cat".encode("utf-8-sig"), "list", "utf-8") == ("cat", "utf-8-sig")


def test_the_wrong_encoding_says_where():
    with pytest.raises(LetterbagError, match=r"'list'.*line 1.*encoding="):
        decode(b"caf\xe9\n", "list", "utf-8")


@pytest.mark.parametrize("encoding", ["nonsense", "hex", "a\0", "idna", 5])
def test_an_unknown_encoding(encoding):
    with pytest.raises(OptionError, match="Expected an encoding"):
        decode(b"cat", "list", encoding)


def test_binary_data_is_not_text():
    with pytest.raises(LetterbagError, match="'list' is not a text file"):
        decode(bytes(range(256)), "list")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()  # whose first sheet stays empty
    for cells in sheets:
        sheet = book.create_sheet()
        for place, value in cells.items():
            sheet[place] = value
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def with_sheet(cells, strings=""):
    """A workbook with XML that no program would write."""
    with zipfile.ZipFile(io.BytesIO(workbook())) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"
    return zipped(files | {"xl/sharedStrings.xml": f"<sst>{strings}</sst>"})


def test_a_cell_with_only_a_style_takes_no_room():
    data = with_sheet('<c t="s"><v>0</v></c><c r="XFD1048576" s="0"/>', "<si><t>cat</t></si>")
    assert puzzle_text(data, "board", None) == "cat\n"


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        ("éa\ntb".encode(), None),
        ("éa\ntb".encode(), "cp1252"),
        ("éa\ntb".encode(), "utf-16"),
        ("éa\ntb".encode("utf-8-sig"), None),
        ("éa\ntb".encode("utf-16"), "cp1252"),
        ("\ufefféa\ntb".encode("utf-16-be"), None),
        ("éa\ntb".encode("utf-16-le"), "utf-16-le"),
        ("éa\ntb".encode("cp1252"), "cp1252"),
    ],
)
def test_a_puzzle_is_utf8_or_marked_or_in_the_named_encoding(data, encoding, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    for packed in (data, gzip.compress(data), zipped({"a/": "", "a/b": data, "__MACOSX/a/._b": "x"})):
        assert puzzle_text(packed, "board", encoding) == "éa\ntb"
    decoder = puzzle_decoder(data, encoding)
    assert "".join(decoder.decode(bytes([byte])) for byte in data) + decoder.decode(b"", True) == "éa\ntb"


def test_a_puzzle_is_never_guessed():
    with pytest.raises(LetterbagError, match=r"utf-8 text in 'board'.*line 2.*encoding="):
        puzzle_text("ab\nété".encode("cp1252"), "board", None)


@pytest.mark.parametrize(
    ("first", "encoding", "second"),
    [
        (b"cat\n", None, "\ufffdt"),
        (b"cat\n", "cp1252", "ét"),
        (b"cat\n", "utf-16", "\ufffdt"),
        ("ñu\nñ".encode()[:-1], "cp1252", "\ufffdt"),
    ],
)
def test_the_first_block_of_a_stream_settles_its_encoding(first, encoding, second):
    assert puzzle_decoder(first, encoding).decode(b"\xe9t\n") == f"{second}\n"


def test_a_sheet_keeps_its_empty_cells():
    data = workbook({"A1": "é", "C1": 'a,"b"', "B3": "c\nd", "A4": 7})
    assert puzzle_text(data, "board", "cp1251") == 'é,,"a,""b"""\n,,\n,c d,\n7,,\n'


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a": "cat", "b": "dog"}), "holds 2 files"),
        (zipped({}), "holds 0 files"),
        (zipped({"a": "cat"})[:-9], "damaged"),
        (zipped({"a": "cat"}, zipfile.ZIP_BZIP2), "rare compression"),
        (zipped({"xl/workbook.xml": "cat"}), "damaged"),
        (workbook({"A1": "cat"}, {"A1": "dog"}), "'Sheet1' and 'Sheet2'"),
        (workbook(*[{}] * 100), "limit is 100 sheets"),
        (with_sheet("<c/>" * 16_385), "16,384 cells in a row"),
        (with_sheet('<c r="A1"><v>1</v></c><c r="T99999"><v>1</v>'), "damaged"),
        (with_sheet('<c t="s"><v>1</v></c>', "<si><si/></si><si><t>a</t></si>"), "damaged"),
        (zipped({"mimetype": "", "content.xml": ""}), "Save it as .xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as .xlsx"),
    ],
    ids=range(12),
)
def test_an_archive_that_is_not_one_list(data, message):
    with pytest.raises(LetterbagError, match=message):
        puzzle_text(data, "list", None)


@pytest.mark.parametrize(
    "data",
    [
        zipped({"a": bytes(100_001)}),
        gzip.compress(bytes(100_001)),
        workbook({"A1": "a", "XFD1048576": "z"}),
        workbook({f"A{row}": "a" * 30_000 for row in range(1, 5)}),
        with_sheet('<c t="s"><v>1</v></c>' * 100, f"<si/><si><t>{'a' * 2000}</t></si>"),
        with_sheet('<c><v>1</v></c></row><row r="9000"><c><v>1</v></c>'),
        with_sheet("<x:c><x:v>1</x:v></x:c><x:c r = 'zz99'><x:v>1</x:v></x:c>"),
    ],
    ids=range(7),
)
def test_a_small_file_cannot_unpack_past_the_limit(data):
    with pytest.raises(LimitError, match="100,000 bytes"):
        unpack(data, "list", 100_000)

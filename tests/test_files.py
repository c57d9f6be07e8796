import io

import pytest

from letterbag.errors import LetterbagError, LimitError, OptionError
from letterbag.files import decode, encoding_of, read_file, read_stream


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


@pytest.mark.parametrize("data", [b"", b"cat\n", b"BMW\nOTTO\n", "été é".encode()[:-1]])
def test_the_first_block_of_a_stream_leaves_room_for_utf8(data):
    assert encoding_of(data, "input") == "utf-8"


def test_a_named_encoding_is_used_and_its_mark_dropped():
    assert decode("żółw".encode("iso8859-2"), "list", "iso8859-2") == ("żółw", "iso8859-2")
    assert decode("cat".encode("utf-8-sig"), "list", "utf-8") == ("cat", "utf-8")


def test_the_wrong_encoding_says_where():
    with pytest.raises(LetterbagError, match=r"'list'.*byte 4.*--encoding"):
        decode(b"caf\xe9\n", "list", "utf-8")


@pytest.mark.parametrize("encoding", ["nonsense", "hex", "a\0"])
def test_an_unknown_encoding(encoding):
    with pytest.raises(OptionError, match="--encoding"):
        decode(b"cat", "list", encoding)


def test_binary_data_is_not_text():
    with pytest.raises(LetterbagError, match="'list' is not a text file"):
        decode(bytes(range(256)), "list")

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from processes import needs_linux, run

from letterbag import Lexicon
from letterbag.lexicon import cache, contents

pytestmark = pytest.mark.usefixtures("native")

WORDS = ["act", "cat", "dog"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERBAG_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def wordlist(tmp_path):
    (tmp_path / "words").write_text("act\ta thing done\ncat\tchat\ndog\tle meilleur ami\n")
    return tmp_path / "words"


def test_a_second_load_reads_no_list(folder, wordlist, monkeypatch):
    first = Lexicon.load(wordlist)
    monkeypatch.delattr(contents, "_pack")
    second = Lexicon.load(wordlist)
    assert (list(second), second.report, second.gloss("cat")) == (WORDS, first.report, "chat")
    assert os.name == "nt" or [file.stat().st_mode & 0o077 for file in folder.iterdir()] == [0]


def test_an_edit_is_noticed_with_size_and_time_unchanged(folder, wordlist):
    Lexicon.load(wordlist)
    before = wordlist.stat()
    wordlist.write_text(wordlist.read_text().replace("dog", "god"))
    os.utime(wordlist, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(Lexicon.load(wordlist)) == ["act", "cat", "god"]


def test_each_reading_option_has_its_own_entry(folder, tmp_path):
    (path := tmp_path / "list").write_text("été\tsummer\nParis\tcity\n", "cp1252")
    readings = [
        {},
        {"language": "fr"},
        {"no_names": True},
        {"encoding": "cp1251"},
        {"exclude": path},
        {"layout": "words"},
    ]
    assert len({tuple(Lexicon.load(path, **options)) for options in readings}) == len(readings)


def test_any_cut_or_changed_byte_is_rebuilt(folder, wordlist):
    Lexicon.load(wordlist)
    [file] = folder.iterdir()
    whole = file.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            file.write_bytes(damaged)
            lexicon = Lexicon.load(wordlist)
            assert (list(lexicon), lexicon.gloss("dog"), lexicon.report.lines) == (
                WORDS,
                "le meilleur ami",
                3,
            )
    assert file.read_bytes() == whole


def test_a_broken_trie_with_a_right_checksum_is_rebuilt(folder, wordlist):
    Lexicon.load(wordlist)
    [file] = folder.iterdir()
    cache.store(file.stem, [b"\xfe" * 40, *cache.load(file.stem)[1:]])
    assert list(Lexicon.load(wordlist)) == WORDS


def test_a_folder_that_cannot_be_made_costs_only_time(wordlist, monkeypatch):
    monkeypatch.setenv("LETTERBAG_CACHE_DIR", str(wordlist / "below a file"))
    assert list(Lexicon.load(wordlist)) == WORDS


@needs_linux
def test_a_full_disk_leaves_nothing_behind(folder, wordlist):
    full = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))"
    ran = run("rack", "tac", "-w", wordlist, before=full, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert (ran.stdout, ran.stderr, list(folder.iterdir())) == ("act\ncat\n", "", [])


@needs_linux
def test_a_kill_during_the_write_harms_no_later_run(folder, wordlist):
    kill = "import os\nos.replace = lambda *_: os.kill(os.getpid(), 9)"
    assert run("rack", "tac", "-w", wordlist, before=kill).returncode == -9
    assert run("rack", "tac", "-w", wordlist).stdout == "act\ncat\n"


def test_many_first_runs_at_once(folder):
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: run("rack", "tac", "-w", "common"), range(8)))
    assert {(ran.stdout, ran.stderr) for ran in runs} == {("act\ncat\nat\n", "")}
    assert len(list(folder.iterdir())) == 2  # the list and the game


@pytest.mark.parametrize(("bound", "most"), [("MOST_FILES", 3), ("MOST_BYTES", 350)])
def test_it_is_bounded_and_deletes_only_its_own(folder, monkeypatch, bound, most):
    monkeypatch.setattr(cache, bound, most)
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    for number in range(6):
        cache.store(str(number), [bytes(100)])
        os.utime(next(folder.glob(f"{number}.*")), (number, number))
    assert sorted(file.stem for file in folder.iterdir()) == ["3", "4", "5", "notes"]


def test_a_relative_cache_home_is_ignored(monkeypatch, tmp_path):
    monkeypatch.delenv("LETTERBAG_CACHE_DIR")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    usual = cache.folder()
    monkeypatch.setenv("XDG_CACHE_HOME", "here")
    assert cache.folder() == usual
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache.folder() == str(tmp_path / "letterbag")

"""Records, scripts, maps and settings as people save them, and as nobody should."""

import codecs
from random import Random

import pytest

from host_sim.files import SIZE_LIMIT, as_utf8
from host_sim.files.maps import clean_map
from host_sim.sim.script import Script
from tests.support.paths import CASES
from wildwest.rules.board import STANDARD_MAP
from wildwest.rules.errors import Refused
from wildwest.rules.record import read_record
from wildwest.storage.flash import RamFlash
from wildwest.storage.settings import Settings

POLISH = "# Zażółć gęślą jaźń – „źrebak” č…\n"
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: (POLISH + text).replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + (POLISH + text).encode("utf-16-be"),
    "utf-16-bare": lambda text: text.encode("utf-16-le"),
    "capitals": lambda text: text.upper().encode(),
    "tabs": lambda text: text.replace(" ", "\t").replace("\n", "\t\n\t").encode(),
    "hard-spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "cp1250": lambda text: (POLISH + text.replace("\n", " " + POLISH)).encode("cp1250"),
    "no-last-newline": lambda text: text.rstrip().encode(),
}
SCRIPT = "dice 3 6\nfoals g7\nset volume 0\nlift c5\nhold ok 900\nfault reed c5 open\nshow\n"
SCRIPT += "expect played move d1 d7\nexpect lit d7\nexpect screen roll\npicture a.png\n"
MARKS = [b"", b"\0", b"\n", b"\t", b" ", b",", b";", b'"', b"#", b"0", "²…".encode()]


def read_settings(data):
    files = RamFlash()
    files.write("settings.txt", [data])
    read = Settings(files)
    return read.get("language"), read.get("budget_ma"), read.faulty(), read.bad_line


READERS = {
    "record": ((CASES / "raid.game").read_text(), lambda data: read_record(data)[1]),
    "script": (SCRIPT, lambda data: [getattr(Script(data), x) for x in ("steps", "dice", "foals")]),
    "map": (STANDARD_MAP.decode(), clean_map),
    "settings": ("language pl\nbudget_ma 900\nfaulty c5 d6\n", read_settings),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", READERS)
def test_a_file_reads_the_same_however_it_was_saved(kind, form):
    text, read = READERS[kind]
    assert read(as_utf8(FORMS[form](text))) == read(text.encode())


@pytest.mark.parametrize("form", ["utf-16", "cp1250", "bom", "capitals"])
def test_micropython_reads_them_too(wildwest, tmp_path, form):
    game = tmp_path / "raid.game"
    game.write_bytes(FORMS[form](READERS["record"][0]))
    clean = wildwest("replay", CASES / "raid.game")
    assert wildwest("replay", game, "--runtime", "micropython") == clean


@pytest.mark.parametrize("kind", READERS)
def test_a_mangled_file_is_read_or_refused_in_one_line(kind):
    text, read = READERS[kind]
    random, words = Random(kind), [word.encode() for word in text.split()]
    for _ in range(500):
        mangled = bytearray(text.encode())
        for _ in range(random.randint(1, 4)):
            at = random.randint(0, len(mangled))
            rubbish = random.randbytes(random.randint(0, 6))
            piece = random.choice((random.choice(words), rubbish, random.choice(MARKS)))
            mangled[at : at + random.randint(0, 12)] = piece
        read_or_refuse(read, mangled)


def read_or_refuse(read, mangled):
    try:
        read(as_utf8(bytes(mangled)))
    except Refused as refusal:
        assert refusal.line >= 1
        assert str(refusal).isprintable()


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_an_error_names_the_file_the_line_and_the_rule(wildwest, tmp_path, runtime):
    game = tmp_path / "bad.game"
    game.write_text("wildwest 1\n\nround cowboys\nroll 1 2\nmove d1 d3\n")
    error = f"{game}: line 5: d1 to d3: it takes a 1 or a 6 to leave camp\n"
    assert wildwest("replay", game, "--runtime", runtime) == (1, "", error)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump c5", "no line of a script begins with 'jump'"),
        ("lift", "expected a line like 'lift c5'"),
        ("press red", "a button must be cowboys or indians or ok or next, not 'red'"),
        ("wait -5", "a time in ms must be 0 to 3600000, not '-5'"),
        ("dice 3 7", "a die must be 1 to 6, not '7'"),
        ("foals a1", "foals stand on distinct fields inside the herd"),
        ("set colour red", "'colour' is not a setting"),
    ],
)
def test_a_bad_script_runs_nothing(wildwest, tmp_path, line, cause):
    script = tmp_path / "bad.script"
    script.write_text(f"show\n{line}\n")
    assert wildwest("drive", script) == (1, "", f"{script}: line 2: {cause}\n")


def test_utf_16_that_was_cut_short_is_named(wildwest, tmp_path):
    game = tmp_path / "cut.game"
    game.write_bytes("wildwest 1\n".encode("utf-16")[:-1])
    status, _, error = wildwest("replay", game)
    assert (status, error.count("\n")) == (1, 1) and "cut short" in error


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(wildwest, tmp_path):
    huge = tmp_path / "huge.game"
    huge.write_bytes(b"\n" * (SIZE_LIMIT + 1))
    for path, cause in ((tmp_path / "no", "No such file"), (tmp_path, ""), (huge, "limit of 2 MB")):
        status, _, error = wildwest("replay", path)
        assert status == 1
        assert error.startswith(f"{path}: ") and cause in error and error.count("\n") == 1


def test_another_map_changes_the_game(wildwest, tmp_path):
    dry = tmp_path / "dry.txt"
    dry.write_bytes(STANDARD_MAP.replace(b"~", b"."))
    game = CASES / "rider-lost-ends-round.game"
    assert "A round is to be set up" in wildwest("replay", game)[1]
    assert "Indians to roll" in wildwest("replay", game, "--map", dry)[1]

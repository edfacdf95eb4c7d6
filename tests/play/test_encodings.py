"""A record gives the same game in each promised encoding, or says what is wrong."""

import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, read_game
from solver.play.encodings import decode, lines_of

UNICODE = ["utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]
RECORD = "6x6 game 2\nplayers {}\n28\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.txt"


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc", "Cf"]), max_size=40))
def test_any_names_come_back_from_utf_8_or_after_a_byte_order_mark(names):
    text = RECORD.format(names)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert decode(text.encode(encoding)) == (text, False), encoding


@pytest.mark.parametrize("names", ["ÉÉÉ, ààà", "Léa, Zoé★", "À, Ç", "李雷, 韩梅梅", "😀, Иван"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_real_names_come_back_from_any_unicode_encoding(names, encoding):
    assert decode(RECORD.format(names).encode(encoding)) == (RECORD.format(names), False)


@pytest.mark.parametrize(
    "names",
    ["Léa, Œdipe", "ÉÉÉ, ààà", "A, B # «\xa0voilà\xa0», RATÉ\xa0!", "A, B # Ç’a été", "„Spaß“, B"],
)
def test_windows_1252_is_read_and_named(path, names):
    path.write_bytes(RECORD.format(names).encode("cp1252"))
    game = read_game(path)
    assert str(game) == RECORD.format(names)
    assert ["Windows-1252" in notice for notice in game.notices] == [True]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Łucja, Paweł", "cp1250"), ("Léa, Tom", "mac-roman"), ("Léa, Tom", "cp850")],
)
@pytest.mark.parametrize("command", ["play --resume", "review"])
def test_another_code_page_gets_a_notice(cli, path, names, encoding, command):
    path.write_bytes(RECORD.format(names).encode(encoding))
    misread = names.encode(encoding).decode("cp1252")
    assert f"read as Windows-1252: its players are {misread}." in cli(command, path).err


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ([(RECORD, "utf-8"), (RECORD, "utf-16")], "only a part of it is UTF-16"),
        ([(RECORD, "utf-16"), (RECORD, "utf-8")], "only a part of it is UTF-16"),
        ([(RECORD, "utf-8"), ("29\r\n", "utf-16-le")], "only a part of it is UTF-16"),
        ([(RECORD, "utf-8"), ("# raté\n", "cp1252")], "only a part of it is UTF-8"),
        ([("6x6 game 2\nplayers Čeněk, B\n", "utf-8"), ("# é\n", "cp1252")], "of it is UTF-8"),
        ([("6x6 game 2\nplayers A🎲, B\n", "utf-8"), ("# é\n", "cp1252")], "of it is UTF-8"),
        ([("6x6 game 2\nplayers A, B\n", "utf-8-sig"), ("# é\n", "cp1252")], "UTF-8"),
        ([(RECORD, "utf-16"), ("29\n", "utf-8")], "not text in UTF-8, UTF-16"),
        ([(RECORD, "cp850"), ("# Jürgen\n", "cp850")], "not text in UTF-8, UTF-16"),
    ],
)
def test_a_file_that_no_one_encoding_reads_is_left_alone(cli, path, parts, cause):
    data = b"".join(text.format("Léa, Tom").encode(encoding) for text, encoding in parts)
    path.write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_game(path)
    assert (cli("play --resume", path, stdin="27").status, path.read_bytes()) == (2, data)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_letter_at_the_end_of_a_long_file_and_the_mark_of_copy_after_it(encoding):
    text = RECORD.format("A, B") + "30\n" * 100_000 + "# raté\n\x1a"
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("title", ["GIF89a", "# coding: cp1252", "%PDF-1", "\x01\x02\x03\x04"])
def test_whatever_was_saved_opens_again(title):
    text = f"{title}\n{RECORD.format('Zoé★, B')}"
    assert decode(text.encode()) == (text, False)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("size", [1, 3, 1000])
def test_a_stream_in_pieces_of_any_size(encoding, size):
    data = "où\nLéa: 28\r\n\n29".encode(encoding)
    pieces = (data[first : first + size] for first in range(0, len(data), size))
    assert [decode(line).text for line in lines_of(pieces)] == ["où", "Léa: 28", "", "29"]


@pytest.mark.parametrize("first", [b"6\n", codecs.BOM_UTF16_LE + b"6\0\n\0"])
def test_a_line_is_answered_before_the_next_is_read(first):
    pieces = iter([first, b"later"])
    assert (next(lines_of(pieces)), next(pieces)) == (b"6", b"later")


def test_a_piped_line_that_cannot_be_read_is_refused_alone(cli):
    result = cli("play A B", stdin=b"28\njoin J\x81rgen\n29\n")
    assert "Line 2: This is not text in UTF-8" in result.err
    assert "B loses 1 point" in result.out

"""`freecell verify`, run as people run it."""

import json
import subprocess
import sys

import pytest

from freecell.formats import write_board
from tests.formats.move_cases import START


def freecell(*arguments, given=""):
    command = [sys.executable, "-c", "from freecell.cli import main; raise SystemExit(main())"]
    return subprocess.run([*command, *arguments], input=given, capture_output=True, text=True)


@pytest.fixture
def board(tmp_path):
    (tmp_path / "board.txt").write_text(write_board(START))
    return str(tmp_path / "board.txt")


@pytest.mark.parametrize(
    ("flags", "notation"),
    [
        ([], "words"),
        (["--steps"], "words"),
        (["--json"], "json"),
        (["--notation=fc-solve"], "fc-solve"),
    ],
)
def test_it_takes_what_solve_prints(flags, notation):
    done = freecell("verify", "7007", "-", given=freecell("solve", "7007", "--fast", *flags).stdout)
    assert done.returncode == 0
    assert f"Notation: {notation}\nWon after" in done.stdout


def test_an_illegal_move_is_named_with_its_rule_and_the_position(board):
    done = freecell("verify", board, "-", given="2a 2h\n4a")
    assert done.returncode == 1
    assert "Move 3 (4a, line 2) is illegal: TC cannot move to cell a" in done.stdout
    assert "Freecells: 9C - - -" in done.stdout


def test_an_unfinished_line_is_no_win_even_if_its_notation_is_in_doubt(board):
    done = freecell("verify", board, "-", "--json", given="7a")
    result = json.loads(done.stdout)
    assert (done.returncode, result["outcome"], result["illegal_move"]) == (1, "unfinished", None)
    assert result["end"]["cells"][0] == "9S"
    assert "also legal" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["7007", "-"], 'standard input: "2z" on line 1 is not a move'),
        (["-", "-"], "only one of"),
        (["7007", "no-such-file"], "cannot read no-such-file"),
    ],
)
def test_bad_input_exits_2(arguments, message):
    done = freecell("verify", *arguments, given="2z")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr

from pathlib import Path

import pytest

from freecell import write_board
from tests.formats.moves.cases import START


@pytest.mark.parametrize(
    ("flags", "notation"),
    [("", "words"), ("--steps", "words"), ("--json", "json"), ("--notation fc-solve", "fc-solve")],
)
def test_it_takes_what_solve_prints(run, flags, notation):
    code, out, _ = run("verify 7007 -", stdin=run(f"solve 7007 --fast {flags}").out)
    assert code == 0
    assert f"Notation: {notation}\nWon after" in out


def test_an_illegal_move_is_named_with_its_rule_and_the_position(run):
    Path("board").write_text(write_board(START))
    code, out, _ = run("verify board -", stdin="2a 2h\n4a")
    assert code == 1
    assert "Move 3 (4a, line 2) is illegal: TC cannot move to cell a" in out
    assert "Freecells: 9C - - -" in out


def test_an_unfinished_line_is_no_win_even_if_its_notation_is_in_doubt(run):
    Path("board").write_text(write_board(START))
    result = run("verify board - --json", stdin="7a")
    (data,) = result.objects
    assert (result.code, data["outcome"], data["illegal_move"]) == (1, "unfinished", None)
    assert data["end"]["cells"][0] == "9S"
    assert "also legal" in result.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("7007 -", 'standard input: "2z" on line 1 is not a move'),
        ("- -", "only one of"),
        ("7007 no-such-file", "cannot read no-such-file"),
    ],
)
def test_bad_input_exits_2(run, arguments, message):
    code, out, err = run(f"verify {arguments}", stdin="2z")
    assert (code, out) == (2, "")
    assert message in err

import os
import subprocess
from pathlib import Path

import pytest

from freecell import Move, Rules, deal, solve, verify, write_board

PYSOL = "-m -p -opt -sel -hoi --iter-output --iter-output-step 100 --load-config video-editing"


def board(number, game="freecell"):
    return write_board(deal(number, Rules(game)), "fc-solve")


@pytest.mark.parametrize("flags", [PYSOL, "-m -sn", "-m -snx", "-sam -p -t", "-sam -snx -c"])
def test_the_moves_printed_win(run, flags):
    code, out, _ = run(f"fc-solve {flags}", stdin=board(24))
    assert (code, verify(deal(24), out).outcome) == (0, "won")
    assert out.startswith("-=-=-=-=-=-=-=-=-=-=-=-\n\n")
    assert out.splitlines()[-3] == "This game is solveable."


def test_states_are_printed_as_fc_solve_prints_them(run):
    start = deal(24).play_all([Move("AS", "4", "home"), Move("2H", "1", "b")])
    out = run("fc-solve -p -t", stdin=write_board(start)).out
    assert out.splitlines()[2:5] == [
        "Foundations: H-0 C-0 D-0 S-A",
        "Freecells:      2H",
        ": 4C 2C 9C 8C QS 4S",
    ]
    out = run("fc-solve", stdin=write_board(start)).out
    assert out.splitlines()[2:4] == ["     2H                 H-0 C-0 D-0 S-A", "--- " * 4]
    assert " 9C  3C  6H  JC 10H  KH  6S  7D " in out.splitlines()


@pytest.mark.parametrize(
    ("flags", "closing"),
    [
        ("", "I could not solve this game."),
        ("-sel -mi 100", "Iterations count exceeded."),
        ("-mi 100", "Iterations count exceeded."),
        ("-mi 0", "I could not solve this game."),
        ("-mss 100 -mi 0", "Iterations count exceeded."),
        (
            "--sequences-are-built-by rank --sequences-are-built-by alt",
            "I could not solve this game.",
        ),
        ("--sequence-move unlimited", "This game is solveable."),
        ("--freecells-num 5", "This game is solveable."),
        ("--freecells-num 5 -g freecell", "I could not solve this game."),
    ],
)
def test_a_loss_is_told_from_a_search_that_ran_out(run, flags, closing):
    code, out, _ = run(f"fc-solve -m {flags}", stdin=board(11982))
    assert (code, out.splitlines()[-3]) == (0, closing)


@pytest.mark.parametrize("game", ["seahaven", "eight-off", "bakers-dozen", "fan"])
def test_presets_are_our_games(run, game):
    number = next(n for n in range(1, 20) if solve(deal(n, Rules(game))).moves)
    out = run(f"fc-solve -m -g {game.replace('-', '_')}", stdin=board(number, game)).out
    assert verify(deal(number, Rules(game)), out).outcome == "won"


def test_face_down_cards_and_flags_from_a_file(run):
    Path("flags").write_text('fc-solve # the name is skipped\n--freecells-num \\\n "5"\n')
    text = board(11982).replace("AH", "<AH>")
    assert "is solveable" in run("fc-solve --read-from-file 1,flags", stdin=text).out
    Path("loop").write_text("--read-from-file loop")
    assert "do files loop" in run("fc-solve --read-from-file loop", stdin=text).err


def test_a_blank_line_is_an_empty_column(run):
    text = "Founds: H-K C-K D-K S-J\nFC: - - - -\n\n\nQS KS\n\n\n\n\n\n"
    assert "from stack 2 to" in run("fc-solve -m", stdin=text).out


@pytest.mark.parametrize(
    ("flags", "text", "words"),
    [
        ("-g simple_simon", board(1), "'simple_simon' is not played"),
        ("--decks-num 2", board(1), "one deck"),
        ("--fast", board(1), "unknown option '--fast'"),
        ("-mi", board(1), "needs a value"),
        ("-mi many", board(1), "whole number"),
        ("", board(1).replace("AH", ""), "AH is missing"),
        ("--stacks-num 7", board(1), "7 columns"),
        ("lost.txt", "", "cannot read lost.txt"),
    ],
    ids=range(8),
)
def test_a_refusal_has_no_verdict(run, flags, text, words):
    code, out, err = run(f"fc-solve {flags}", stdin=text)
    assert (code, out) == (255, "")
    assert words in err


def test_installing_replaces_only_our_own(run):
    assert run("fc-solve --install", "a b").code == run("fc-solve --install", "a b").code == 0
    Path("freecell").mkdir()
    Path("freecell/__init__.py").write_text("raise SystemExit(9)")
    environment = {**os.environ, "PATH": str(Path("a b").resolve())}
    printed = subprocess.check_output("fc-solve --help", shell=True, env=environment, text=True)
    assert printed.startswith("fc-solve")
    Path("fc-solve").write_text("theirs")
    assert (run("fc-solve --install .").code, Path("fc-solve").read_text()) == (255, "theirs")

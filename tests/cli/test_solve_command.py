import mmap
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from freecell import Move, Rules, deal, solve, verify, write_board
from freecell.cli import main
from freecell.cli.progress import StatusLine
from freecell.formats import NOTATIONS
from freecell.solver import slices
from freecell.solver.result import Finding
from tests.game.positions import endgame
from tests.solver.test_following import play_in_app

LOST, HARD = "1 --cells 1", "2100000594 --cells 1"


def moves_of(data):
    return tuple(map(Move.from_json, data["moves"]))


def test_one_board_gets_a_short_line_and_everything_else_the_first_found(run):
    fast, short = solve(deal(617)).moves, solve(deal(617), mode="short").moves
    for line, moves in {
        "solve 617": short,
        "solve 617 --max-states 1G": short,
        "solve 617 --fast": fast,
        "solve 617 --json": fast,
        "solve 617 --json --short": short,
    }.items():
        assert verify(deal(617), run(line).out).moves == moves, line
    assert f"Solved in {len(fast)} moves" in run("solve 617 1").out


@pytest.mark.parametrize("flags", ["--steps", *(f"--notation {name}" for name in NOTATIONS)])
def test_every_output_verifies(run, flags):
    code, out, _ = run(f"solve 164 --fast --single-cards {flags}")
    checked = verify(deal(164), out)
    assert (code, checked.outcome) == (0, "won")
    assert {move.count for move in checked.moves} == {1}


def test_steps_show_the_board_after_each_move(run):
    out = run("solve 164 --fast --steps").out
    assert out.count("Foundations:") == len(solve(deal(164)).moves) + 1
    assert "Foundations: C-K D-K H-K S-K" in out


def test_single_cards_in_json_win_under_the_single_card_rule(run):
    (data,) = run("solve 617 --json --single-cards").objects
    assert deal(617, Rules(supermove="single")).play_all(moves_of(data)).is_won()


def test_a_strategy_can_be_chosen(run):
    (data,) = run("solve 164 --json --strategy astar").objects
    assert moves_of(data) == solve(deal(164), strategy="astar").moves


@pytest.mark.parametrize(
    ("boards", "code", "results"),
    [("2", 0, 1), ("2 1", 1, 2), ("1 open 2", 3, 3), ("open 0 1", 2, 2)],
)
def test_the_gravest_outcome_sets_the_exit_code(run, monkeypatch, boards, code, results):
    Path("open").write_text(write_board(deal(3)))
    honest = slices.run_kernel

    def starve_the_file(position, mode, meter, *more):
        meter.max_states = meter.max_states if position.deal else 1
        return honest(position, mode, meter, *more)

    monkeypatch.setattr(slices, "run_kernel", starve_the_file)
    result = run(f"solve {boards} --cells 1 --json")
    assert (result.code, len(result.objects)) == (code, results)


def test_a_crash_never_reads_as_a_verdict(run, monkeypatch):
    monkeypatch.setattr(slices, "run_kernel", lambda *_, **__: 1 / 0)
    code, out, err = run("solve 0 1")
    assert (code, out) == (4, "")
    assert "a fault in freecell" in err


@pytest.mark.parametrize(
    ("flag", "advice"),
    [
        ("--max-states 100", "--max-states 1000"),
        ("--time 0.01", "--time 0.1"),
        ("--memory 512K", "--memory 2MiB"),
        ("--memory 1K", "--memory 1MiB"),
    ],
)
def test_undecided_says_which_budget_to_raise(run, flag, advice):
    code, out, _ = run(f"solve {HARD} {flag}")
    assert code == 3
    assert "Undecided" in out
    assert advice in out
    assert advice in run(f"solve {HARD} {flag} --json").err


@pytest.mark.parametrize("command", ["solve", "hint", "sweep --workers 1"])
def test_memory_that_the_system_refused_is_not_blamed_on_the_budget(run, monkeypatch, command):
    honest = mmap.mmap

    def stingy(file, size, **options):
        if size > 2**20:
            raise OSError("Cannot allocate memory")
        return honest(file, size, **options)

    monkeypatch.setattr(mmap, "mmap", stingy)
    code, out, err = run(f"{command} {HARD}")
    expected_code, advice = (0, err) if "sweep" in command else (3, out)
    assert code == expected_code
    assert "The system had no more memory to give" in advice
    assert "1GiB" not in out + err


def test_optimal_names_its_own_default_limit(run, monkeypatch):
    monkeypatch.setattr(slices, "run_kernel", lambda *_, **__: Finding(1, None, "states", 52))
    assert "limit of 100,000,000 states" in run("solve 1 --optimal").out


def test_a_system_out_of_memory_gets_no_traceback(run, monkeypatch):
    monkeypatch.setattr(slices, "run_kernel", Mock(side_effect=MemoryError))
    assert run("solve 1") == (4, "", "error: the system has no more memory to give\n")


@pytest.mark.parametrize(
    ("stream", "line", "code"),
    [("stdin", "solve -", 2), ("stdout", "solve 11982", 1), ("stderr", "solve 0", 2)],
)
def test_a_closed_stream_acts_as_an_empty_one(monkeypatch, capsys, stream, line, code):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert main(line.split()) == code
        getattr(sys, stream).close()
    assert capsys.readouterr().out == ""


def test_optimal_says_what_it_proved(run):
    board = write_board(endgame(["QS KS", "KH", *[""] * 6]))
    assert "proved to be the shortest" in run("solve - --optimal", stdin=board).out
    code, out, _ = run(f"solve 617 --optimal --max-states {solve(deal(617)).states + 10}")
    assert code == 0
    assert "not proved shortest. No win has fewer than" in out


def test_a_replay_is_written_only_for_a_win_and_never_over_the_board(run):
    assert run("solve 1 --fast --html won.html").code == 0
    assert "Deal 1" in Path("won.html").read_text()
    assert run(f"solve {LOST} --html lost.html").code == 1
    assert not Path("lost.html").exists()
    Path("board").write_text(write_board(deal(1)))
    assert run("solve board --html ./board").code == 2
    assert Path("board").read_text() == write_board(deal(1))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("617 --short --time 100", "best line so far"),
        ("617 --optimal", "No win has fewer than"),
        (f"{HARD} 2", "Undecided"),
    ],
)
def test_ctrl_c_prints_the_best_so_far(run, monkeypatch, line, words):
    def press_ctrl_c(_, progress):
        if progress.length or line.startswith(HARD):
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(StatusLine, "show_search", press_ctrl_c)
    code, out, _ = run(f"solve {line}")
    assert (code, out.count("Deal ")) == (130, 1)
    assert words in out
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_long_search_shows_progress_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    _, out, err = run(f"solve {HARD} --time 0.9 --json")
    assert "\rSearching: " in err
    assert "Searching" not in out


@pytest.mark.parametrize("line", ["deal 1", "solve 1 2"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "freecell", *line.split()]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_solving_loads_no_heavy_library():
    script = "import sys, freecell.cli; freecell.cli.main(['solve', '1']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "freecell.solver.kernel" in loaded
    assert not {"rich", "numpy", "jinja2", "pyarrow", "pycparser", "starlette"} & set(loaded)


@pytest.mark.parametrize("app", ["safe", "microsoft", "none"])
@pytest.mark.parametrize("flags", ["", "--single-cards"])
def test_a_line_is_given_for_the_players_app(run, app, flags):
    command = f"solve 3 --fast --automatic {app} {flags}"
    line = [Move.from_json(move) for move in run(f"{command} --json").objects[0]["moves"]]
    play_in_app(deal(3), line, app)
    listed = re.findall(r"(?m)^ *\d+\. (.*)", run(f"{command} --own-moves").out)
    every = re.findall(r"(?m)^ *\d+\. (.*)", run(command).out)
    assert listed == [words for words, move in zip(every, line, strict=True) if not move.auto]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--automatic microsoft --take-back", "allows taking back"),
        ("--automatic none --notation standard", "fc-solve-snx"),
        ("--own-moves --json", "choose one of"),
    ],
)
def test_a_line_that_would_mislead_the_player_is_refused(run, flags, words):
    code, out, err = run(f"solve 3 {flags}")
    assert (code, out) == (2, "")
    assert words in err

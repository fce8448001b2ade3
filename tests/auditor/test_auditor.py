"""The auditor, as a program of its own and as `audit`."""

import subprocess
import threading
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from freecell import Rules, audit, deal, solve
from freecell.cli import main
from freecell.game.rules import BUILDS, SPACES
from freecell.solver import auditing
from freecell.solver.auditing import board_lines, rule_words
from tests.game.positions import small_position

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "auditor" / "audit.c"
EVERY_RULE = [
    Rules(build=build, spaces=spaces, supermove=supermove, take_back=take_back)
    for build, spaces, supermove, take_back in product(
        BUILDS, SPACES, ("single", "unlimited"), (False, True)
    )
]
EVERY_RULE += [Rules(rules, reserve=2, cells=2 + n % 2) for n, rules in enumerate(EVERY_RULE[::5])]


def compiled(source, folder):
    flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-O1"]
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover"]
    program = folder / source.stem
    subprocess.run(
        ["gcc", *flags, *sanitizers, f"-I{SOURCE.parent}", source, "-o", program], check=True
    )
    return program


def run(program, words, board):
    return subprocess.run(
        [program, *words],
        input=board,
        text=True,
        capture_output=True,
        env={"AUDIT_MEGABYTES": "20", "ASAN_OPTIONS": "detect_leaks=0"},
    )


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return compiled(SOURCE, tmp_path_factory.mktemp("auditor"))


def test_it_is_one_short_file_of_standard_c():
    text = SOURCE.read_text("utf-8")
    assert len(text.splitlines()) <= 400
    assert '#include "' not in text


def test_it_runs_with_no_python(program):
    board = "".join(f"{' '.join(column)}\r\n" for column in deal(781948).columns)
    lost, won = run(program, [], board), run(program, ["cells=6"], board)
    assert (lost.returncode, lost.stdout.split(":")[0]) == (1, "unsolvable")
    assert (won.returncode, won.stdout.split(":")[0]) == (0, "solved")


@pytest.mark.parametrize(
    ("words", "change", "cause"),
    [
        ([], ("JD", "JX"), "no card"),
        ([], ("JD", "JH"), "twice"),
        ([], ("JD", ""), "missing"),
        (["cells=0"], (": JD", "Freecells: JD\n:"), "more cards in cells"),
        (["cells=9"], ("", ""), "rule"),
        (["build=colour"], ("", ""), "rule"),
    ],
)
def test_a_bad_game_is_refused(program, words, change, cause):
    answer = run(program, words, "\n".join(board_lines(deal(1))).replace(*change))
    assert (answer.returncode, answer.stdout) == (2, "")
    assert cause in answer.stderr


def same_but_for_order(position):
    columns = frozenset(filter(None, position.columns))
    reserve = position.cells[: position.rules.reserve]
    return columns, reserve, frozenset(filter(None, position.cells)), position.foundations


def test_its_moves_are_the_rules_and_each_has_an_image_in_the_easier_games(tmp_path):
    program = compiled(Path(__file__).with_name("moves.c"), tmp_path)
    total = 0
    for seed, rules in enumerate(EVERY_RULE):
        for position in (small_position(seed, rules), deal(seed + 1, replace(rules, columns=12))):
            answer = run(program, rule_words(position.rules), "\n".join(board_lines(position)))
            sought, missing, following = map(int, answer.stdout.split())
            after = {same_but_for_order(position.play(move)) for move in position.legal_moves()}
            assert following == len(after - {same_but_for_order(position)}), position
            assert missing == 0, position
            total += sought
    assert total > 20_000


def test_it_agrees_with_the_solver_under_every_rule():
    seen = Counter()
    for seed, rules in enumerate(EVERY_RULE * 10):
        position = small_position(seed, rules)
        verdict = audit(position, max_states=5_000).verdict
        assert verdict in (solve(position).verdict, "undecided"), position
        seen[verdict] += 1
    assert min(seen["solved"], seen["unsolvable"]) > 60


def test_a_deal_that_only_the_real_game_loses():
    assert audit(deal(4440758)).verdict == "unsolvable"


def test_an_audit_that_does_not_finish_is_undecided():
    cancel = threading.Event()
    cancel.set()
    for limit, ran_out in [
        ({"max_states": 1000}, "states"),
        ({"memory": 100_000}, "memory"),
        ({"memory": 1}, "memory"),
        ({"time": 1e-6}, "time"),
        ({"cancel": cancel}, "cancelled"),
    ]:
        result = audit(deal(11982), **limit)
        assert (result.verdict, result.ran_out) == ("undecided", ran_out)


def test_the_command_exits_as_solve_does(capsys):
    assert main(["audit", "781948"]) == 1
    assert "Unsolvable under the rules of FreeCell" in capsys.readouterr().out
    assert main(["audit", "2"]) == 0
    assert main(["audit", "781948", "--max-states", "10"]) == 3


def test_a_disagreement_with_the_kernel_is_a_fault(capsys, monkeypatch):
    monkeypatch.setattr(auditing, "solve", lambda *_, **__: solve(deal(1)))
    assert main(["audit", "781948"]) == 4
    out, err = capsys.readouterr()
    assert not out
    assert "the auditor says unsolvable and the kernel solved" in err

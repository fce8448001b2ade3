import subprocess
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from freecell import Rules, SearchError, deal, solve, sweep
from kernel.build import KERNEL, WARNINGS

LOST, LONG_LOST, WON = 2100004742, 2100000718, 2100006674  # with two cells


def test_helpers_race_with_nothing_and_change_nothing(tmp_path):
    sources = [KERNEL / name for name in ("search.c", "any_suit.c", "deal.c")]
    flags = [f"-I{KERNEL}", "-DINLINE=static inline", *WARNINGS, "-O1", "-g1", "-fsanitize=thread"]
    flags += ["-o", tmp_path / "crew"]
    subprocess.run(["gcc", *flags, Path(__file__).with_name("crew.c"), *sources], check=True)
    # ThreadSanitizer cannot start where addresses are too widely randomised.
    command = ["setarch", "-R", tmp_path / "crew", str(LOST), "2100003883"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    *rows, helpers = done.stdout.splitlines()
    assert (rows[:2], helpers) == (rows[2:], "2")


@pytest.mark.parametrize(
    ("position", "states"),
    [
        (deal(LONG_LOST, Rules(cells=2)), None),
        (deal(LONG_LOST, Rules(cells=2)), 300_001),
        (deal(WON, Rules(cells=2)), None),
        (deal(6, Rules("streets-and-alleys", take_back=True)), 500_000),
    ],
    ids=["lost", "undecided", "won", "any suit"],
)
def test_the_result_does_not_depend_on_the_threads(position, states):
    before = threading.active_count()
    alone, helped = (solve(position, threads=count, max_states=states) for count in (1, 2))
    assert replace(helped, seconds=0) == replace(alone, seconds=0)
    assert threading.active_count() == before


def test_only_a_hard_deal_starts_a_thread_and_a_sweep_lends_it_one(monkeypatch):
    started = []
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr("freecell.study.sweeps.allocated_cores", lambda: 2)
    monkeypatch.setattr("freecell.solver.kernel.crew.Crew._help", lambda *_: started.append(1))
    solve(deal(617), threads=2)
    sweep([LONG_LOST], Rules(cells=2), workers=1)
    assert not started
    assert sweep([LONG_LOST], Rules(cells=2)).unsolvable == 1
    assert started


def test_a_bad_number_of_threads_is_named():
    with pytest.raises(SearchError, match="threads"):
        solve(deal(1), threads=0)

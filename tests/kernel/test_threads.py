import subprocess
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from freecell import Rules, SearchError, deal, solve, sweep
from kernel.build import KERNEL, WARNINGS

# With two cells. The sieve decides the first three, and the pursuit the last.
LOST, LONG_LOST, WON, HUNTED = 2100002461, 2100000718, 2100002677, 2100000133
SHORTEST = 2100000013  # whose proof is just long enough to be shared


def test_the_helper_races_with_nothing_and_changes_nothing(tmp_path):
    sources = [KERNEL / name for name in ("search.c", "any_suit.c", "deal.c")]
    flags = [f"-I{KERNEL}", "-DINLINE=static inline", *WARNINGS, "-O1", "-g1", "-fsanitize=thread"]
    flags += ["-o", tmp_path / "crew"]
    subprocess.run(["gcc", *flags, Path(__file__).with_name("crew.c"), *sources], check=True)
    # ThreadSanitizer cannot start where addresses are too widely randomised.
    command = ["setarch", "-R", tmp_path / "crew", *map(str, (LOST, WON, SHORTEST))]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    *rows, jobs_done = done.stdout.splitlines()
    assert rows[:3] == rows[3:]
    assert int(jobs_done)


@pytest.mark.parametrize(
    ("position", "states"),
    [
        (deal(LONG_LOST, Rules(cells=2)), None),
        (deal(LONG_LOST, Rules(cells=2)), 30_001),
        (deal(WON, Rules(cells=2)), None),
        (deal(HUNTED, Rules(cells=2)), None),
        (deal(100260, Rules("streets-and-alleys"), numbering="seeded"), None),
    ],
    ids=["lost", "undecided", "won", "hunted", "any suit"],
)
def test_the_result_does_not_depend_on_the_threads(position, states):
    before = threading.active_count()
    alone, helped = (solve(position, threads=count, max_states=states) for count in (1, 2))
    assert replace(helped, seconds=0) == replace(alone, seconds=0)
    assert threading.active_count() == before


@pytest.mark.parametrize("states", [None, 60_001])
def test_nor_does_the_proof_of_a_shortest_win(states):
    position = deal(SHORTEST, Rules(cells=2))
    alone, helped = (solve(position, mode="optimal", threads=n, max_states=states) for n in (1, 2))
    assert replace(helped, seconds=0) == replace(alone, seconds=0)
    assert alone.optimal == (states is None)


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

import json
import subprocess
import sys
import threading

import pytest

import freecell
from freecell import Rules, deal, solve, sweep
from freecell.game import FreeCellError
from freecell.solver import default_states
from freecell.solver.kernel import Batch
from freecell.study import sweeps
from freecell.study.run import loop as running, summary
from freecell.study.workers import allocation, pools
from tests.study.support import BUDGET, TWO_CELLS, rows, verdicts

GIB = 2**30


def row_of(result):
    manual = sum(not move.auto for move in result.moves)
    return result.verdict, result.states, len(result.moves) or None, manual or None


def stored(folder):
    return [(r["verdict"], r["states"], r["length"], r["manual_length"]) for r in rows(folder)]


def test_json_summary(cli):
    code, out, _ = cli("sweep", "11980-11985", "--json")
    printed = json.loads(out)
    assert printed.pop("seconds") >= 0
    assert (code, printed) == (
        0,
        {
            "deals": 6,
            "solved": 5,
            "unsolvable": 1,
            "undecided": 0,
            "unsolvable_deals": [11982],
            "undecided_deals": [],
        },
    )


def test_text_summary_names_the_exceptions_and_the_way_on(cli):
    code, out, err = cli("sweep", "1-12", "--max-states", "1")
    assert code == 0
    assert "undecided   12  (1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 2 more)" in out
    assert err == "12 ran out of states: try a larger --max-states.\n"
    assert cli("sweep", 11982, "--memory=64k")[2] == "1 ran out of memory: try a larger --memory.\n"


@pytest.mark.parametrize(
    ("text", "deals"),
    [("3,1,2", [1, 2, 3]), ("1-2,20-21", [1, 2, 20, 21]), ("617, 982", [617, 982]),
     ("1,500-1,501", [1500, 1501]), ("32,000", [32_000])],
)  # fmt: skip
def test_commas_part_deals_or_thousands(text, deals):
    assert sweep(text, max_states=1).undecided_deals == deals


@pytest.mark.parametrize(
    ("text", "deals"),
    [("999999-1M", [999_999, 10**6]), ("1.5k..1501", [1500, 1501]), ("8G-8e9", [8 * 10**9]),
     ("seed:999-1K", [999, 1000]), ("5,1k-1001", [5, 1000, 1001]), ("3 7 - 8", [3, 7, 8])],
)  # fmt: skip
def test_ranges_take_the_suffixes_of_other_counts(cli, text, deals):
    _, out, _ = cli("sweep", text, "--max-states=1", "--json")
    assert json.loads(out)["undecided_deals"] == deals


def test_a_name_with_a_suffix_may_be_a_file_but_not_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "10k").write_text("617")
    (tmp_path / "999-1k").mkdir()
    assert sweep("10k", max_states=1).undecided_deals == [617]
    assert sweep("999-1k", max_states=1).undecided_deals == [999, 1000]


@pytest.mark.parametrize(("strategy", "mode"), [("kernel", "optimal"), ("astar", "fast")])
def test_the_last_budget_is_that_of_solve(tmp_path, strategy, mode):
    cancel = threading.Event()
    cancel.set()
    sweep([1], strategy=strategy, mode=mode, out=tmp_path, cancel=cancel)
    (budget,) = json.loads((tmp_path / "_manifest.json").read_text())["budgets"]
    assert budget["passes"][-1] == default_states(strategy, mode)


@pytest.mark.parametrize(
    ("rules", "numbering"),
    [(TWO_CELLS, "microsoft"), (Rules("seahaven", take_back=True), "seeded")],
)
def test_passes_end_in_the_rows_that_solve_gives(tmp_path, rules, numbering):
    sweep(range(70, 131), rules, numbering=numbering, max_states=BUDGET, out=tmp_path)
    deals = [deal(number, rules, numbering=numbering) for number in range(70, 131)]
    assert stored(tmp_path) == [row_of(solve(start, max_states=BUDGET)) for start in deals]


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "short", "max_states": BUDGET},
        {"mode": "optimal", "max_states": BUDGET},
        {"strategy": "best-first", "max_states": 600},
        {"strategy": "astar", "max_states": 300},
    ],
)
def test_modes_and_strategies_give_what_solve_gives(tmp_path, options):
    sweep([1, 2, 5], out=tmp_path, workers=2, **options)
    results = [solve(deal(number), **options) for number in (1, 2, 5)]
    assert stored(tmp_path) == [row_of(result) for result in results]
    if options.get("mode") == "optimal":
        assert [row["lower_bound"] for row in rows(tmp_path)] == [r.lower_bound for r in results]


def test_short_with_no_budget_polishes_as_solve_does(tmp_path):
    sweep([3], mode="short", out=tmp_path)
    assert stored(tmp_path) == [row_of(solve(deal(3), mode="short"))]


def test_rows_do_not_depend_on_the_workers(tmp_path):
    folders = [tmp_path / "one", tmp_path / "five"]
    one, five = (
        sweep("1-350", TWO_CELLS, max_states=BUDGET, workers=workers, out=folder)
        for workers, folder in zip((1, 5), folders, strict=True)
    )
    assert min(one.solved, one.unsolvable, one.undecided) > 0
    assert verdicts(one) == verdicts(five) == verdicts(sweep("1-350", TWO_CELLS, max_states=BUDGET))
    assert rows(folders[0]) == rows(folders[1])
    assert [row["deal"] for row in rows(folders[0])] == list(range(1, 351))


def test_only_the_undecided_get_a_larger_budget(monkeypatch):
    tried = {}
    run_task = pools.run_task

    def watched(task, cancel):
        for number in task.deals:
            tried.setdefault(number, []).append(task.limits.max_states)
        return run_task(task, cancel)

    monkeypatch.setattr(pools, "run_task", watched)
    sweep("1-40", TWO_CELLS, max_states=BUDGET)
    for number, budgets in tried.items():
        start = deal(number, TWO_CELLS)
        failures = sum(solve(start, max_states=n).verdict == "undecided" for n in (100, 500))
        assert budgets == [100, 500, BUDGET][: failures + 1]
    assert max(map(len, tried.values())) == 3


def test_a_deal_too_large_for_its_share_gets_all_the_memory_and_runs_alone(tmp_path, monkeypatch):
    memory, in_use, peaks = 2**24, [], []
    run_task = pools.run_task

    def starved(task, cancel):
        in_use.append(task.limits.memory)
        peaks.append(sum(in_use))
        if task.limits.memory < memory:
            task = task._replace(limits=task.limits._replace(memory=1000))
        outcome = run_task(task, cancel)
        in_use.pop()
        return outcome._replace(open=[e._replace(limit=memory // 4) for e in outcome.open])

    sweep("1-220", memory=memory, workers=1, out=tmp_path / "one")
    monkeypatch.setattr(pools, "run_task", starved)
    sweep("1-220", memory=memory, workers=4, out=tmp_path / "four")
    assert rows(tmp_path / "four") == rows(tmp_path / "one")
    assert max(peaks) == memory


def test_running_out_of_memory_is_undecided_until_there_is_more(tmp_path):
    assert sweep([11982], memory=2**16, out=tmp_path).undecided_deals == [11982]
    assert [(row["ran_out"], row["budget"]) for row in rows(tmp_path)] == [("memory", 2**16)]
    assert sweep([11982], memory=2**16, out=tmp_path).searched == 0
    assert sweep([11982], out=tmp_path).unsolvable_deals == [11982]


def test_running_out_of_time_is_undecided_until_there_is_more(tmp_path):
    options = {"strategy": "best-first", "out": tmp_path}
    assert sweep([1], time=1e-9, **options).undecided == 1
    assert rows(tmp_path)[0]["ran_out"] == "time"
    assert sweep([1], time=1e-9, **options).searched == 0
    assert sweep([1], time=100, **options).solved == 1


def test_an_illegal_solution_fails_the_sweep(monkeypatch, cli):
    moves = Batch.moves
    monkeypatch.setattr(Batch, "moves", lambda batch, index: moves(batch, index)[1:])
    code, out, err = cli("sweep", "1-20")
    assert (code, out) == (4, "")
    assert "the solver gave" in err


def test_progress_and_cancelling(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "PROGRESS_SECONDS", 0)
    cancel, seen = threading.Event(), []

    def progress(now):
        seen.append(now)
        if now.done >= 150:
            cancel.set()

    part = sweep("1-8000000000", out=tmp_path, progress=progress, cancel=cancel)
    assert 150 <= part.deals == len(rows(tmp_path)) < 10_000
    assert [now.done for now in seen] == sorted(now.done for now in seen)
    last = seen[-1]
    assert last.seconds_left == pytest.approx((8_000_000_000 - last.done) / last.rate)


def test_long_lists_of_exceptions_spill_to_disk_and_stay_in_order(monkeypatch, cli):
    monkeypatch.setattr(summary, "SPILL_BYTES", 1000)
    _, out, _ = cli("sweep", "1-450", "--cells", 0, "--max-states", 1000, "--json", "--workers", 3)
    starts = {number: deal(number, Rules(cells=0)) for number in range(1, 451)}
    lost = [n for n in starts if solve(starts[n], max_states=1000).verdict == "unsolvable"]
    assert json.loads(out)["unsolvable_deals"] == lost
    assert len(lost) > 400


def test_a_plain_sweep_imports_nothing_heavy():
    script = "import sys, freecell.cli as c; c.main(['sweep', '1-9']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    loaded = set(done.stdout.split())
    assert "freecell.study.sweeps" in loaded
    assert not loaded & {"numpy", "pyarrow", "matplotlib", "distributed", "rich", "jinja2"}
    assert not loaded & {"logging", "csv", "html", "fractions", "freecell.study.workers.processes"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["0-5"], "from 1 to 8,589,934,591"),
        (["-5"], "from 1 to 8,589,934,591"),
        (["1.5-9"], "from 1 to 8,589,934,591"),
        (["1-8589934592"], "from 1 to 8,589,934,591"),
        (["1-"], "from 1 to 8,589,934,591"),
        (["1-9G"], "from 1 to 8,589,934,591"),
        (["1-1.0005k"], "from 1 to 8,589,934,591"),
        (["1M"], "write 1000000 or 1-1000000"),
        (["9-1"], "write 1-9"),
        (["617,982"], "one deal or several"),
        (["1-5", "--scheduler", "htp://{idle}"], "an address like"),
        (["1-5", "--scheduler", "127.0.0.1:99999"], "an address like"),
        (["many"], "no such file"),
        (["seed:1-5", "--numbering", "microsoft"], "--numbering seeded"),
        (["1-5", "--workers", "0"], "workers must be from 1"),
        (["1-5", "--solutions"], "needs --out"),
        (["1-5", "--solutions", "--counts-only", "--out", "x"], "keeps no solutions"),
        (["1-5", "--short", "--strategy", "astar"], "only the kernel"),
        (["1-5", "--workers", "2", "--scheduler", "{idle}"], "not both"),
        (["1-5", "--out", ""], "name of a folder"),
    ],
)
def test_bad_input_gets_one_line(cli, idle_address, arguments, words):
    code, out, err = cli("sweep", *(word.format(idle=idle_address) for word in arguments))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_missing_extra_is_named(monkeypatch, tmp_path, idle_address):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(FreeCellError, match=r"pip install \"\.\[study\]\""):
        sweep("1-5", out=tmp_path)
    with pytest.raises(FreeCellError, match=r"\[study\]"):
        freecell.report(tmp_path)
    with pytest.raises(FreeCellError, match=r"\[cluster\]"):
        sweep("1-5", scheduler=idle_address)


@pytest.mark.parametrize(
    ("variables", "files", "cores", "memory"),
    [
        ({}, {}, 16, 16 * GIB),
        ({"SLURM_CPUS_PER_TASK": "3", "SLURM_MEM_PER_CPU": "500"}, {}, 3, 750 * 2**20),
        ({"NSLOTS": "4", "SLURM_MEM_PER_NODE": "0"}, {}, 4, 4 * GIB),
        ({}, {"job/cpu.max": "150000 100000", "job/step/memory.max": f"{GIB}"}, 2, GIB // 2),
        ({}, {"job/cpu.max": "max 100000", "job/memory.max": "max"}, 16, 16 * GIB),
        ({}, {"memory/old/memory.limit_in_bytes": f"{GIB}"}, 16, GIB // 2),
    ],
)
def test_defaults_respect_the_jobs_allocation(
    tmp_path, monkeypatch, variables, files, cores, memory
):
    for name, text in {**files, "membership": "0::/job/step\n4:memory:/old\n"}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    machine = {"cpu_count": lambda: 16, "sysconf": lambda _: 2**18, "environ": variables}
    monkeypatch.setattr(allocation, "os", type("Machine", (), machine))
    monkeypatch.setattr(allocation, "CGROUPS", tmp_path)
    monkeypatch.setattr(allocation, "MEMBERSHIP", tmp_path / "membership")
    seen = []
    sweeps.sweep("1-20", out=tmp_path / "out", progress=seen.append)
    manifest = json.loads((tmp_path / "out" / "_manifest.json").read_text())
    assert (seen[0].workers, manifest["budgets"][0]["memory"]) == (cores, memory)

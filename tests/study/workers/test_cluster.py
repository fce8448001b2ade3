"""A real Dask scheduler and two workers, all on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from freecell import sweep
from freecell.solver import kernel
from freecell.study import StudyError
from freecell.study.run import loop as running
from freecell.study.workers import cluster
from tests.study.support import BUDGET, TWO_CELLS, rows, verdicts, wait_until

LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]

# This worker takes one task and never finishes it, so killing it always loses work.
STALL = """
import pathlib, time
from freecell.study.workers import cluster

def stall(task, cancel):
    pathlib.Path("stalled").touch()
    time.sleep(600)

cluster.run_task = stall
"""


@pytest.fixture
def dask(tmp_path):
    """Starts a Dask program in a folder of its own."""
    with ExitStack() as stack:

        def start(name, *arguments):
            (tmp_path / name).mkdir()
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *arguments, *LOOPBACK],
                cwd=tmp_path / name,
                stderr=subprocess.DEVNULL,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def test_a_cluster_gives_the_same_rows_and_outlives_a_worker(dask, tmp_path, monkeypatch):
    monkeypatch.setattr(running, "PROGRESS_SECONDS", 0)
    file = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "scheduler", "--port=0", f"--scheduler-file={file}")
    wait_until(lambda: file.exists() and file.read_text().endswith("}"))
    address = json.loads(file.read_text())["address"]
    worker = ["worker", address, "--nthreads=1", "--no-nanny", "--local-directory=."]
    (tmp_path / "stall.py").write_text(STALL)
    doomed = dask("doomed", *worker, f"--preload={tmp_path / 'stall.py'}")
    survivor = []

    def kill_one(progress):
        if (tmp_path / "doomed" / "stalled").exists() and not survivor:
            survivor.append(dask("survivor", *worker))
        if progress.workers == 2:
            doomed.kill()

    def run(name, deals="1-350", **options):
        return sweep(deals, TWO_CELLS, max_states=BUDGET, out=tmp_path / name, **options)

    assert verdicts(run("remote", scheduler=address, progress=kill_one)) == verdicts(run("local"))
    assert doomed.wait(10) == -9
    assert rows(tmp_path / "remote") == rows(tmp_path / "local")

    with monkeypatch.context() as patch:
        patch.setattr(kernel, "version", lambda: "newer")
        with pytest.raises(StudyError, match=r"worker .* has solver version \w+, not newer"):
            run("refused", scheduler=address)
    assert not list((tmp_path / "refused").glob("*.parquet"))

    def kill_scheduler(progress):
        if progress.done >= 50:
            scheduler.kill()

    with pytest.raises(StudyError, match="lost the Dask scheduler"):
        run("cut", "1-100000", scheduler=address, progress=kill_scheduler)
    assert len(rows(tmp_path / "cut")) >= 50


def test_an_absent_scheduler_is_named(monkeypatch, idle_address):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with pytest.raises(StudyError, match=f"no Dask scheduler answers at {idle_address}"):
        sweep("1-5", scheduler=idle_address)

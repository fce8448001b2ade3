"""Real signals and a real limit on file size, against a sweep in a process of its own."""

import resource
import signal
import subprocess
import sys

import psutil
import pytest

from freecell import sweep
from freecell.study import StudyError
from tests.study.support import BUDGET, TWO_CELLS, rows, verdicts, wait_until

# Saves at every turn, and stalls after deal 250, so that a signal always finds it part-way.
STALLING = """
import sys
from freecell.cli import main
from freecell.study import sweeps
from freecell.study.run import dispatch
from freecell.study.run import passes
from freecell.study.workers import pools
from freecell.study.run import loop as running

def stall(task, cancel, run_task=pools.run_task):
    if task.deals[0] > 250:
        print("stalled", flush=True)
        cancel.wait()
    return run_task(task, cancel)

pools.run_task = stall
sweeps.PART_SIZE = sweeps.COUNTED_PART_SIZE = 100
dispatch.MOST_TASK_DEALS = 10
passes.EARLY_PASSES = (100, 500)
running.SAVE_SECONDS, running.SAVING_SHARE = 0, 1
sys.exit(main())
"""


def start(folder, *flags, **options):
    arguments = ["sweep", "1-400", "--cells=2", f"--max-states={BUDGET}", f"--out={folder}", *flags]
    return subprocess.Popen(
        [sys.executable, "-c", STALLING, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def finish(folder, **options):
    return sweep("1-400", TWO_CELLS, max_states=BUDGET, out=folder, **options)


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it


@pytest.mark.parametrize(
    ("number", "code", "counts_only"),
    [
        (signal.SIGINT, 130, False),
        (signal.SIGTERM, 143, False),
        (signal.SIGKILL, -9, False),
        (signal.SIGKILL, -9, True),
    ],
)
def test_a_stopped_sweep_resumes_to_the_same_rows(tmp_path, number, code, counts_only):
    folder, flags = tmp_path / "stopped", ["--counts-only"] * counts_only
    with start(folder, "--workers=1", *flags, preexec_fn=hear_ctrl_c) as process:
        try:
            assert process.stdout.readline() == "stalled\n"
            with pytest.raises(StudyError, match="in use by another run"):
                finish(folder, counts_only=counts_only)
            wait_until((folder / "deals-0000000000000201.parquet").exists)
            process.send_signal(number)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == code
    assert "Traceback" not in errors
    assert ("same command resumes" in errors) == (code > 0)
    (folder / ".deals-0000000000000301.parquet.unfinished").write_text("half a file")

    resumed = finish(folder, counts_only=counts_only)
    assert 100 < resumed.searched < 250
    assert verdicts(resumed) == verdicts(finish(tmp_path / "whole", counts_only=counts_only))
    assert rows(folder) == rows(tmp_path / "whole")
    assert not list(folder.glob(".*.unfinished"))


def test_a_full_disk_loses_nothing(tmp_path):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))

    folder = tmp_path / "full"
    sweep("1-150", TWO_CELLS, max_states=BUDGET, out=folder)
    before = rows(folder)
    with start(folder, preexec_fn=limit_files) as process:
        _, errors = process.communicate(timeout=120)
    assert process.returncode == 2
    assert "cannot be written (File too large)" in errors
    assert "Traceback" not in errors
    assert rows(folder) == before
    assert finish(folder).searched == 250
    finish(tmp_path / "whole")
    assert rows(folder) == rows(tmp_path / "whole")


def test_worker_processes_end_when_the_sweep_is_killed():
    arguments = ["sweep", "1-1000", "--strategy=brute-force", "--workers=2"]
    with subprocess.Popen([sys.executable, "-m", "freecell", *arguments]) as process:
        try:
            parent = psutil.Process(process.pid)
            wait_until(lambda: sum(child.num_threads() > 1 for child in parent.children()) == 2)
            workers = parent.children()
        finally:
            process.kill()

    def ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert len(workers) == 2
    wait_until(lambda: all(map(ended, workers)))


def test_a_killed_worker_process_is_named_without_a_traceback():
    arguments = ["sweep", "1-1000", "--strategy=brute-force", "--workers=2"]
    command = [sys.executable, "-m", "freecell", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            parent = psutil.Process(process.pid)
            wait_until(lambda: len(parent.children()) == 2)
            parent.children()[0].kill()
            _, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode == 2
    assert "a worker process ended with status -9" in errors
    assert "Traceback" not in errors

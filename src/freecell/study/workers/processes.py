"""Worker processes, for searches that hold the GIL."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from freecell.study.errors import StudyError
from freecell.study.records.tasks import Outcome, Task
from freecell.study.workers.pools import Threads


class Processes(Threads):
    """Each thread passes its tasks to a Python process of its own.

    Unlike `multiprocessing`, this never imports the caller's script again, so it works from
    notebooks and unguarded scripts, and the workers end even when we are killed outright. Unlike
    loky, it never imports a file that happens to be in the current folder.
    """

    def __init__(self, workers: int) -> None:
        super().__init__(workers)
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._starting = threading.Lock()

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        for child in self._children.values():
            child.kill()
        super().close()
        for child in self._children.values():
            with suppress(OSError), child:
                pass  # leaving the block closes its pipes and reaps it

    def _run(self, task: Task) -> Outcome:
        child = self._child()
        assert child.stdin
        assert child.stdout
        try:
            pickle.dump(task, child.stdin)
            child.stdin.flush()
            outcome: Outcome | BaseException = pickle.load(child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise StudyError(
                f"a worker process ended with status {child.wait()}: if the system ran short of "
                "memory, try less --memory or fewer --workers. What is stored is safe"
            ) from None
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def _child(self) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._starting:
            if self._closed.is_set():
                raise RuntimeError("the workers have been stopped")
            if thread not in self._children:
                self._children[thread] = subprocess.Popen(
                    [sys.executable, "-P", "-m", "freecell.study.workers.worker"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                    start_new_session=True,  # Ctrl-C is ours to handle
                )
            return self._children[thread]

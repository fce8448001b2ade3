"""Workers on a Dask cluster. Rows come back to us, so the workers need no shared disk."""

from __future__ import annotations

import logging
from collections import Counter
from time import monotonic
from typing import Any

import distributed
from distributed.comm.addressing import get_address_host_port

from freecell.solver.budget import UNLIMITED
from freecell.study.errors import StudyError, shown
from freecell.study.records.tasks import Outcome, Setup, Task
from freecell.study.workers.allocation import default_memory
from freecell.study.workers.pools import Reply
from freecell.study.workers.searching import check_version, run_task

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 1.0
# Dask weighs each worker's whole process against its limit, and by default pauses it at 80%.
SEARCH_SHARE = 0.7

# Dask's own annotations are too partial to check against.
dask: Any = distributed


class Cluster:
    """Dask runs a lost worker's tasks again elsewhere, and hands each result back once."""

    def __init__(self, address: str, setup: Setup) -> None:
        self._address = shown(address)
        self._setup = setup
        self._futures: set[Any] = set()
        self._members: dict[str, dict[str, Any]] = {}
        self._counted = -RECOUNT_SECONDS
        try:
            # A client given a bad address is slow to fail, and logs tracebacks.
            if not 0 < get_address_host_port(address, strict=False)[1] < 2**16:
                raise ValueError
        except (ValueError, NotImplementedError):
            raise StudyError(
                f"a scheduler is an address like tcp://host:8786, not {self._address}"
            ) from None
        try:
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise StudyError(f"no Dask scheduler answers at {self._address} ({error})") from None

    @property
    def workers(self) -> int:
        if monotonic() > self._counted + RECOUNT_SECONDS:
            self._recount()
        return sum(member["nthreads"] for member in self._members.values())

    def sharers(self) -> int:
        """The most searches that any one machine runs at once."""
        threads: Counter[str] = Counter()
        for member in self._members.values():
            threads[member["host"]] += member["nthreads"]
        return max(threads.values())

    def default_memory(self) -> int:
        limits: Counter[str] = Counter()
        for member in self._members.values():
            limits[member["host"]] += member["memory_limit"] or 0
        return default_memory(self.sharers(), min(filter(None, limits.values()), default=None))

    def most_for_one(self) -> int:
        limits = (member["memory_limit"] for member in self._members.values())
        return int(SEARCH_SHARE * min(filter(None, limits), default=UNLIMITED))

    def submit(self, task: Task, reply: Reply) -> None:
        def finished(future: Any) -> None:
            self._futures.discard(future)
            try:
                reply(future.result())
            except BaseException as error:
                reply(self._explained(error))

        # Dask would take a named tuple apart to look for its own objects inside.
        future = self._client.submit(_Remote(task).search, pure=False)
        self._futures.add(future)
        future.add_done_callback(finished)

    def close(self) -> None:
        # Dask would log each abandoned task as an error.
        logger = logging.getLogger("distributed")
        level = logger.level
        logger.setLevel(logging.CRITICAL)
        try:
            self._client.close(timeout=CONNECT_SECONDS)
        except OSError:
            pass  # the scheduler has gone already
        finally:
            logger.setLevel(level)

    def _recount(self) -> None:
        try:
            if self._client.status != "running":
                raise OSError
            members = self._client.scheduler_info(n_workers=-1)["workers"]
            joined = [name for name in members if name not in self._members]
            checks = joined and self._client.run(
                _check_worker, self._setup, workers=joined, on_error="return"
            )
        except (OSError, KeyError) as error:
            raise self._explained(OSError(error)) from None
        except Exception as error:
            raise self._explained(error) from None
        for check in checks.values() if checks else ():
            # A worker that cannot be reached has just been lost, which is Dask's concern.
            if isinstance(check, BaseException) and not isinstance(check, OSError):
                raise self._explained(check) from None
        self._members, self._counted = members, monotonic()

    def _explained(self, error: BaseException) -> BaseException:
        again = "what is stored is safe, and the same command resumes"
        if isinstance(error, ImportError):
            return StudyError(f"install the same freecell on the scheduler and workers ({error})")
        if isinstance(error, dask.KilledWorker):
            return StudyError(f"workers keep dying on one task, so try less --memory: {again}")
        if isinstance(error, OSError | dask.CancelledError) or self._client.status != "running":
            return StudyError(f"lost the Dask scheduler at {self._address}: {again}")
        return error


class _Remote:
    """A task on its way to a worker. It is its own cancel flag: set once nobody wants it."""

    def __init__(self, task: Task) -> None:
        self._task = task

    def search(self) -> Outcome:
        _check_worker(self._task.setup, dask.get_worker())
        return run_task(self._task, self)

    def is_set(self) -> bool:
        worker = dask.get_worker()
        state = worker.state.tasks.get(worker.get_current_task())
        return state is None or state.state == "cancelled"


def _check_worker(setup: Setup, dask_worker: Any) -> None:
    check_version(setup, dask_worker.address)

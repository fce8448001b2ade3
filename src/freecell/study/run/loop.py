"""A sweep's main loop: feed the workers, take their outcomes, save, and report progress."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic, sleep
from typing import TYPE_CHECKING, NamedTuple

from freecell.solver import Cancel
from freecell.study.records.boards import Boards
from freecell.study.records.parts import Part, cut
from freecell.study.records.tasks import Outcome, Setup, Task
from freecell.study.run.dispatch import Dispatcher, Job
from freecell.study.run.passes import Passes
from freecell.study.run.signals import deferred_signals
from freecell.study.run.summary import SweepSummary
from freecell.study.workers.pools import Pool

if TYPE_CHECKING:
    from freecell.study.store.folder import Store

POLL_SECONDS = 0.05
PROGRESS_SECONDS = 0.1
SAVE_SECONDS = 2.0
SAVING_SHARE = 0.05  # saves grow rarer if they would take more of the time than this


class SweepProgress(NamedTuple):
    """`retrying` deals are in a later pass. `rate` is deals a second, in this run."""

    done: int
    total: int
    retrying: int
    workers: int
    rate: float
    seconds_left: float | None


ProgressCallback = Callable[[SweepProgress], object]


class Run:
    def __init__(
        self,
        setup: Setup,
        deals: Sequence[int],
        boards: Boards | None,
        pool: Pool,
        store: Store | None,
        progress: ProgressCallback | None,
        cancel: Cancel | None,
    ) -> None:
        self.summary = SweepSummary()
        self._setup = setup
        self._deals = deals
        self._boards = boards
        self._pool = pool
        self._store = store
        self._progress = progress
        self._cancel = cancel
        self._replies: SimpleQueue[tuple[Job, Outcome | BaseException]] = SimpleQueue()
        self._resumed = store.count_settled() if store else 0
        self._started = self._next_report = self._next_save = monotonic()

    def wait_for_workers(self) -> bool:
        """A batch queue may start them late. Returns False if we were cancelled first."""
        while not self._pool.workers:
            if self._cancelled():
                return False
            self._report(0, 0)
            sleep(POLL_SECONDS)
        return True

    def finish(self, passes: Passes, part_size: int) -> SweepSummary:
        store = self._store
        parts = store.parts() if store else cut(self._deals, part_size)
        dispatcher = Dispatcher(parts, len(self._deals), passes, self._close)
        if store:
            store.note_budget(passes.to_json())
        self._started = monotonic()
        self._next_save = self._started + SAVE_SECONDS / 2
        with deferred_signals() as signals:
            try:
                while not (dispatcher.done or signals or self._cancelled()):
                    self._step(dispatcher, passes)
            except BaseException:
                with suppress(Exception):  # the first error is the one to tell
                    self._stop(dispatcher)
                raise
            self._stop(dispatcher)
        return self.summary

    def _step(self, dispatcher: Dispatcher, passes: Passes) -> None:
        finished = dispatcher.finished
        if job := dispatcher.next_job(self._pool.workers):
            stage = job.stage
            limits = passes.limits._replace(max_states=stage.max_states, memory=stage.memory)
            boards = self._boards.packed(job.deals) if self._boards else None
            task = Task(self._setup, job.deals, limits, boards)
            self._pool.submit(task, lambda outcome: self._replies.put((job, outcome)))
        elif dispatcher.finished == finished:
            with suppress(Empty):
                self._record(dispatcher, *self._replies.get(timeout=POLL_SECONDS))
        if self._store and (began := monotonic()) >= self._next_save:
            for part in dispatcher.unfinished:
                self._store.save(part)
            self._next_save = began + max(SAVE_SECONDS, (monotonic() - began) / SAVING_SHARE)
        self._report(dispatcher.settled_now, dispatcher.retrying, dispatcher.finished)

    def _record(self, dispatcher: Dispatcher, job: Job, outcome: Outcome | BaseException) -> None:
        if isinstance(outcome, BaseException):
            raise outcome
        self.summary.replayed += outcome.replayed
        dispatcher.record(job, outcome)
        self.summary.searched = dispatcher.settled_now

    def _stop(self, dispatcher: Dispatcher) -> None:
        self._pool.close()
        while not self._replies.empty():
            job, outcome = self._replies.get()
            if isinstance(outcome, Outcome):
                self._record(dispatcher, job, outcome)
        for part in dispatcher.unfinished:
            self._close(part)

    def _close(self, part: Part) -> None:
        if self._store:
            self._store.save(part)
        self.summary._add(part)

    def _cancelled(self) -> bool:
        return self._cancel is not None and self._cancel.is_set()

    def _report(self, settled_now: int, retrying: int, finished: int = 0) -> None:
        if self._progress is None or (now := monotonic()) < self._next_report:
            return
        self._next_report = now + PROGRESS_SECONDS
        total = len(self._deals)
        done = min(max(finished, self._resumed + settled_now), total)
        rate = settled_now / max(now - self._started, 1e-9)
        left = (total - done) / rate if rate else None
        self._progress(SweepProgress(done, total, retrying, self._pool.workers, rate, left))

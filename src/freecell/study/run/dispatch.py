"""The order of a sweep's work.

Each deal goes through the passes until one decides it. There is no barrier between passes: a
retry is handed out ahead of fresh deals, so a slow proof overlaps the rest of the range and only
a few parts are ever in memory.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from freecell.study.records.parts import Part
from freecell.study.records.tasks import Outcome
from freecell.study.run.passes import Pass, Passes

TASK_SECONDS = 0.2  # long enough to hide Python's share, short enough to keep progress moving
LAST_TASK_SECONDS = 0.01
MOST_TASK_DEALS = 16_384
SPARE_PARTS = 8


class Job(NamedTuple):
    part: Part
    stage: Pass
    deals: Sequence[int]


class Pace:
    """How many deals of one pass make a task of a given length, judged from recent tasks."""

    def __init__(self) -> None:
        self.deals = 0.0
        self.seconds = 0.0

    def record(self, deals: int, seconds: float) -> None:
        self.deals = 0.8 * self.deals + deals
        self.seconds = 0.8 * self.seconds + seconds

    def deals_in(self, seconds: float) -> int:
        # A small sample may have missed the slow deals, so grow by steps.
        estimate = self.deals * seconds / max(self.seconds, 1e-6)
        return max(1, int(min(estimate, 16 * self.deals, MOST_TASK_DEALS)))


class Dispatcher:
    """Hands out jobs and takes their outcomes. `close` gets each part when it is finished."""

    def __init__(
        self, parts: Iterator[Part], total: int, passes: Passes, close: Callable[[Part], None]
    ) -> None:
        self.running = 0
        self.retrying = 0
        self.finished = 0
        self.settled_now = 0  # the finished deals that needed work in this run
        self.unfinished: Counter[Part] = Counter()
        self._parts = parts
        self._unopened = total
        self._passes = passes
        self._close = close
        self._waiting: defaultdict[Pass, deque[tuple[Part, Sequence[int]]]] = defaultdict(deque)
        self._paces: defaultdict[Pass, Pace] = defaultdict(Pace)
        self._running_alone = False

    @property
    def done(self) -> bool:
        return not self._unopened and not self.unfinished

    def next_job(self, workers: int) -> Job | None:
        """A job to start now, if there is one. Opens at most one part, so it is always quick."""
        if self._running_alone or self.running >= 2 * workers:
            return None
        stages = [stage for stage, queue in self._waiting.items() if queue]
        shared = [stage for stage in stages if not stage.alone]
        if shared:
            return self._take(max(shared), workers)
        if self._unopened and len(self.unfinished) < SPARE_PARTS + workers // 8:
            self._open(next(self._parts))
            first = self._passes.first
            return self._take(first, workers) if self._waiting[first] else None
        if stages and not self.running:
            self._running_alone = True
            return self._take(stages[0], workers)
        return None

    def record(self, job: Job, outcome: Outcome) -> None:
        part, stage, deals = job
        self.running -= 1
        self._running_alone = False
        if outcome.searched < len(deals):
            self._waiting[stage].appendleft((part, deals[outcome.searched :]))
        if not outcome.searched:
            return
        self._paces[stage].record(outcome.searched, outcome.seconds)
        if deals[0] in part.open:
            self.retrying -= outcome.searched
        part.record(deals[: outcome.searched], outcome)
        again = self._retry(part, [entry.row.deal for entry in outcome.open], stage)
        self.settled_now += outcome.searched - again
        self._settle(part, outcome.searched - again)

    def _open(self, part: Part) -> None:
        self._unopened -= len(part.deals)
        self.unfinished[part] = len(part.deals)
        fresh = part.unsearched()
        self._waiting[self._passes.first].extend((part, deals) for deals in fresh)
        again = self._retry(part, sorted(part.open))
        self._settle(part, len(part.deals) - sum(map(len, fresh)) - again)

    def _retry(self, part: Part, deals: list[int], tried: Pass | None = None) -> int:
        by_stage = defaultdict(list)
        for deal in deals:
            if stage := self._passes.after(part.open[deal], tried):
                by_stage[stage].append(deal)
        for stage, again in by_stage.items():
            self._waiting[stage].append((part, again))
        count = sum(map(len, by_stage.values()))
        self.retrying += count
        return count

    def _settle(self, part: Part, count: int) -> None:
        self.finished += count
        self.unfinished[part] -= count
        if not self.unfinished[part]:
            del self.unfinished[part]
            self._close(part)

    def _take(self, stage: Pass, workers: int) -> Job:
        queue, pace = self._waiting[stage], self._paces[stage]
        part, deals = queue.popleft()
        size = pace.deals_in(TASK_SECONDS)
        if workers > 1:
            # Tasks shrink towards the end, so that the workers finish together.
            left = len(deals) + (self._unopened if stage == self._passes.first else 0)
            size = min(size, max(left // (4 * workers), pace.deals_in(LAST_TASK_SECONDS)))
        if size < len(deals):
            queue.appendleft((part, deals[size:]))
        self.running += 1
        return Job(part, stage, deals[:size])

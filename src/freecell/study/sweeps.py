"""`sweep`: checks what was asked for, and puts the workers, the passes and the store together."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from time import perf_counter

from freecell.game import Rules
from freecell.game.errors import check_switches, quote
from freecell.solver import DEFAULT_STATES, Budget, Cancel, default_states, kernel
from freecell.solver.budget import UNLIMITED, check_callbacks
from freecell.study.errors import StudyError, WrongVerdictError, folder_path, require_extra
from freecell.study.records.boards import Boards
from freecell.study.records.tasks import AUDITOR, Limits, Setup, check_strategy
from freecell.study.run.deals import choose
from freecell.study.run.loop import ProgressCallback, Run
from freecell.study.run.passes import Passes
from freecell.study.run.summary import SweepSummary
from freecell.study.workers.allocation import MIB, allocated_cores, allocated_memory, default_memory
from freecell.study.workers.pools import Pool, Threads
from freecell.study.workers.searching import solver_version

MOST_WORKERS = 1024
LEAST_SHARE = MIB
PART_SIZE = 100_000
COUNTED_PART_SIZE = 1_000_000  # a billion deals are then only a thousand files


def sweep(
    deals: Iterable[int] | str | os.PathLike[str] | None = None,
    rules: Rules | None = None,
    *,
    boards: str | os.PathLike[str] | Boards | None = None,
    numbering: str | None = None,
    mode: str = "fast",
    strategy: str = "kernel",
    max_states: int | None = None,
    time: float | None = None,
    memory: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    solutions: bool = False,
    counts_only: bool = False,
    audit: bool = False,
    progress: ProgressCallback | None = None,
    cancel: Cancel | None = None,
) -> SweepSummary:
    """Solves many deals: a range, a list, a text like "1-32000", or a file of numbers.

    In place of `deals`, `boards` is a file with a board in JSON on each line, whose deal is its
    line's number. Without `rules`, they are the ones that the boards name.

    `numbering` is "microsoft" (the default), "pysol" or "seeded". `max_states` and `time` limit
    each search, and `memory` all those on one machine together. `out` is a folder for a row a
    deal, with `solutions` if asked, or with `counts_only` just the deals that were not won; a
    sweep into the same folder resumes. `scheduler` is the address of a Dask cluster to use in place
    of local `workers`. Once `cancel.is_set()`, the deals finished so far are stored and returned.

    With `audit`, the auditor then checks every loss, within the same limits. If it wins one, this
    raises WrongVerdictError.
    """
    started = perf_counter()
    check_strategy(mode, strategy)
    check_switches(solutions=solutions, counts_only=counts_only, audit=audit)
    budget = Budget(max_states, time, memory)
    check_callbacks(progress, cancel)
    check_workers(workers, scheduler)
    keep = _what_to_keep(out is not None, solutions, counts_only)
    part_size = COUNTED_PART_SIZE if counts_only else PART_SIZE
    with ExitStack() as stack:
        chosen = stack.enter_context(choose(deals, numbering, boards, rules))
        numbers, version = chosen.numbers, solver_version(strategy)
        setup = Setup(chosen.rules, chosen.numbering, strategy, mode, keep, version, chosen.digest)
        pool: Pool
        most_for_one = UNLIMITED
        if scheduler is None:
            cores = allocated_cores()
            memory = memory or default_memory(cores, allocated_memory())
            sharers = min(workers or cores, len(numbers), max(memory // LEAST_SHARE, 1))
            holds_gil = strategy not in ("kernel", AUDITOR) or solutions
            pool = _local_pool(sharers, min(workers or cores, cores), holds_gil)
        else:
            require_extra("cluster", "a sweep on a Dask cluster")
            from freecell.study.workers.cluster import Cluster

            pool = Cluster(scheduler, setup)
        stack.enter_context(closing(pool))
        store = None
        if out is not None:
            from freecell.study.store.folder import open_store

            store = stack.enter_context(open_store(folder_path(out), setup, numbers, part_size))
            if chosen.boards:
                store.keep_boards(chosen.boards)
        run = Run(setup, numbers, chosen.boards, pool, store, progress, cancel)
        if scheduler is not None and isinstance(pool, Cluster):
            if not run.wait_for_workers():
                return run.summary
            sharers, memory = pool.sharers(), memory or pool.default_memory()
            most_for_one = pool.most_for_one()
        assert memory
        passes = Passes(_limits(budget, setup, memory), mode, sharers, most_for_one)
        summary = run.finish(passes, part_size)
        if audit and not (cancel and cancel.is_set()):
            sweep_losses = partial(
                sweep,
                rules=chosen.rules,
                boards=chosen.boards,
                numbering=chosen.numbering,
                strategy=AUDITOR,
                max_states=budget.max_states,
                time=budget.time,
                memory=budget.memory,
                workers=workers,
                scheduler=scheduler,
                progress=progress,
                cancel=cancel,
            )
            _audit(summary, sweep_losses, budget, store.folder if store else None)
    versions = store.manifest.solver_versions if store else []
    summary.other_versions = [version for version in versions if version != setup.solver_version]
    summary.seconds = perf_counter() - started
    return summary


def _audit(
    summary: SweepSummary,
    sweep_losses: Callable[..., SweepSummary],
    budget: Budget,
    out: Path | None,
) -> None:
    from freecell.study.run.audits import audit_losses

    summary.audit = audit_losses(summary.unsolvable_deals, sweep_losses, budget.state_limit(), out)
    if wrong := summary.audit.contradicted:
        raise WrongVerdictError(f"the auditor wins deal {wrong[0]}, which was called impossible")


def _local_pool(workers: int, cores: int, holds_gil: bool) -> Pool:
    if holds_gil and workers > 1:
        from freecell.study.workers.processes import Processes

        return Processes(workers)
    return Threads(workers, cores)


def _limits(budget: Budget, setup: Setup, memory: int) -> Limits:
    is_audit = setup.strategy == AUDITOR
    usual = DEFAULT_STATES if is_audit else default_states(setup.strategy, setup.mode)
    states = budget.state_limit(usual)
    is_default = budget.max_states is None and budget.time is None
    polish = kernel.POLISH_STATES if setup.mode == "short" and is_default else None
    return Limits(states if states < UNLIMITED else None, budget.time, memory, polish)


def check_workers(workers: int | None, scheduler: str | None = None) -> None:
    if workers is not None and (type(workers) is not int or not 1 <= workers <= MOST_WORKERS):
        raise StudyError(f"workers must be from 1 to {MOST_WORKERS:,}, not {quote(workers)}")
    if scheduler is not None and workers is not None:
        raise StudyError("a cluster has its own workers: give --workers or --scheduler, not both")
    if scheduler is not None and not (isinstance(scheduler, str) and scheduler.strip()):
        raise StudyError(f"a scheduler is an address like tcp://host:8786, not {quote(scheduler)}")


def _what_to_keep(stored: bool, solutions: bool, counts_only: bool) -> str:
    if solutions and counts_only:
        raise StudyError("--counts-only keeps no solutions: choose it or --solutions")
    if not stored:
        if solutions or counts_only:
            flag = "--solutions" if solutions else "--counts-only"
            raise StudyError(f"{flag} says what to store, so it needs --out DIR")
        return "verdicts"
    require_extra("study", "storing a sweep")
    return "solutions" if solutions else "counts" if counts_only else "rows"

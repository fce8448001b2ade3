"""One worker's job: search some deals with one budget. The same on every kind of worker."""

from __future__ import annotations

import re
from array import array
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from freecell import solver
from freecell.game import Move, Position
from freecell.solver import Cancel, check_win, kernel
from freecell.solver.budget import Meter
from freecell.solver.kernel.memory import granted
from freecell.study.errors import StudyError
from freecell.study.records.rows import (
    SOLVED,
    UNDECIDED,
    UNSOLVABLE,
    VERDICTS,
    OpenRow,
    Row,
    Rows,
    Tally,
)
from freecell.study.records.tasks import AUDITOR, Limits, Outcome, Setup, Task

_NOT_SOLVED = re.compile(b"[^%c]" % SOLVED)


class _Found(NamedTuple):
    rows: Rows
    ran_out: dict[int, str]  # by index, where a budget ended the search too soon
    replayed: int
    memory: int  # what the system granted, which may be less than the budget


def solver_version(strategy: str) -> str:
    """A digest of the strategy's code. Lengths and states differ between versions, not verdicts."""
    if strategy in ("kernel", AUDITOR):
        return kernel.version()
    from hashlib import sha256

    package = Path(solver.__file__).parent
    sources = [package / "tables.py", *sorted(package.glob("strategies/*.py"))]
    return sha256("".join(path.read_text("utf-8") for path in sources).encode()).hexdigest()[:16]


def check_version(setup: Setup, worker: str) -> None:
    if (version := solver_version(setup.strategy)) != setup.solver_version:
        raise StudyError(
            f"worker {worker} has solver version {version}, not {setup.solver_version}: "
            "install the same freecell on every machine"
        )


def run_task(task: Task, cancel: Cancel) -> Outcome:
    started = perf_counter()
    search = _search_kernel if task.setup.strategy == "kernel" else _search_plainly
    rows, ran_out, replayed, memory = search(task, cancel)
    searched = len(rows.deal)
    limits = task.limits
    budget = {"states": limits.max_states, "time": limits.time, "memory": memory}
    still_open = [
        OpenRow(rows.pop(index), reason, budget[reason] or 0)
        for index, reason in sorted(ran_out.items(), reverse=True)
    ]
    tally = Tally()
    if task.setup.keep in ("verdicts", "counts"):
        solved, lost = rows, _not_solved(rows)
        rows = Rows.of([solved.pop(index) for index in reversed(lost)])
        if task.setup.keep == "counts":
            tally.add_rows(solved)
    return Outcome(searched, rows, still_open[::-1], tally, replayed, perf_counter() - started)


def _search_kernel(task: Task, cancel: Cancel) -> _Found:
    setup, numbers, limits, *_ = task
    with kernel.Workspace(limits.memory) as workspace:
        batch = workspace.solve_deals(
            numbers,
            setup.rules,
            numbering=setup.numbering,
            boards=task.boards,
            mode=setup.mode,
            max_states=limits.max_states,
            seconds=limits.time,
            polish=limits.polish,
            threads=task.threads or (lambda: 1),
            cancel=cancel,
            all_lines=setup.keep == "solutions",
        )
    rows = Rows(
        batch.numbers,
        array("B", batch.status),
        batch.states,
        batch.length,
        batch.manual_length,
        batch.bound,
        [None] * len(batch),
    )
    if setup.keep == "solutions":
        checked = [index for index, verdict in enumerate(rows.verdict) if verdict == SOLVED]
    else:
        checked = [batch.status.find(SOLVED)] if SOLVED in batch.status else []
    for index in checked:
        start, line = task.start(index), batch.moves(index)
        check_win(start, line)
        rows.solution[index] = _written(setup, start, line)
    return _Found(rows, _mark_undecided(rows, task), len(checked), workspace.size)


def _mark_undecided(rows: Rows, task: Task) -> dict[int, str]:
    """Turn the kernel's statuses into verdicts, and say what ran out."""
    max_states, time = task.limits[:2]
    assert max_states
    ran_out = {}
    for index in _not_solved(rows):
        if rows.verdict[index] == kernel.Status.OUT_OF_MEMORY:
            rows.verdict[index] = UNDECIDED
            ran_out[index] = "memory"
        elif rows.verdict[index] != UNSOLVABLE:
            ran_out[index] = "states" if rows.states[index] >= max_states else "time"
    if task.setup.mode == "optimal" and time is None:
        # Only memory stops a proof short of its states, and how much there is depends on the
        # number of workers. So such a deal gets its last try too, though it has been won.
        for index, states in enumerate(rows.states):
            if rows.lower_bound[index] < rows.length[index] and states < max_states:
                ran_out[index] = "memory"
    return ran_out


def _search_plainly(task: Task, cancel: Cancel) -> _Found:
    setup, numbers, limits, *_ = task
    rows: list[Row] = []
    ran_out, memory = {}, limits.memory
    for index, number in enumerate(numbers):
        result = _search_one(task.start(index), setup.strategy, limits, cancel)
        if result.ran_out == "cancelled":
            break
        if result.verdict == "undecided" and result.ran_out:
            ran_out[len(rows)] = result.ran_out
        if result.ran_out == "memory":
            memory = min(memory, granted(limits.memory))
        verdict, line = VERDICTS.index(result.verdict), result.moves
        manual = sum(not move.auto for move in line)
        solution = _written(setup, result.start, line) if line else None
        rows.append(Row(number, verdict, result.states, len(line), manual, 0, solution))
    return _Found(Rows.of(rows), ran_out, sum(row.length > 0 for row in rows), memory)


def _search_one(start: Position, strategy: str, limits: Limits, cancel: Cancel) -> solver.Result:
    max_states, time, memory, _ = limits
    if strategy == AUDITOR:
        from freecell.solver.auditing import run_auditor

        return run_auditor(start, Meter(solver.Budget(max_states, time, memory), cancel=cancel))
    return solver.solve(
        start, strategy=strategy, max_states=max_states, time=time, memory=memory, cancel=cancel
    )


def _not_solved(rows: Rows) -> list[int]:
    return [match.start() for match in _NOT_SOLVED.finditer(rows.verdict.tobytes())]


def _written(setup: Setup, start: Position, line: tuple[Move, ...]) -> str | None:
    if setup.keep != "solutions":
        return None
    from freecell.formats import write_moves
    from freecell.formats.moves.reader import SNX

    # The short notations cannot take a card back from the foundations.
    notation = "json" if setup.rules.take_back else SNX
    return " ".join(write_moves(start, line, notation).split())

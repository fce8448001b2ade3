"""What `sweep` and `study` share: their flags, their progress line, and how they stop."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from freecell.cli import exits
from freecell.cli.options import (
    Command,
    Decorator,
    mode_options,
    strategy_option,
    sweep_budget_options,
)
from freecell.cli.output import print_note
from freecell.cli.progress import StatusLine
from freecell.game import NUMBERINGS
from freecell.solver import Budget
from freecell.study.run.loop import SweepProgress

TERMINATED = 128 + signal.SIGTERM

_FLAGS = (
    strategy_option,
    mode_options,
    sweep_budget_options,
    click.option(
        "--workers", type=int, metavar="N", help="Searches at once.  [default: one for each core]"
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address."),
    click.option(
        "--out", metavar="DIR", help="Keep a row for each deal here, or resume what is here."
    ),
    click.option("--solutions", is_flag=True, help="With --out, keep each solution too."),
    click.option(
        "--counts-only", is_flag=True, help="With --out, keep only counts and the deals not won."
    ),
)


def sweep_options(command: Command) -> Command:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def numbering_option(default: str) -> Decorator:
    return click.option(
        "--numbering",
        type=click.Choice(list(NUMBERINGS), case_sensitive=False),
        metavar="NAME",
        help=f"microsoft, pysol, or seeded for our own shuffle.  [default: {default}]",
    )


def search_arguments(mode: str | None, budget: Budget) -> dict[str, Any]:
    limits = {"max_states": budget.max_states, "time": budget.time, "memory": budget.memory}
    return {"mode": mode or "fast", **limits}


class _TerminatedError(BaseException):
    pass


@contextmanager
def stoppable(out: str | None) -> Iterator[StatusLine]:
    """A progress line for work that Ctrl-C or SIGTERM may end, saying afterwards how to go on."""

    def terminate(*_: object) -> None:
        raise _TerminatedError

    before = signal.signal(signal.SIGTERM, terminate)
    try:
        with StatusLine() as status:
            yield status
    except (KeyboardInterrupt, _TerminatedError) as stop:
        advice = "The same command resumes." if out else "With --out DIR, it could be resumed."
        print_note(f"Stopped. {advice}")
        code = exits.INTERRUPTED if isinstance(stop, KeyboardInterrupt) else TERMINATED
        raise click.exceptions.Exit(code) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def step_progress(status: StatusLine) -> Callable[[str, SweepProgress], None]:
    return lambda step, progress: status.show(f"{step}: {progress_text(progress)}")


def progress_text(progress: SweepProgress) -> str:
    done, total, retrying, workers, rate, seconds_left = progress
    parts = [f"{done:,} of {total:,} ({100 * done // total}%)"]
    if not workers:
        return f"{parts[0]}, waiting for a worker"
    if seconds_left is not None:
        parts.append(f"{rate:,.{0 if rate >= 10 else 2}f} deals/s")
        # The last hard deals take no time that the others foretell.
        if done + retrying < total:
            parts.append(f"{_duration(seconds_left)} left")
    if retrying:
        parts.append(f"{retrying:,} in later passes")
    return ", ".join(parts)


def _duration(seconds: float) -> str:
    for unit, size in (("days", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{max(seconds, 1):.0f} s"

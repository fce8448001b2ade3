"""Runs a search on each of several boards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TypeVar

from freecell.cli import exits
from freecell.cli.app import report_failure
from freecell.cli.boards import BoardReader
from freecell.cli.output import print_assumptions
from freecell.cli.progress import StatusLine, interruption
from freecell.game import FreeCellError, Position, Rules
from freecell.solver import Budget

Answer = TypeVar("Answer")


def for_each_board(
    names: Sequence[str],
    boards: BoardReader,
    budget: Budget,
    search: Callable[..., Answer],
    report: Callable[[Answer], int],
    *,
    as_json: bool,
) -> int:
    """`report` prints an answer and gives its exit code. A board that fails stops no other."""
    Rules(**boards.rule_flags)  # bad flags are one error, not one for each board
    if names.count("-") > 1:
        raise FreeCellError("standard input (-) can give only one board")
    codes = []
    for index, name in enumerate(names):
        try:
            answer, interrupted = _search(position := boards.read(name), budget, search)
            if index and not as_json:
                print()
            codes.append(report(answer))
            print_assumptions(position.notes)
        except OSError:
            raise
        except Exception as error:
            codes.append(report_failure(error))
        else:
            if interrupted:
                return exits.INTERRUPTED
    return exits.gravest(codes)


def _search(
    position: Position, budget: Budget, search: Callable[..., Answer]
) -> tuple[Answer, bool]:
    with interruption() as cancel, StatusLine() as status:
        answer = search(position, **asdict(budget), progress=status.show_search, cancel=cancel)
    return answer, cancel.is_set()

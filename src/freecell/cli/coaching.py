"""What the coach's commands share: an option, and the printing of answers and moves."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import click

from freecell.analysis.asking import AUTOMATIC
from freecell.cli import exits
from freecell.cli.boards import BoardReader
from freecell.cli.each_board import for_each_board
from freecell.cli.output import print_json
from freecell.game import Move, Position, describe_move
from freecell.solver import Budget

automatic_option = click.option(
    "--automatic",
    type=click.Choice(list(AUTOMATIC), case_sensitive=False),
    default="none",
    help="Which cards your game sends home by itself, so that no advice is spoilt by them.",
)


def advise(
    board: str,
    boards: BoardReader,
    budget: Budget,
    search: Callable[..., Any],
    lines: Callable[[Any, Budget], Iterable[str]],
    *,
    as_json: bool,
) -> int:
    """Prints the search's answer as JSON or in `lines`, and exits by its verdict."""

    def report(answer: Any) -> int:
        if as_json:
            print_json(answer.to_json())
        else:
            print(*lines(answer, budget), sep="\n")
        return exits.FOR_VERDICT[answer.verdict]

    return for_each_board([board], boards, budget, search, report, as_json=as_json)


def numbered_moves(position: Position, moves: Iterable[Move]) -> Iterator[str]:
    for number, move in enumerate(moves, 1):
        yield f"{number:>3}. {describe_move(position, move)}"
        position = position.play(move)

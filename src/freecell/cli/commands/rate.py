"""`freecell rate`."""

from collections.abc import Iterator

import click

from freecell.analysis.ratings import Rating, rate
from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.each_board import for_each_board
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import print_json
from freecell.cli.verdicts import shortfall
from freecell.game import describe_game, describe_start
from freecell.game.errors import counted
from freecell.game.rules import CELL_COUNTS
from freecell.solver import Budget

_WINNABLE = {"solved": "yes", "unsolvable": "no", "undecided": "undecided"}


@click.command(epilog=BOARD_HELP)
@click.argument("names", metavar="BOARD...", nargs=-1, required=True)
@board_options
@budget_options
@json_option
def command(names: tuple[str, ...], boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """Say how hard a board is, and the fewest cells that win it.

    Difficulty runs from 1 to 10. It comes from how often a simulated person wins, and the cells
    needed.
    """

    def report(rating: Rating) -> int:
        if as_json:
            print_json(rating.to_json())
        else:
            print(*_lines(rating, budget), sep="\n")
        return exits.UNDECIDED if rating.ran_out else exits.OK

    return for_each_board(names, boards, budget, rate, report, as_json=as_json)


def _lines(rating: Rating, budget: Budget) -> Iterator[str]:
    yield describe_start(rating.start)
    yield f"Winnable:      {_WINNABLE[rating.verdict]}, {describe_game(rating.start)}"
    reserve = rating.start.rules.reserve
    counting = f", counting the reserve of {reserve}" if reserve else ""
    yield f"Fewest cells:  {_cells(*rating.fewest_cells_bounds)}{counting}"
    if rating.length is not None:
        yield f"Solution:      {counted(rating.length, 'move')}"
    yield f"Search effort: {counted(rating.states, 'state')}"
    if rating.difficulty is not None:
        yield (
            f"Difficulty:    {rating.difficulty} of 10, {rating.level} "
            f"(harder than {rating.percentile}% of winnable deals)"
        )
    elif rating.length is not None and rating.ran_out != "cancelled":
        yield "Difficulty:    unknown, since too few deals can be won under these rules"
    if rating.ran_out:
        yield shortfall(rating.ran_out, budget)


def _cells(least: int, most: int | None) -> str:
    if least == most:
        return str(least)
    if least not in CELL_COUNTS:
        return f"more than {CELL_COUNTS[-1]}"
    return f"at least {least}" if most is None else f"from {least} to {most}"

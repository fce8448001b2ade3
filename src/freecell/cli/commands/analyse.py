"""`freecell analyse`."""

from collections.abc import Iterator

import click

from freecell.analysis.move_tables import Analysis, analyse
from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.each_board import for_each_board
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import print_json, print_position
from freecell.cli.verdicts import shortfall
from freecell.game import describe_move
from freecell.solver import Budget
from freecell.solver.tables import table_of

_WORDS = {"solved": "wins", "unsolvable": "loses", "undecided": "not known"}


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@board_options
@budget_options
@json_option
def command(board: str, boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """List every legal move, best first.

    Each has its verdict, the length of the best win found that starts with it, and the fewest
    cells that win after it. A larger --max-states proves more of those.
    """

    def report(answer: Analysis) -> int:
        if as_json:
            print_json(answer.to_json())
        else:
            print_position(answer.start)
            print("", *_lines(answer, budget), sep="\n")
        return exits.FOR_VERDICT[answer.verdict]

    return for_each_board([board], boards, budget, analyse, report, as_json=as_json)


def _lines(answer: Analysis, budget: Budget) -> Iterator[str]:
    """Moves that differ only in which cell or empty column they take are shown once."""
    yield "Verdict    Length  Cells  Move" if answer.moves else "There is no legal move."
    seen = set()
    for move, verdict, length, cells in answer.moves:
        if (table := table_of(answer.start.play(move))) not in seen:
            seen.add(table)
            figures = f"{length or '-':>6}  {'?' if cells is None else cells:>5}"
            yield f"{_WORDS[verdict]:9}  {figures}  {describe_move(answer.start, move)}"
    if answer.ran_out:
        yield shortfall(answer.ran_out, budget)

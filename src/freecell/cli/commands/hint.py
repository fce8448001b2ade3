"""`freecell hint`."""

import click

from freecell.analysis.hints import Hint, hint
from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.each_board import for_each_board
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import print_json
from freecell.cli.verdicts import shortfall
from freecell.game import describe_move
from freecell.solver import Budget


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@board_options
@budget_options
@json_option
def command(board: str, boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """Give a winning next move, and what it gains.

    Following hints one at a time wins, and never loops.
    """

    def report(answer: Hint) -> int:
        if as_json:
            print_json(answer.to_json())
        else:
            print(_words(answer, budget))
        return exits.FOR_VERDICT[answer.verdict]

    return for_each_board([board], boards, budget, hint, report, as_json=as_json)


def _words(answer: Hint, budget: Budget) -> str:
    if answer.move:
        words = describe_move(answer.start, answer.move)
        return f"{words}\n{answer.reason}." if answer.reason else words
    if answer.verdict == "solved":
        return "The game is already won."
    if answer.verdict == "unsolvable":
        return "No move wins: an exhaustive search proved this position lost."
    return f"Undecided: no hint was found.\n{shortfall(answer.ran_out, budget)}"

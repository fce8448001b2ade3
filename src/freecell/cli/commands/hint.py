"""`freecell hint`."""

from collections.abc import Iterator
from functools import partial

import click

from freecell.analysis.hints import Hint, hint
from freecell.analysis.losses import reason_for_loss
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.coaching import advise, automatic_option, numbered_moves
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.verdicts import shortfall
from freecell.game import describe_game, describe_move
from freecell.solver import Budget

_WARNINGS_SHOWN = 3


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@automatic_option
@board_options
@budget_options
@json_option
def command(board: str, automatic: str, boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """Give a winning next move, the plan that it begins, and the tempting moves that lose.

    Following hints one at a time wins, and never loops.
    """
    search = partial(hint, automatic=automatic)
    return advise(board, boards, budget, search, _lines, as_json=as_json)


def _lines(answer: Hint, budget: Budget) -> Iterator[str]:
    start, game = answer.start, describe_game(answer.start)
    if answer.move:
        yield f"{describe_move(start, answer.move)}\n{answer.reason}."
        if len(answer.plan) > 1:
            yield "The plan:"
            yield from numbered_moves(start, answer.plan)
        yield from (f"Take care: {warning.reason}" for warning in answer.warnings[:_WARNINGS_SHOWN])
        if len(answer.warnings) > _WARNINGS_SHOWN:
            yield "Other tempting moves lose too: `freecell analyse` lists them all."
        if start.taken_home:
            yield f"This is {game}."
    elif answer.verdict == "solved":
        yield "The game is already won."
    elif answer.verdict == "unsolvable":
        yield f"No move wins: an exhaustive search proved this position lost {game}."
        yield reason_for_loss(start, budget)
    else:
        yield f"Undecided: no hint was found {game}.\n{shortfall(answer.ran_out, budget)}"

"""`freecell explain`."""

from collections.abc import Iterator
from functools import partial

import click

from freecell.analysis.hints import Explanation, explain
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.coaching import advise, automatic_option, numbered_moves
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import board_text
from freecell.cli.verdicts import shortfall
from freecell.game import describe_game, describe_start
from freecell.solver import Budget


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@automatic_option
@board_options
@budget_options
@json_option
def command(board: str, automatic: str, boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """Say why a position is lost, or give the plan that wins it.

    Exits 0 if it can be won, 1 if it is lost and 3 if that is undecided.
    """
    search = partial(explain, automatic=automatic)
    return advise(board, boards, budget, search, _lines, as_json=as_json)


def _lines(answer: Explanation, budget: Budget) -> Iterator[str]:
    start, game = answer.start, describe_game(answer.start)
    yield f"{describe_start(start)}\n{board_text(start)}\n"
    if answer.verdict == "undecided":
        yield f"Undecided: no win was found, and no proof that there is none, {game}."
        yield shortfall(answer.ran_out, budget)
    elif answer.verdict == "solved":
        yield f"Winnable {game}.\n{answer.reason}"
        yield from numbered_moves(start, answer.plan)
    else:
        yield f"Lost {game}.\n{answer.reason}"
        if answer.trapped:
            yield f"\nThese cards can never move: {' '.join(answer.trapped)}"
        if answer.furthest:
            yield "\nThis line gets as far as any that was found:"
            yield from numbered_moves(start, answer.furthest)
            yield f"\n{board_text(start.play_all(answer.furthest))}"

"""`freecell analyse`."""

from collections.abc import Iterator
from functools import partial

import click

from freecell.analysis.move_tables import OUTCOMES, Analysis, analyse, distinct
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.coaching import advise, automatic_option
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import board_text
from freecell.cli.verdicts import shortfall
from freecell.game import describe_game, describe_move, describe_start
from freecell.solver import Budget

_VERDICTS = {"solved": "Winnable", "unsolvable": "Lost", "undecided": "Undecided"}


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@automatic_option
@board_options
@budget_options
@json_option
def command(board: str, automatic: str, boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """List every legal move, best first.

    A winning move has the length of the best win found that starts with it, and the fewest cells
    that win after it. A larger --max-states proves more of those. A losing move has its reason.
    """
    search = partial(analyse, automatic=automatic)
    return advise(board, boards, budget, search, _lines, as_json=as_json)


def _lines(answer: Analysis, budget: Budget) -> Iterator[str]:
    """Moves that differ only in which cell or empty column they take are shown once."""
    yield f"{describe_start(answer.start)}\n{board_text(answer.start)}\n"
    yield f"{_VERDICTS[answer.verdict]} {describe_game(answer.start)}."
    if not answer.moves:
        yield "There is no move left."
        return
    has_cells = answer.start.rules.cells > answer.start.rules.reserve
    yield f"\nVerdict    Length{'  Cells' if has_cells else ''}  Move"
    for option in distinct(answer):
        row = f"{OUTCOMES[option.verdict]:9}  {option.length or '-':>6}"
        if has_cells:
            unproved = "?" if option.length else "-"
            row += f"  {unproved if option.fewest_cells is None else option.fewest_cells:>5}"
        words = describe_move(answer.start, option.move)
        yield f"{row}  {words} (the hint)" if option.hinted else f"{row}  {words}"
        if option.loss:
            yield f"{'':{len(row)}}    {option.loss.reason}"
    yield "\nLength: the moves in the best win found that starts with this one."
    if has_cells:
        yield "Cells:  the fewest cells with which the game can then be won (?: not proved)."
    if answer.ran_out:
        yield shortfall(answer.ran_out, budget)

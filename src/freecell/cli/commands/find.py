"""`freecell find`."""

import click

from freecell.analysis.numbers import find
from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.options import board_options, json_option
from freecell.cli.output import print_assumptions, print_json
from freecell.game import NUMBERINGS


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@board_options
@json_option
def command(board: str, boards: BoardReader, as_json: bool) -> int:
    """Find the deal number of a starting layout.

    Exits 1 if it has none.
    """
    position = boards.read(board)
    number = find(position)
    if as_json:
        numbering = "microsoft" if number else None
        print_json({**position.to_json(), "deal": number, "numbering": numbering})
    elif number:
        print(f"This is deal {number}.")
    else:
        print(f"No deal from 1 to {NUMBERINGS['microsoft'][-1]:,} has this layout.")
    print_assumptions(position.notes)
    return exits.OK if number else exits.NO

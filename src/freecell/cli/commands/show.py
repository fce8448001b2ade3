"""`freecell show`."""

import click

from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.options import board_options, json_option
from freecell.cli.output import print_assumptions, print_note, print_position
from freecell.formats import BOARD_FORMATS, write_board
from freecell.formats.boards.writer import WITHOUT_RULES
from freecell.game import FreeCellError, Rules
from freecell.game.errors import listed


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@click.option(
    "--format",
    "board_format",
    type=click.Choice(BOARD_FORMATS, case_sensitive=False),
    metavar="NAME",
    help=f"Convert the board to {listed(BOARD_FORMATS, 'or')}.",
)
@board_options
@json_option
def command(board: str, board_format: str | None, boards: BoardReader, as_json: bool) -> None:
    """Show how a board was read, or convert it."""
    if as_json and board_format not in (None, "json"):
        raise FreeCellError(f"choose one of --json and --format {board_format}")
    position = boards.read(board)
    if board_format:
        print(write_board(position, board_format), end="")
        if board_format in WITHOUT_RULES and position.rules != Rules():
            print_note(f"note: this format cannot name the rules, which are {position.rules}.")
    else:
        print_position(position, as_json=as_json)
    print_assumptions(position.notes)

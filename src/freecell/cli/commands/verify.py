"""`freecell verify`."""

import click

from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader, read_input
from freecell.cli.moves import check_sources, naming_source, notation_option
from freecell.cli.options import board_options, json_option
from freecell.cli.output import board_text, harmless, print_assumptions, print_json
from freecell.formats import Verification, verify
from freecell.game import DECK, describe_start
from freecell.game.errors import counted
from freecell.game.position import with_notes


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@click.argument("moves")
@notation_option()
@board_options
@json_option
def command(
    board: str, moves: str, notation: str | None, boards: BoardReader, as_json: bool
) -> int:
    """Replay a solution and check every move.

    MOVES is a file, or - for standard input. Exits 0 for a win, and 1 for an illegal or
    unfinished line.
    """
    check_sources(board, moves)
    start = boards.read(board)
    with naming_source(moves):
        result = verify(start, read_input(moves), notation=notation)
    start = with_notes(start, result.notes)
    if as_json:
        print_json(start.to_json() | result.to_json())
    else:
        print(describe_start(start), _report(result), sep="\n")
    print_assumptions(start.notes)
    return exits.OK if result else exits.NO


def _report(result: Verification) -> str:
    notation = f"Notation: {result.notation}"
    played = counted(len(result.steps), "move")
    if implied := len(result.moves) - len(result.steps):
        played += f" and {counted(implied, 'automatic move')}"
    if result:
        return f"{notation}\nWon after {played}."
    if result.error:
        verdict = f"{harmless(result.error[0].upper() + result.error[1:])}."
        heading = "The position before that move:"
    else:
        left = counted(len(DECK) - sum(result.position.foundations), "card")
        verdict = f"Unfinished: legal so far, with {left} left after {played}."
        heading = "The position at the end:"
    return "\n".join([notation, verdict, "", heading, board_text(result.position)])

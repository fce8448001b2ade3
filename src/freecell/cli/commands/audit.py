"""`freecell audit`."""

import click

from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.each_board import for_each_board
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import print_json
from freecell.cli.verdicts import effort, shortfall
from freecell.game import describe_game, describe_start
from freecell.solver import Budget, Result
from freecell.solver.auditing import audit

_SENTENCES = {
    "unsolvable": "Unsolvable {game}: the auditor proved that there is no win ({cost}).",
    "solved": "Solved {game}: the auditor found a win ({cost}). For its moves, use solve.",
    "undecided": "Undecided {game}: the auditor did not finish ({cost}).",
}


@click.command(epilog=BOARD_HELP)
@click.argument("names", metavar="BOARD...", nargs=-1, required=True)
@board_options
@budget_options
@json_option
def command(names: tuple[str, ...], boards: BoardReader, budget: Budget, as_json: bool) -> int:
    """Check a loss with a second, plain prover.

    The auditor shares no code with the solver. Exits 1 if it proves the loss, 0 if the game can
    be won, 3 if it does not finish, and 4 if the solver contradicts it.
    """

    def report(result: Result) -> int:
        if as_json:
            print_json(result.to_json())
        else:
            cost = effort(result.states, result.seconds)
            print(describe_start(result.start))
            print(_SENTENCES[result.verdict].format(game=describe_game(result.start), cost=cost))
            if result.ran_out:
                print(shortfall(result.ran_out, budget))
        return exits.FOR_VERDICT[result.verdict]

    return for_each_board(names, boards, budget, audit, report, as_json=as_json)

"""`freecell puzzle`."""

import click

from freecell.analysis.puzzles import each_puzzle
from freecell.cli.boards import parse_number
from freecell.cli.options import json_option, rule_options
from freecell.cli.output import board_text, print_json
from freecell.game import Rules, describe_move


@click.command()
@click.option("--count", "-n", default=1, metavar="N", help="How many puzzles.  [default: 1]")
@click.option("--seed", metavar="N", help="The same seed gives the same puzzles.")
@rule_options
@json_option
def command(count: int, seed: str | None, rules: Rules, as_json: bool) -> None:
    """Set positions in which just one move keeps the game.

    The answers follow the last puzzle.
    """
    answers = []
    number = None if seed is None else parse_number(seed, "seeded")
    for index, puzzle in enumerate(each_puzzle(count, rules, number), 1):
        if as_json:
            print_json(puzzle.to_json())
            continue
        moves = len(puzzle.wrong_moves) + 1
        print(f"Puzzle {index} ({rules}, {puzzle.level}): which of {moves} moves keeps the game?")
        print(board_text(puzzle.start), end="\n\n", flush=True)
        answers.append(f"Answer {index}: {describe_move(puzzle.start, puzzle.winning_move)}\n")
    print(*answers, sep="", end="")

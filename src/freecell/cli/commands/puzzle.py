"""`freecell puzzle`."""

import secrets
from collections.abc import Iterator

import click

from freecell.analysis.puzzles import Puzzle, each_puzzle
from freecell.cli.boards import parse_number
from freecell.cli.coaching import numbered_moves
from freecell.cli.options import json_option, rule_options
from freecell.cli.output import board_text, print_json
from freecell.game import Rules, describe_move

_SHORT_SEEDS = 10**9  # few enough digits to type again


@click.command()
@click.option("--count", "-n", default=1, metavar="N", help="How many puzzles.  [default: 1]")
@click.option("--seed", metavar="N", help="The same seed gives the same puzzles.")
@click.option("--answers", is_flag=True, help="Give each answer, and why the other moves lose.")
@rule_options
@json_option
def command(count: int, seed: str | None, answers: bool, rules: Rules, as_json: bool) -> None:
    """Set positions in which just one move keeps the game.

    The answers are held back until you run it again with the same --seed and --answers.
    """
    number = secrets.randbelow(_SHORT_SEEDS) if seed is None else parse_number(seed, "seeded")
    for index, puzzle in enumerate(each_puzzle(count, rules, number), 1):
        if as_json:
            print_json(puzzle.to_json())
            continue
        moves = len(puzzle.wrong_moves) + 1
        print(f"Puzzle {index} ({rules}, {puzzle.level}): which of {moves} moves keeps the game?")
        print(board_text(puzzle.start), end="\n\n", flush=True)
        if answers:
            print(*_answer(index, puzzle), sep="\n", end="\n\n")
    if not as_json and not answers:
        flags = "--answers" if seed else f"--seed {number} --answers"
        print(f"For the answers, run the same command with {flags}")


def _answer(index: int, puzzle: Puzzle) -> Iterator[str]:
    yield f"Answer {index}: {describe_move(puzzle.start, puzzle.winning_move)}"
    yield f"{puzzle.reason}:"
    yield from numbered_moves(puzzle.start, puzzle.plan)
    yield "The other moves lose:"
    for wrong in puzzle.wrong_moves:
        yield f"  {describe_move(puzzle.start, wrong.move)}\n    {wrong.reason}."

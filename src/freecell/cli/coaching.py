"""What the coach's commands share: an option, and lines of moves in words."""

from collections.abc import Iterable, Iterator

import click

from freecell.analysis.asking import AUTOMATIC
from freecell.game import Move, Position, describe_move

automatic_option = click.option(
    "--automatic",
    type=click.Choice(list(AUTOMATIC), case_sensitive=False),
    default="none",
    help="Which cards your game sends home by itself, so that no advice is spoilt by them.",
)


def numbered_moves(position: Position, moves: Iterable[Move]) -> Iterator[str]:
    for number, move in enumerate(moves, 1):
        yield f"{number:>3}. {describe_move(position, move)}"
        position = position.play(move)

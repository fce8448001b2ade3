"""What the commands that take a BOARD and its MOVES share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import click

from freecell.cli.boards import source_name
from freecell.cli.options import Decorator
from freecell.formats import NOTATIONS, NotationError
from freecell.game import FreeCellError
from freecell.game.errors import listed


def notation_option(default: str = "whichever fits") -> Decorator:
    """The command gets None if the flag is not given; `default` tells the user what that means."""
    return click.option(
        "--notation",
        type=click.Choice(NOTATIONS, case_sensitive=False),
        metavar="NAME",
        help=f"{listed(NOTATIONS, 'or')}.  [default: {default}]",
    )


def check_sources(board: str, moves: str) -> None:
    if board == moves == "-":
        raise FreeCellError("only one of BOARD and MOVES can come from standard input")


@contextmanager
def naming_source(name: str) -> Iterator[None]:
    """Makes an error in the text of MOVES say which file it is in."""
    try:
        yield
    except NotationError as error:
        raise FreeCellError(f"{source_name(name)}: {error}") from None

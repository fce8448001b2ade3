"""`freecell review`."""

from collections.abc import Iterator
from typing import Any

import click

from freecell.analysis.reviews import Review, review
from freecell.cli import exits
from freecell.cli.annotating import report_lines
from freecell.cli.boards import BOARD_HELP, BoardReader, read_input
from freecell.cli.coaching import automatic_option
from freecell.cli.each_board import for_each_board
from freecell.cli.moves import check_sources, naming_source, notation_option
from freecell.cli.options import board_options, budget_options, json_option
from freecell.cli.output import board_text, print_assumptions, print_json
from freecell.cli.verdicts import shortfall
from freecell.game import Move, Position, describe_game, describe_move, describe_start
from freecell.game.errors import counted
from freecell.solver import Budget

_EXITS = {
    "winnable": exits.OK,
    "lost": exits.NO,
    "lost_from_start": exits.NO,
    "undecided": exits.UNDECIDED,
}


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@click.argument("moves", required=False)
@notation_option()
@click.option("--annotate", is_flag=True, help="Grade every move, and chart the game.")
@automatic_option
@board_options
@budget_options
@json_option
def command(
    board: str,
    moves: str | None,
    notation: str | None,
    annotate: bool,
    automatic: str,
    boards: BoardReader,
    budget: Budget,
    as_json: bool,
) -> int:
    """Find the move that lost a game.

    BOARD is where the game started. MOVES is a file of the moves played, or - for standard
    input. Exits 0 if the game can still be won, 1 if it is lost and 3 if that is undecided.

    A saved game of KPat's or PySolFC's holds its own moves, so it needs no MOVES.
    """
    text: bytes | tuple[Move, ...]
    if moves is None:
        boards, text = boards.at_start_of_save(board)
    else:
        check_sources(board, moves)
        text = read_input(moves)

    def search(start: Position, **settings: Any) -> Review:
        with naming_source(moves or board):
            return review(
                start, text, notation=notation, annotate=annotate, automatic=automatic, **settings
            )

    def report(answer: Review) -> int:
        if as_json:
            print_json(answer.to_json())
        else:
            print(describe_start(answer.start), *_lines(answer, budget), sep="\n")
        print_assumptions(answer.notes)
        return _EXITS[answer.outcome]

    return for_each_board([board], boards, budget, search, report, as_json=as_json)


def _lines(answer: Review, budget: Budget) -> Iterator[str]:
    game = describe_game(answer.start)
    notation = f" Notation: {answer.notation}" if answer.notation else ""
    yield f"Read {counted(len(answer.steps), 'move')}.{notation}"
    if answer.annotations is not None:
        yield from report_lines(answer)
    if answer.outcome == "lost_from_start":
        yield f"This game could not be won from the start {game}, so no move lost it."
        yield f"{answer.reason}"
    elif answer.position is None or answer.outcome == "undecided":
        yield from _what_is_known(answer)
        yield shortfall(answer.ran_out, budget)
    elif answer.played_move:
        played = describe_move(answer.position, answer.played_move)
        yield f"Move {answer.losing_move} lost the game {game}. This was the position before it:"
        yield f"\n{board_text(answer.position)}\n"
        yield f"Played:  {played}"
        if answer.by_automatic:
            sent = " ".join(move.card for move in answer.steps[answer.last_winnable or 0][1:])
            yield f"         That move was sound, but not the automatic ones after it: {sent}"
        yield f"Why:     {answer.reason}"
        if answer.better_line:
            yield f"Instead: {_opening(answer.position, answer.better_line)}"
    elif answer.position.is_won():
        yield f"These moves win the game {game}."
    else:
        yield f"No move has lost the game: it can still be won {game}."
        yield f"Next: {_opening(answer.position, answer.winning_line)}"


def _what_is_known(answer: Review) -> Iterator[str]:
    def when(moves: int) -> str:
        return f"after move {moves}" if moves else "at the start"

    if answer.first_lost is None:
        yield "Undecided: it is not known whether the game can still be won."
    else:
        yield f"Undecided: the game is lost {when(answer.first_lost)}, but may have been sooner."
    if answer.last_winnable is not None:
        yield f"It could still be won {when(answer.last_winnable)}."


def _opening(position: Position, line: tuple[Move, ...]) -> str:
    """The line up to its first real choice, since an automatic move alone teaches nothing."""
    words = []
    for move in line:
        words.append(describe_move(position, move))
        position = position.play(move)
        if not move.auto:
            return "\n    then ".join(words)
    return words[0]

"""`freecell solve`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.each_board import for_each_board
from freecell.cli.moves import notation_option
from freecell.cli.options import (
    board_options,
    budget_options,
    json_option,
    mode_options,
    strategy_option,
)
from freecell.cli.output import board_text, print_json, print_note, print_position
from freecell.cli.verdicts import shortfall, summary
from freecell.formats import replay_html, write_moves
from freecell.game import FreeCellError, Move, Position, describe_move, describe_start, single_moves
from freecell.game.errors import listed
from freecell.game.following import AUTOMATIC, as_in_app
from freecell.solver import Budget, Result, check_settings, solve
from freecell.solver.solving import default_automatic, solve_and_polish


@click.command(epilog=BOARD_HELP)
@click.argument("names", metavar="BOARD...", nargs=-1, required=True)
@mode_options
@strategy_option
@click.option(
    "--automatic",
    type=click.Choice(AUTOMATIC, case_sensitive=False),
    help="Which cards your app sends home by itself.  [default: safe]",
)
@click.option("--own-moves", is_flag=True, help="List only the moves that you make yourself.")
@click.option("--steps", is_flag=True, help="Show the board after each move.")
@notation_option("words")
@click.option("--single-cards", is_flag=True, help="Spell out each run move, a card at a time.")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write a replay that opens in any browser.",
)
@board_options
@budget_options
@json_option
def command(
    names: tuple[str, ...],
    mode: str | None,
    strategy: str,
    automatic: str | None,
    own_moves: bool,
    steps: bool,
    notation: str | None,
    single_cards: bool,
    html: Path | None,
    boards: BoardReader,
    budget: Budget,
    as_json: bool,
) -> int:
    """Find a win, or prove that there is none.

    One board gets a short solution, unless you choose a mode; several boards, or --json, get the
    first found. With --short and a budget, shortening goes on until that is spent.

    Exits 0 for solved, 1 for unsolvable and 3 for undecided.
    """
    check_settings(mode or "fast", strategy)
    other = None if notation == "words" else notation
    clashes = notation if as_json else other  # steps are in words
    _check_output({"--json": as_json, "--steps": steps, "--notation": clashes is not None})
    _check_output({"--json": as_json, "--own-moves": own_moves, "--notation": other is not None})
    if automatic == "none" and notation == "standard":
        raise FreeCellError(
            "standard notation leaves out Microsoft's automatic moves, so it does not go with "
            "--automatic none: choose --notation fc-solve-snx"
        )
    if html:
        _check_replay_path(html, names)
    automatic = automatic or default_automatic(strategy)
    search: Callable[..., Result] = partial(solve, mode=mode or "fast", strategy=strategy)
    if mode is None and strategy == "kernel" and len(names) == 1 and not as_json:
        search = solve_and_polish
    search = partial(search, automatic=automatic)

    def report(found: Result) -> int:
        result = _in_single_cards(found, automatic) if single_cards else found
        words = summary(found, budget, strategy, mode or "fast")
        if len(result.moves) > len(found.moves):
            words += f"\nA card at a time, that is {len(result.moves)} moves."
        if as_json:
            print_json(result.to_json())
            if result.verdict == "undecided":
                advice = shortfall(result.ran_out, budget, strategy, mode or "fast")
                print_note(f"{describe_start(result.start)} is undecided. {advice}")
        elif other is None:
            _print_in_words(result, steps, own_moves)
            print(words, flush=True)
            if result.verdict == "unsolvable" and len(names) == 1:
                from freecell.analysis.losses import reason_for_loss

                print(reason_for_loss(result.start, budget), flush=True)
        else:
            if result.verdict == "solved":
                text = write_moves(result.start, result.moves, other, single_cards=single_cards)
                print(text, end="", flush=True)
            print_note(f"{describe_start(result.start)}: {words}")
        if html:
            _write_replay(html, result)
        return exits.FOR_VERDICT[result.verdict]

    return for_each_board(names, boards, budget, search, report, as_json=as_json)


def _check_output(flags: dict[str, bool]) -> None:
    chosen = [flag for flag, given in flags.items() if given]
    if len(chosen) > 1:
        raise FreeCellError(f"choose one of {listed(chosen)}")


def _check_replay_path(path: Path, names: tuple[str, ...]) -> None:
    if len(names) > 1:
        raise FreeCellError("--html writes one replay, so it takes one board")
    if path.is_dir():
        raise FreeCellError("--html needs the name of a file")
    if not path.parent.is_dir():
        raise FreeCellError(f"cannot write {path}: there is no folder {path.parent}")
    if path.exists() and Path(names[0]).exists() and path.samefile(names[0]):
        raise FreeCellError(f"--html would overwrite the board in {path}")


def _in_single_cards(result: Result, automatic: str) -> Result:
    position = result.start
    moves: list[Move] = []
    for move in result.moves:
        moves += single_moves(position, move)
        position = position.play(move)
    line = as_in_app(result.start, moves, automatic)  # the app acts between a run's cards too
    return replace(result, moves=line, optimal=result.optimal and len(line) == len(result.moves))


def _print_in_words(result: Result, steps: bool, own_moves: bool) -> None:
    position = result.start
    print_position(position)
    print()
    listed_moves: list[tuple[str, Position]] = []  # each with the position that it leaves
    for move in result.moves:
        words = describe_move(position, move)
        position = position.play(move)
        if not (own_moves and move.auto):
            listed_moves.append((words, position))
        elif listed_moves:
            listed_moves[-1] = listed_moves[-1][0], position
    width = len(str(len(listed_moves)))
    for number, (words, after) in enumerate(listed_moves, 1):
        print(f"{number:>{width}}. {words}")
        if steps:
            print(f"\n{board_text(after)}\n")
    if listed_moves and not steps:
        print()


def _write_replay(path: Path, result: Result) -> None:
    if result.verdict == "solved":
        path.write_text(replay_html(result.start, result.moves), encoding="utf-8")
        print_note(f"Wrote the replay to {path}.")
    else:
        print_note(f"There is no solution to replay, so {path} was not written.")

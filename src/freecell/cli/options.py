"""Flags that several commands share. Each decorator hands its command one ready value.

@click.command()
@click.argument("board")
@board_options
@budget_options
@json_option
def command(board: str, boards: BoardReader, budget: Budget, as_json: bool) -> int: ...
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import click

from freecell.cli import quantities
from freecell.cli.boards import BoardReader
from freecell.cli.games import chosen_game
from freecell.game import GAMES, Rules
from freecell.game.errors import listed
from freecell.game.rules import CHOICES
from freecell.solver import MODES, STRATEGIES, Budget, SearchError

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def _bundle(name: str, make: Callable[..., object], flags: Mapping[str, Decorator]) -> Decorator:
    """Adds `flags` to a command, which receives `make(**the flags given)` as `name`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def bundled(**values: object) -> object:
            own = {flag: values.pop(flag) for flag in flags}
            given = {flag: v for flag, v in own.items() if _is_given(flag, v)}
            return command(**values, **{name: make(**given)})

        result: Command = bundled
        for option in reversed(list(flags.values())):
            result = option(result)
        return result

    return decorate


def _is_given(flag: str, value: object) -> bool:
    """Only --take-back has a flag for off."""
    return value is not None and (value is not False or flag == "take_back")


def _board_reader(layout: str | None = None, reverse: bool = False, **rules: Any) -> BoardReader:
    return BoardReader(rules, layout, reverse)


def _mode(**given: bool) -> str | None:
    if len(given) > 1:
        raise SearchError(f"choose one of {listed(f'--{mode}' for mode in given)}")
    return next(iter(given), None)


_ABOUT = {
    "build": "The suits that columns build down on",
    "spaces": "What may fill an empty column",
    "supermove": "How long a run may move as one",
}
_RULE_FLAGS: dict[str, Decorator] = {
    "game": click.option(
        "--game",
        callback=lambda _, __, text: None if text is None else chosen_game(text),
        metavar="NAME|FILE",
        help=f"A rules file, or {listed(GAMES, 'or')}.  [default: freecell]",
    ),
    "cells": click.option(
        "--cells", type=int, metavar="0..8", help="Free cells.  [default: the game's own]"
    ),
    "columns": click.option(
        "--columns", type=int, metavar="4..18", help="Columns.  [default: the game's own]"
    ),
    **{
        rule: click.option(
            f"--{rule}",
            type=click.Choice(names, case_sensitive=False),
            metavar="RULE",
            help=f"{_ABOUT[rule]}: {listed(names, 'or')}.  [default: the game's own]",
        )
        for rule, names in CHOICES.items()
    },
    "take_back": click.option(
        "--take-back/--no-take-back",
        default=None,
        help="Let cards come back from the foundations.  [default: the game's own rule]",
    ),
}
_READING_FLAGS: dict[str, Decorator] = {
    "layout": click.option(
        "--layout",
        type=click.Choice(["columns", "rows"], case_sensitive=False),
        help="What each line of a board file is, where it could be either.",
    ),
    "reverse": click.option(
        "--reverse", is_flag=True, help="A board file's columns start with the exposed card."
    ),
}
_BUDGET_FLAGS: dict[str, Decorator] = {
    "max_states": click.option(
        "--max-states",
        type=quantities.count,
        metavar="N",
        help="Give up a search after this many states.  [default: 20M; 100M for --optimal]",
    ),
    "time": click.option(
        "--time",
        type=quantities.seconds,
        metavar="SECONDS",
        help="Give up a search after this long. Given alone, it lifts the limit on states.",
    ),
    "memory": click.option(
        "--memory",
        type=quantities.size,
        metavar="SIZE",
        help="The most memory to search in, such as 512M or 4G.",
    ),
}
_THREADS = click.option(
    "--threads",
    type=int,
    metavar="N",
    help="With 2, a hard deal is searched on two cores. The answer is the same.  [default: 1]",
)
_MODE_HELP = ("Take the first win found.", "Go on shortening the win.", "Prove the win shortest.")
_MODE_FLAGS: dict[str, Decorator] = {
    mode: click.option(f"--{mode}", is_flag=True, help=text)
    for mode, text in zip(MODES, _MODE_HELP, strict=True)
}

rule_options = _bundle("rules", Rules, _RULE_FLAGS)
given_rule_options = _bundle("rule_flags", dict, _RULE_FLAGS)
named_rule_options = _bundle(
    "named_rules", dict, {r: _RULE_FLAGS[r] for r in (*CHOICES, "take_back")}
)
board_options = _bundle("boards", _board_reader, _RULE_FLAGS | _READING_FLAGS)
budget_options = _bundle("budget", Budget, _BUDGET_FLAGS | {"threads": _THREADS})
sweep_budget_options = _bundle("budget", Budget, _BUDGET_FLAGS)
mode_options = _bundle("mode", _mode, _MODE_FLAGS)  # None when no mode was chosen
json_option: Decorator = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON, one object a line."
)
strategy_option: Decorator = click.option(
    "--strategy",
    type=click.Choice(STRATEGIES, case_sensitive=False),
    default="kernel",
    metavar="NAME",
    help="kernel, or in plain Python astar, best-first or brute-force.  [default: kernel]",
)

"""Between the game's objects and the structs of `kernel/freecell.h`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from struct import iter_unpack
from typing import Any

from freecell.game import Move, Position, Rules
from freecell.game.cards import DECK
from freecell.game.dealing import dealt_heights
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.game.rules import CHOICES, DEALINGS
from freecell.solver.kernel.library import ffi, lib

MODES = {"fast": lib.FC_FAST, "short": lib.FC_SHORT, "optimal": lib.FC_OPTIMAL}
NUMBERINGS = {"microsoft": lib.FC_MICROSOFT, "seeded": lib.FC_SEEDED, "pysol": lib.FC_PYSOL}
NO_LIMIT = 2**64 - 1
MOVE_BYTES: int = ffi.sizeof("fc_move")

_PLACES = {**dict(enumerate(COLUMN_NAMES)), **dict(enumerate(CELL_NAMES, lib.FC_CELL))}
_PLACES[lib.FC_HOME] = HOME
_PLACE_CODES = {name: code for code, name in _PLACES.items()}


@lru_cache(64)
def pack_rules(rules: Rules) -> Mapping[str, Any]:
    return {
        "columns": rules.columns,
        "cells": rules.cells,
        **{rule: names.index(getattr(rules, rule)) for rule, names in CHOICES.items()},
        "take_back": rules.take_back,
        "dealt_cells": sum(1 << cell for cell in rules.filled_cells),
        "dealing": DEALINGS.index(rules.dealing),
        "reserve": rules.reserve,
        "heights": [] if rules.heights == "even" else dealt_heights(rules),
    }


def pack_board(position: Position) -> Any:
    fields = {
        "rules": pack_rules(position.rules),
        "home": position.foundations,
        "cell": [card.code if card else lib.FC_NO_CARD for card in position.cells],
        "height": [len(column) for column in position.columns],
        "column": [[card.code for card in column] for column in position.columns],
    }
    return ffi.new("fc_board *", fields)


def unpack_board(board: Any, rules: Rules) -> Position:
    columns = [
        [DECK[code] for code in board.column[i][0 : board.height[i]]] for i in range(rules.columns)
    ]
    cells = [None if code == lib.FC_NO_CARD else DECK[code] for code in board.cell[0 : rules.cells]]
    return Position(columns, cells, list(board.home), rules)


def pack_move(move: Move, *, follows: bool) -> tuple[int, ...]:
    """`follows` says that it belongs to the same turn as the move before."""
    return move.card.code, _PLACE_CODES[move.source], _PLACE_CODES[move.target], move.count, follows


def unpack_moves(pointer: Any, count: int) -> tuple[Move, ...]:
    packed = ffi.buffer(pointer, count * MOVE_BYTES)
    return tuple(map(_move, iter_unpack(f"{MOVE_BYTES}s", packed)))


@cache  # moves are immutable, and there are only so many
def _move(packed: tuple[bytes]) -> Move:
    card, source, target, count, automatic = packed[0]
    return Move(DECK[card], _PLACES[source], _PLACES[target], count, bool(automatic))

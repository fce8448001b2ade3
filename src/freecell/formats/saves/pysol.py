"""PySolFC's saves, which are pickles. They are read as data, so no file can run code."""

import pickletools
from io import BytesIO
from typing import Any

from freecell.formats.errors import BoardError
from freecell.formats.saves.piles import Piles
from freecell.game import Card, Move, Position, Rules

# By PySolFC's number for it: the game, and the order in which it makes its piles.
_USUAL = ("talon", "homes", "columns", "cells")
_GAMES = {
    8: (Rules(), _USUAL),
    5: (Rules("relaxed-freecell"), _USUAL),
    45: (Rules("bakers-game"), _USUAL),
    26: (Rules("bakers-solitaire"), _USUAL),
    46: (Rules("forecell"), _USUAL),
    1900: (Rules(cells=2), _USUAL),
    1901: (Rules(cells=0), _USUAL),
    258: (Rules("eight-off"), ("homes", "columns", "cells", "talon")),
    9: (Rules("seahaven"), ("cells", "homes", "columns", "talon")),
    6: (Rules("relaxed-seahaven"), ("cells", "homes", "columns", "talon")),
}
_MICROSOFT_BIT = 1 << 1000
_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}


def read_pysol(data: bytes) -> tuple[Position, list[Move], dict[str, object]]:
    *_, game, seed = (values := _values(data))[:7]
    if type(game) is not int or game not in _GAMES:
        raise BoardError("this PySolFC save is of a game that is not read here")
    rules, order = _GAMES[game]
    counts = {"talon": 1, "homes": 4, "columns": rules.columns, "cells": rules.cells}
    kinds = [kind for kind in order for _ in range(counts[kind])]
    piles = Piles(*([i for i, kind in enumerate(kinds) if kind == name] for name in _USUAL[1:]))
    rest = iter(values[9:])
    for stack in range(len(kinds)):
        for _ in range(next(rest)):
            number, _ = next(rest), next(rest)
            piles.cards[stack].append(Card.of(number % 13 + 1, "CSHD"[number // 13]))
    record = next(value for value in rest if isinstance(value, dict) and "history" in value)
    played = [move for step in record["history"][: record["index"]] for move in step]
    shifts = [(m["ncards"], m["from_stack_id"], m["to_stack_id"]) for m in played if "ncards" in m]
    for count, source, target in reversed(shifts):
        piles.shift(count, target, source)
    start = piles.position(rules)
    numbering = "microsoft" if seed & _MICROSOFT_BIT else "pysol"
    return (
        start,
        [piles.shift(*shift) for shift in shifts],
        {"deal": seed & ~_MICROSOFT_BIT, "numbering": numbering},
    )


def _values(data: bytes) -> list[Any]:
    """Follows the instructions that build plain data. An object becomes its attributes."""
    file, values, memo = BytesIO(data), [], dict[int, Any]()
    while file.tell() < len(data):
        stack: list[Any] = []
        marks: list[int] = []
        for code, argument, _ in pickletools.genops(file):
            name, takes = code.name, code.stack_before
            if name == "MARK":
                marks.append(len(stack))
            elif name == "MEMOIZE" or name.endswith("PUT"):
                memo[len(memo) if argument is None else argument] = stack[-1]
            elif name.endswith("GET"):
                stack.append(memo[argument or 0])
            elif pickletools.markobject in takes:
                _apply(name, stack, marks.pop())
            elif takes:
                _apply(
                    name, stack, len(stack) - len(takes) + (name in ("APPEND", "SETITEM", "BUILD"))
                )
            elif code.stack_after:
                stack.append({"EMPTY_LIST": [], "EMPTY_DICT": {}, **_CONSTANTS}.get(name, argument))
        values.append(stack[-1][0])
    return values


def _apply(name: str, stack: list[Any], first: int) -> None:
    items, stack[first:] = stack[first:], []
    if name.startswith("APPEND"):
        stack[-1].extend(items)
    elif name.startswith("SETITEM"):
        stack[-1].update(zip(items[::2], items[1::2], strict=True))
    elif name == "BUILD":
        stack[-1].update(items[0] if isinstance(items[0], dict) else {})
    else:
        stack.append({} if name in ("NEWOBJ", "REDUCE", "OBJ") else items)

"""PySolFC's saves, which are pickles. They are read as data, so no file can run code."""

import pickle
import struct
from io import BytesIO
from itertools import chain, islice
from operator import index
from typing import Any, ClassVar, Self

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
_MOST_MOVES = 20_000
# No save needs these. They hash what the file chooses, or take the memory that it asks for.
_REFUSED = pickle.DICT + pickle.EMPTY_SET + pickle.FROZENSET + pickle.PUT + pickle.BYTEARRAY8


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
            suit, rank = divmod(number, 13)
            piles.cards[stack].append(Card.of(rank + 1, "CSHD"[suit]))
    record = next(value for value in rest if hasattr(value, "history"))
    history = chain.from_iterable(record.history[: record.index])
    # Either field marks a move of cards, so that one which has lost the other is seen as damage.
    played = [
        move
        for move in islice(history, _MOST_MOVES)
        if hasattr(move, "ncards") or hasattr(move, "from_stack_id")
    ]
    if next(history, None):
        raise BoardError(f"the saved game has more than {_MOST_MOVES:,} moves")
    shifts = [(index(m.ncards), index(m.from_stack_id), index(m.to_stack_id)) for m in played]
    for count, source, target in reversed(shifts):
        piles.shift(count, target, source)
    start = piles.position(rules)
    numbering = "microsoft" if seed & _MICROSOFT_BIT else "pysol"
    return (
        start,
        [piles.shift(*shift) for shift in shifts],
        {"deal": seed & ~_MICROSOFT_BIT, "numbering": numbering},
    )


class _Record:
    """Stands for every class, function and dictionary in a save, and keeps only what we read."""

    __slots__ = ("from_stack_id", "history", "index", "ncards", "to_stack_id")

    def __new__(cls, _kind: object = None, _base: object = None, _state: object = None) -> Self:
        return super().__new__(cls)

    def __setitem__(self, name: Any, value: object) -> None:
        if name in self.__slots__:
            setattr(self, name, value)

    def __setstate__(self, state: object) -> None:
        for name in self.__slots__:
            if hasattr(state, name):
                self[name] = getattr(state, name)


class _Reader(pickle._Unpickler):
    """The standard reader as written in Python. A file can crash the one in C with a deep key."""

    dispatch: ClassVar = {
        **{code: load for code, load in pickle._Unpickler.dispatch.items() if code not in _REFUSED},
        ord(pickle.EMPTY_DICT): lambda reader: reader.append(_Record()),  # type: ignore[attr-defined]
    }

    def find_class(self, module: str, name: str) -> type[_Record]:
        return _Record


def _values(data: bytes) -> list[Any]:
    file, values = BytesIO(data), []
    reader = _Reader(file, encoding="latin-1")
    try:
        while file.tell() < len(data):
            values.append(reader.load())
    except (pickle.UnpicklingError, EOFError, OverflowError, struct.error) as error:
        raise ValueError from error
    return values

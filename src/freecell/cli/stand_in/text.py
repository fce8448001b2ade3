"""Boards and answers, as fc-solve reads and prints them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest

from freecell.cli.stand_in.flags import Request
from freecell.formats.moves.writer import PAIRS_A_LINE, as_pair, as_sentence
from freecell.game import RANKS, Card, FreeCellError, Position, Rules
from freecell.game.errors import quote
from freecell.solver import Result

_SUITS = "HCDS"
_FACE_DOWN = re.compile(r"<(\w+)>")  # as PySolFC marks one. fc-solve plays it as any other
_DIVIDER = "\n====================\n\n"
_CLOSING = {
    "solved": "This game is solveable.",
    "unsolvable": "I could not solve this game.",
    "undecided": "Iterations count exceeded.",
}


def read_state(text: str, rules: Rules) -> Position:
    """Nothing is guessed. Callers name a column by its line, so a blank line is an empty one."""
    columns: list[list[str]] = []
    cells: list[str | None] = []
    home = {}
    for line in _FACE_DOWN.sub(r"\1", text).upper().replace("10", "T").splitlines():
        label, _, rest = line.strip().rpartition(":")
        if label in ("FC", "FREECELL", "FREECELLS"):
            cells = [None if card in "-*" else card for card in rest.split()]
        elif label in ("FOUNDS", "FOUNDATION", "FOUNDATIONS", "DECK", "DECKS"):
            for top in rest.split():
                if not (found := re.fullmatch(rf"([{_SUITS}])-?([0{RANKS}])", top)):
                    raise FreeCellError(f"a foundation is written like H-5, not {quote(top)}")
                home[found[1]] = f"0{RANKS}".index(found[2])
        else:
            columns.append(f"{label} {rest}".split())
    for end in (-1, 0):
        while len(columns) > rules.columns and not columns[end]:
            del columns[end]
    while len(cells) > rules.cells and not cells[-1]:
        del cells[-1]
    return Position(columns + [[]] * (rules.columns - len(columns)), cells, home, rules)


def answer(result: Result, request: Request) -> Iterator[str]:
    if result.verdict == "solved":
        yield from _solution(result, request)
    yield f"{_CLOSING[result.verdict]}\n"
    yield f"Total number of states checked is {result.states}.\n"
    yield f"This scan generated {result.states} states.\n"


def _solution(result: Result, request: Request) -> Iterator[str]:
    position, notation = result.start, request.notation
    yield "-=-=-=-=-=-=-=-=-=-=-=-\n\n"
    if request.states:
        yield f"{_state(position, request)}\n{_DIVIDER}"
    for number, move in enumerate(result.moves, 1):
        pair = notation and as_pair(position, move, notation).replace("-", "")
        position = position.play(move)
        if request.states:
            if request.moves:
                yield f"Move: {pair} \n\n" if pair else f"{as_sentence(move)}\n\n"
            yield f"{_state(position, request)}\n{_DIVIDER}"
        elif pair:
            yield f"{pair} "
            if number % PAIRS_A_LINE == 0:
                yield "\n"
        else:
            yield f"{as_sentence(move)}\n{_DIVIDER}"
    if notation and not request.states:
        yield "\n\n"


def _state(position: Position, request: Request) -> str:
    def name(card: str | None) -> str:
        return (card or "").replace("T", request.ten)

    def order(card: Card | None) -> tuple[int, ...]:
        return (card.rank, _SUITS.index(card.suit)) if card else ()

    columns, cells = list(position.columns), list(position.cells)
    if request.in_order:
        columns.sort(key=lambda column: order(column[0] if column else None))
        cells.sort(key=order)
    home = " ".join(f"{s}-{name(f'0{RANKS}'[position.home_rank(s)])}" for s in _SUITS)
    held = [f"{name(card):>3} " for card in cells]
    if request.parseable:
        lines = [f"Foundations: {home}", f"Freecells: {''.join(held)}".rstrip()]
        lines += [" ".join([":", *map(name, column)]) for column in columns]
    else:
        lines = []
        for row in (held[first : first + 4] for first in range(0, len(held), 4)):
            lines += ["".join(row), "--- " * len(row)]
        lines[:1] = [f"{''.join(lines[:1]):16}        {home}"]
        lines += ["", "", " -- " * len(columns)]
        lines += ["".join(f"{name(card):>3} " for card in row) for row in zip_longest(*columns)]
    return "".join(f"{line}\n" for line in lines)

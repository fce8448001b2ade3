"""Writes a position in the forms that people and other solvers read."""

import json
from collections.abc import Callable
from itertools import zip_longest

from freecell.formats.errors import BoardError
from freecell.formats.saves.links import write_link
from freecell.game import (
    COLUMN_NAMES,
    DECK,
    RANKS,
    SUITS,
    Position,
    Rules,
    describe_start,
    draw_svg,
    draw_text,
)
from freecell.game.errors import is_one_of, listed, quote
from freecell.game.layout import check_position


def _foundations(position: Position) -> list[str]:
    return [f"{suit}-{f'0{RANKS}'[position.home_rank(suit)]}" for suit in SUITS]


def _headers(position: Position, foundations: str, cells: str) -> list[str]:
    lines = []
    if any(position.foundations):
        tops = [top for top in _foundations(position) if not top.endswith("0")]
        lines.append(f"{foundations}: {' '.join(tops)}")
    if any(position.cells) or len(position.cells) not in (0, Rules().cells):
        lines.append(f"{cells}: {' '.join(card or '-' for card in position.cells)}")
    return lines


def _columns(position: Position) -> list[str]:
    columns = [" ".join((":", *column)) for column in position.columns]
    return _headers(position, "Foundations", "Freecells") + columns


def _rows(position: Position) -> list[str]:
    labels = " ".join(name.rjust(2) for name in COLUMN_NAMES[: len(position.columns)])
    rows = [" ".join(row) for row in zip_longest(*position.columns, fillvalue="--")]
    return [*_headers(position, "Foundations", "Freecells"), labels, *rows]


def _csv(position: Position) -> list[str]:
    table = [["Foundations", *_foundations(position)]]
    table.append(["Freecells", *(card or "" for card in position.cells)])
    table.append(list(COLUMN_NAMES[: len(position.columns)]))
    table += map(list, zip_longest(*position.columns, fillvalue=""))
    return [",".join(row) for row in table]


def _solvitaire(position: Position) -> list[str]:
    def name(card: str) -> str:
        return card.replace("T", "10")

    if held := [card for card in position.cells if card]:
        raise BoardError(f"Solvitaire's form has no free cells, so no place for {listed(held)}")
    data: dict[str, object] = {"tableau piles": [list(map(name, c)) for c in position.columns]}
    if any(position.foundations):
        data["foundations"] = [name(c) for c in DECK if c.rank <= position.home_rank(c.suit)]
    return [json.dumps(data)]


_WRITERS: dict[str, Callable[[Position], list[str]]] = {
    "text": lambda position: [draw_text(position)],
    "columns": _columns,
    "rows": _rows,
    "fc-solve": _columns,
    "csv": _csv,
    "json": lambda position: [json.dumps(position.to_json())],
    "solvitaire": _solvitaire,
    "link": lambda position: [write_link(position)],
    "svg": lambda position: [draw_svg(position).rstrip("\n")],
}
BOARD_FORMATS = tuple(_WRITERS)
_TITLED = ("text", "columns", "rows", "csv")
WITHOUT_RULES = ("fc-solve", "solvitaire")  # other programs' forms, which have no place for them


def write_board(position: Position, format: str = "columns") -> str:
    """The position in one of BOARD_FORMATS, ending with a new line. All but "svg" read back."""
    check_position(position)
    if not is_one_of(format, BOARD_FORMATS):
        raise BoardError(f"the format must be {listed(BOARD_FORMATS, 'or')}, not {quote(format)}")
    lines = _WRITERS[format](position)
    if format in _TITLED and (position.rules != Rules() or position.rules.title):
        title = describe_start(position)
        escaped = title.replace('"', '""')
        lines.insert(0, f'"{escaped}"' if format == "csv" else title)
    return "\n".join(lines) + "\n"

"""Decides whether a board's lines are its columns or its rows."""

from itertools import groupby, pairwise
from typing import NamedTuple

from freecell.formats.errors import BoardError
from freecell.formats.grid import read_rows
from freecell.formats.messages import say
from freecell.formats.patterns import pattern
from freecell.formats.sheet import Columns, Line, Sheet
from freecell.game import DECK, Card, Rules
from freecell.game.errors import listed
from freecell.game.rules import COLUMN_COUNTS

LAYOUTS = ("columns", "rows")


class Reading(NamedTuple):
    columns: Columns
    is_marked: bool = True  # every empty column is shown as one
    is_certain: bool = False  # nothing else would be written this way
    is_padded: bool = False  # columns had to be added, with not even a blank line for them


def arrange(sheet: Sheet, rules: Rules, layout: str | None, reverse: bool) -> Columns:
    """The tableau, buried cards first. Adds a note to the sheet for whatever it assumes."""
    lines = _regrouped(sheet.lines)
    filled = [line for line in lines if line.entries]
    if not filled:
        return [[] for _ in range(rules.columns)]
    if _is_flat(sheet, lines):
        cards = [card for line in filled for card in line.cards]
        return _turned(deal_flat(sheet, cards, rules, layout), reverse)
    layout = layout or sheet.layout
    readings, failures = {}, {}
    for name in LAYOUTS if layout is None else (layout,):
        try:
            if name == "columns":
                reading = _as_columns(lines, rules.columns)
            else:
                reading = _as_rows(sheet, filled, rules.columns, reverse)
            readings[name] = reading._replace(columns=_turned(reading.columns, reverse))
        except BoardError as error:
            failures[name] = str(error)
    if not readings:
        raise BoardError(failures[layout] if layout else say("no_reading", **failures))
    if not any(_is_fresh(reading.columns, rules) for reading in readings.values()):
        _refuse_other_deals(list(readings.values()), rules)
    reading = _choose(sheet, readings, rules)
    empty = [str(i) for i, column in enumerate(reading.columns, 1) if not column]
    if empty and not reading.is_marked:
        noun = "column" if len(empty) == 1 else "columns"
        sheet.notes.append(say("assumed_empty", columns=f"{noun} {listed(empty)}"))
    return reading.columns


def _turned(columns: Columns, reverse: bool) -> Columns:
    return [column[::-1] for column in columns] if reverse else columns


def _regrouped(lines: list[Line]) -> list[Line]:
    """One line a pile, where piles share a line ("4C 2C / 5H QH") or each card has its own."""
    filled = [line for line in lines if line.entries]
    if len(filled) == 1:
        piles = _split(filled[0])
        return piles if len(piles) >= 4 and any(len(p.entries) > 1 for p in piles) else lines
    piles = []
    for line in lines:
        follows = piles and line.entries and line.label is None
        if follows and piles[-1].label is not None and not piles[-1].tokens:
            piles[-1] = line._replace(label=piles[-1].label)
        else:
            piles.append(line)
    if len(filled) <= COLUMN_COUNTS[-1] or any(len(line.entries) > 1 for line in filled):
        return piles
    stacks: list[list[Line]] = []
    for is_blank, run in groupby(piles, key=lambda line: not line.marked):
        for index, line in enumerate([] if is_blank else run):
            if index == 0 or line.label is not None:
                stacks.append([])
            stacks[-1].append(line)
    if not 4 <= len(stacks) <= COLUMN_COUNTS[-1]:
        return lines
    return [_joined(stack) for stack in stacks]


def _split(line: Line) -> list[Line]:
    starts = [0, *(found.end() for found in pattern("group_end").finditer(line.text))]
    piles = []
    for start, end in pairwise([*starts, len(line.text)]):
        tokens = [token for token in line.tokens if start <= token.start < end]
        if tokens or (start and end < len(line.text) and line.text[end - 1] in "|/;"):
            piles.append(_joined([line._replace(tokens=tokens, label=None)]))
    return piles


def _joined(lines: list[Line]) -> Line:
    """The lines' tokens as one evenly spaced line."""
    tokens = [token for line in lines for token in line.tokens]
    spaced = [token._replace(start=3 * i, end=3 * i + 2) for i, token in enumerate(tokens)]
    return Line(lines[0].number, " " * 3 * len(tokens), spaced, True, lines[0].label)


def _is_flat(sheet: Sheet, lines: list[Line]) -> bool:
    """Whether the cards are one long list, perhaps wrapped, with nothing to show their piles."""
    counts = [len(line.entries) for line in lines if line.entries]
    if (any(sheet.cells) and sum(counts) <= 44) or any(sheet.foundations.values()):
        return False
    if sheet.layout or any(line.marked and not line.entries for line in lines):
        return False
    return sum(counts) > 44 and (len(counts) < COLUMN_COUNTS[0] or max(counts) == 1)


def deal_flat(sheet: Sheet, cards: list[str], rules: Rules, layout: str | None) -> Columns:
    """Lays out a list of cards as a fresh deal."""
    dealt = len(DECK) - len(rules.dealt_cells)
    if not any(sheet.cells):
        in_cells = dict(zip(rules.dealt_cells, cards[dealt:], strict=False))
        sheet.cells = [in_cells.get(cell) for cell in range(rules.cells)]
        cards = cards[:dealt] + cards[len(DECK) :]
    sheet.is_whole_deck = True
    if layout is None:
        sheet.notes.append(say("flat_rows"))
    columns = [cards[i :: rules.columns] for i in range(rules.columns)]
    if layout != "columns":
        return columns
    remaining = iter(cards)
    return [[next(remaining) for _ in column] for column in columns]


def _as_columns(lines: list[Line], width: int) -> Reading:
    piles = [line for line in lines if line.marked]
    labels = [line.label for line in piles if line.label is not None]
    first = 0 if 0 in labels else 1
    if len(set(labels)) == len(piles) and max(labels) - first < width:
        cards = {line.label: line.cards for line in piles}
        return Reading([cards.get(first + i, []) for i in range(width)])
    if len(piles) > width:
        piles = [line for line in piles if line.entries]
    if len(piles) > width:
        raise BoardError(say("column_count", count=len(piles), columns=width))
    needed = width - len(piles)
    blanks = _blank_columns(lines, piles)
    chosen = sorted([*piles, *blanks[:needed]], key=lambda line: line.number)
    columns = [line.cards for line in chosen] + [[] for _ in range(width - len(chosen))]
    is_marked = needed == 0 or needed == len(blanks)
    return Reading(columns, is_marked=is_marked, is_padded=len(chosen) < width)


def _blank_columns(lines: list[Line], piles: list[Line]) -> list[Line]:
    """The blank lines that may be empty columns, likeliest first."""
    blanks = [line for line in lines if not line.marked]
    between = [[b for b in blanks if x.number < b.number < y.number] for x, y in pairwise(piles)]
    spacing = min(map(len, between)) if len(between) > 3 else 0  # the text may be double-spaced
    inner = [blank for run in between for blank in run[spacing:]]
    before = [blank for blank in blanks if blank.number < piles[0].number]
    return inner + before[::-1] + [b for b in blanks if b.number > piles[-1].number]


def _as_rows(sheet: Sheet, rows: list[Line], width: int, reverse: bool) -> Reading:
    if reverse and len(rows[0].entries) < len(rows[-1].entries):  # the table is upside down
        grid = read_rows(sheet, rows[::-1], width)
        return Reading(_turned(grid.columns, True), grid.is_marked, grid.is_certain)
    grid = read_rows(sheet, rows, width)
    return Reading(grid.columns, grid.is_marked, grid.is_certain)


def _dealt_heights(cards: int, width: int) -> list[int]:
    return [len(range(i, cards, width)) for i in range(width)]


def _is_fresh(columns: Columns, rules: Rules) -> bool:
    dealt = len(DECK) - len(rules.dealt_cells)
    return list(map(len, columns)) == _dealt_heights(dealt, rules.columns)


def _can_arise(columns: Columns, rules: Rules) -> bool:
    """Whether play could lead here: each card past a column's dealt height fits the one above."""
    heights = _dealt_heights(len(DECK) - len(rules.dealt_cells), rules.columns)
    return all(
        upper in DECK and lower in DECK and rules.fits(Card(lower), Card(upper))
        for column, height in zip(columns, heights, strict=True)
        for upper, lower in pairwise(column[height - 1 :])
    )


def _refuse_other_deals(readings: list[Reading], rules: Rules) -> None:
    """A fresh deal to fewer columns must not pass for a game with some of them empty."""
    if any(reading.is_marked and _can_arise(reading.columns, rules) for reading in readings):
        return
    for reading in readings:
        heights = [len(column) for column in reading.columns if column]
        if (
            not reading.is_marked
            and COLUMN_COUNTS[0] <= len(heights) < rules.columns
            and heights == _dealt_heights(len(DECK) - len(rules.dealt_cells), len(heights))
        ):
            raise BoardError(say("other_deal", count=len(heights), columns=rules.columns))


def _choose(sheet: Sheet, readings: dict[str, Reading], rules: Rules) -> Reading:
    if len(readings) == 1:
        return next(iter(readings.values()))
    columns, rows = readings["columns"], readings["rows"]
    if columns.columns == rows.columns:
        return rows
    if _is_fresh(columns.columns, rules) != _is_fresh(rows.columns, rules):
        return columns if _is_fresh(columns.columns, rules) else rows
    if rows.is_certain:
        return rows
    as_columns, as_rows = (_can_arise(reading.columns, rules) for reading in (columns, rows))
    if as_columns and not as_rows:
        sheet.notes.append(say("chose", chosen="column", other="row"))
        return columns
    if as_rows and (not as_columns or (columns.is_padded and rows.is_marked)):
        sheet.notes.append(say("chose", chosen="row", other="column"))
        return rows
    raise BoardError(say("either_way"))

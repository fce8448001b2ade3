"""Decides whether a board's lines are its columns or its rows."""

from itertools import pairwise

from freecell.formats.boards.draft import Columns, Draft, Line, Reading
from freecell.formats.boards.piles import read_columns, regrouped
from freecell.formats.boards.rows import read_rows
from freecell.formats.boards.shapes import (
    FEWEST_DEALT,
    can_arise,
    dealt_widths,
    is_dealt_round,
    is_fresh,
)
from freecell.formats.boards.top_row import refuse_outer_lines, without_unnamed_piles
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.game import DECK, Rules
from freecell.game.errors import listed
from freecell.game.rules import COLUMN_COUNTS

LAYOUTS = ("columns", "rows")


def arrange(draft: Draft, rules: Rules, layout: str | None, reverse: bool) -> Columns:
    """The tableau, buried cards first. Adds a note to the draft for whatever it assumes."""
    lines = regrouped(draft.lines)
    as_exported = [line.cards for line in draft.lines]
    is_export = draft.is_export and len(as_exported) == rules.columns and not (layout or reverse)
    if is_export and can_arise(as_exported, rules):
        return as_exported

    def is_plausible(some: list[Line], layout: str) -> bool:
        try:
            filled = any(line.entries for line in some)
            return filled and can_arise(_read(draft, some, rules, layout, reverse).columns, rules)
        except BoardError:
            return False

    if not _is_flat(draft, lines):
        lines = without_unnamed_piles(draft, lines, rules, is_plausible)
    filled = [line for line in lines if line.entries]
    if not filled:
        return [[] for _ in range(rules.columns)]
    if _is_flat(draft, lines):
        cards = [card for line in filled for card in line.cards]
        return turned(deal_flat(draft, cards, rules, layout), reverse)
    is_told, layout = layout is not None, layout or draft.layout
    colons = draft.has_colons and not is_told and all(x.entries for x in lines if x.marked)
    if colons and not is_plausible(lines, "columns") and is_plausible(lines, "rows"):
        if len(filled) == rules.columns:
            raise BoardError(say("either_way"))
        layout = "rows"
        draft.notes.append(say("chose", chosen="row", other="column"))
    if not is_told:
        _refuse_mixed_labels(lines)
        _refuse_unnamed_header(draft, lines, rules)
        _refuse_line_too_many(draft, lines, rules)
    if layout != "columns":
        _refuse_other_ruler(draft, filled, rules)
    readings, failures = {}, {}
    for name in LAYOUTS if layout is None else (layout,):
        try:
            readings[name] = _read(draft, lines, rules, name, reverse)
        except BoardError as error:
            failures[name] = str(error)
    if not any(r.is_marked and (layout or can_arise(r.columns, rules)) for r in readings.values()):
        _refuse_other_deals(filled, rules)
    if not readings:
        raise BoardError(failures[layout] if layout else say("no_reading", **failures))
    reading = _choose(draft, readings, rules)
    if layout is None and reading is readings.get("columns"):
        _refuse_column_with_gaps(filled)
    if not is_told and reading is readings.get("columns") and not is_fresh(reading.columns, rules):
        refuse_outer_lines(draft, lines, rules)
    if reading.is_unclear and not is_fresh(reading.columns, rules):
        if not (is_told or can_arise(reading.columns, rules)):
            raise BoardError(say("lost_gaps"))
        draft.notes.append(say("unclear_gaps"))
    counts = [rules.columns, *(len(line.entries) for line in filled)]
    may_be_crooked_rows = "rows" in failures and counts == sorted(counts, reverse=True)
    if not (layout or draft.ruler or can_arise(reading.columns, rules)):
        if may_be_crooked_rows:
            raise BoardError(say("crooked_rows", rows=failures["rows"]))
        draft.notes.append(say("unreachable"))
    elif may_be_crooked_rows and not is_fresh(reading.columns, rules):
        draft.notes.append(say("chose", chosen="column", other="row"))
    empty = [str(i) for i, column in enumerate(reading.columns, 1) if not column]
    if empty and not reading.is_marked:
        noun = "column" if len(empty) == 1 else "columns"
        draft.notes.append(say("assumed_empty", columns=f"{noun} {listed(empty)}"))
    return reading.columns


def _read(draft: Draft, lines: list[Line], rules: Rules, layout: str, reverse: bool) -> Reading:
    rows = [line for line in lines if line.entries]
    if layout == "columns":
        reading = read_columns(lines, rules.columns)
    elif reverse and len(rows[0].entries) < len(rows[-1].entries):  # the table is upside down
        return read_rows(draft, rows[::-1], rules.columns)
    else:
        reading = read_rows(draft, rows, rules.columns)
    return reading._replace(columns=turned(reading.columns, reverse))


def _refuse_mixed_labels(lines: list[Line]) -> None:
    """A line that is labelled unlike the rest, as "F:" among "1:" to "8:", may be any pile."""
    piles = [line for line in lines if line.entries or line.is_labelled]
    styles = [(x.label is None, x.is_named, "" if x.is_named else x.letter) for x in piles]
    usual = max(styles, key=styles.count)
    for line, style in zip(piles, styles, strict=True):
        if style != usual:
            raise BoardError(say("odd_line", line=line.number))
    lettered = [line for line in piles if line.is_named and line.letter]
    for before, after in pairwise(lettered):
        if before.letter >= after.letter:
            odd = before if before is lettered[0] else after
            raise BoardError(say("odd_line", line=odd.number))


def _refuse_column_with_gaps(filled: list[Line]) -> None:
    """A column has no gaps, unless it is padded to fill a table. Cells and foundations do."""
    gapped = [line for line in filled if line.tokens != line.entries]
    if len(gapped) > 2 or gapped == filled or len({len(line.tokens) for line in filled}) == 1:
        return
    for line in gapped:
        gaps = len(line.tokens) - len(line.entries)
        if not line.is_labelled and (gaps > 1 or not line.tokens[-1].is_gap):
            raise BoardError(say("odd_line", line=line.number))


def _refuse_unnamed_header(draft: Draft, lines: list[Line], rules: Rules) -> None:
    """Free cells typed above the columns, as a screen shows them, must not pass for a column."""
    top, *rest = (line for line in lines if line.marked)
    counts = [len(line.entries) for line in (top, *rest)]
    if any(draft.cells) or not top.entries or len(rest) < rules.columns - 1 or dealt_widths(counts):
        return
    blanks = [b for b in lines if not b.marked and top.number < b.number < rest[-1].number]
    stands_apart = blanks and blanks[-1].number < rest[0].number
    is_one_over = len(rest) == rules.columns and 0 in counts and draft.layout != "columns"
    if stands_apart or is_one_over:
        raise BoardError(say("odd_line", line=top.number))


def _refuse_line_too_many(draft: Draft, lines: list[Line], rules: Rules) -> None:
    """If blank lines are empty columns and one line is then over, it may be the free cells."""
    filled = [index for index, line in enumerate(lines) if line.marked]
    first, last = filled[0], filled[-1]
    has_inner_blank = last + 1 - first > len(filled)
    is_one_over = rules.columns in (last - first, last)  # with or without blank lines on top
    if draft.cells or draft.ruler or draft.layout or not (has_inner_blank and is_one_over):
        return
    for line in (lines[last], lines[first]):
        if not line.is_labelled and 0 < len(line.entries) <= rules.cells:
            raise BoardError(say("odd_line", line=line.number))


def _refuse_other_ruler(draft: Draft, rows: list[Line], rules: Rules) -> None:
    """Rows under ten labels must not pass for columns. Labels may also count a column's cards."""
    width = len(draft.ruler.tokens) if draft.ruler else rules.columns
    if width == rules.columns:
        return
    if len(rows) <= rules.columns and can_arise([row.cards for row in rows], rules):
        return
    try:
        read_rows(draft, rows, width)
    except BoardError:
        return
    raise BoardError(say("column_count", count=width, columns=rules.columns))


def _refuse_other_deals(lines: list[Line], rules: Rules) -> None:
    """A fresh deal to other columns must not pass for a game with some of them empty."""
    counts = [len(line.entries) for line in lines]
    widths = dealt_widths(counts)
    if widths and rules.columns not in widths and is_dealt_round(rules):
        raise BoardError(say("other_deal", count=max(widths), columns=rules.columns))


def turned(columns: Columns, reverse: bool) -> Columns:
    return [column[::-1] for column in columns] if reverse else columns


def _is_flat(draft: Draft, lines: list[Line]) -> bool:
    """Whether the cards are one long list, perhaps wrapped, with nothing to show their piles."""
    counts = [len(line.entries) for line in lines if line.entries]
    if sum(counts) < FEWEST_DEALT or any(draft.foundations.values()):
        return False
    if draft.layout or any(line.marked and not line.entries for line in lines):
        return False
    return len(counts) < COLUMN_COUNTS[0] or max(counts) == 1


def deal_flat(draft: Draft, cards: list[str], rules: Rules, layout: str | None) -> Columns:
    """Lays out a list of cards as a fresh deal."""
    if not is_dealt_round(rules):
        raise BoardError(say("flat_game"))
    dealt = rules.cards_in_columns
    if rules.filled_cells and not any(draft.cells):
        in_cells = dict(zip(rules.filled_cells, cards[dealt:], strict=False))
        draft.cells = [in_cells.get(cell) for cell in range(rules.cells)]
        cards = cards[:dealt] + cards[len(DECK) :]
    draft.gives_all_homes = True
    if layout is None:
        draft.notes.append(say("flat_rows"))
    columns = [cards[i :: rules.columns] for i in range(rules.columns)]
    if layout != "columns":
        return columns
    remaining = iter(cards)
    return [[next(remaining) for _ in column] for column in columns]


def _choose(draft: Draft, readings: dict[str, Reading], rules: Rules) -> Reading:
    if len(readings) == 1:
        return next(iter(readings.values()))
    columns, rows = readings["columns"], readings["rows"]
    if columns.columns == rows.columns:
        return rows
    as_columns, as_rows = (can_arise(reading.columns, rules) for reading in (columns, rows))
    if rows.is_certain and as_rows:
        return rows
    if is_fresh(columns.columns, rules) != is_fresh(rows.columns, rules):
        return columns if is_fresh(columns.columns, rules) else rows
    if rows.is_certain:
        return rows
    if as_columns and not as_rows:
        draft.notes.append(say("chose", chosen="column", other="row"))
        return columns
    if as_rows and (not as_columns or (columns.is_padded and rows.is_marked)):
        draft.notes.append(say("chose", chosen="row", other="column"))
        return rows
    raise BoardError(say("either_way"))

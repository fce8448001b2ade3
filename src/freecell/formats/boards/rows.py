"""Reads a board that is written one row a line, placing each card by where it stands."""

from itertools import pairwise

from freecell.formats.boards.draft import Columns, Draft, Line, Reading
from freecell.formats.boards.shapes import are_dealt_rows
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.tokens import DELIMITERS, Token, field_numbers

Slots = list[list[int]]  # for each row, the column of each of its cards


def read_rows(draft: Draft, rows: list[Line], width: int) -> Reading:
    for row in rows:
        if len(row.entries) > width:
            raise BoardError(say("long_row", line=row.number, columns=width))
    ruler = draft.ruler if draft.ruler and len(draft.ruler.tokens) == width else None
    marked = _by_field(rows, ruler, width) or _by_gap_marks(rows, width)
    guide = ruler if ruler and (marked or _has_room_for_cards(ruler)) else None
    top = _top_row(rows[0], guide, width, draft.margin)
    exact = marked or _in_line(rows, top)
    slots = exact or _by_eye(rows, top, width)
    columns: Columns = [[] for _ in range(width)]
    for depth, (row, places) in enumerate(zip(rows, slots, strict=True)):
        for card, place in zip(row.cards, places, strict=True):
            if place >= width or len(columns[place]) != depth:
                raise BoardError(say("unaligned", line=row.number))
            columns[place].append(card)
    has_gaps = any(places[-1] - slots[0][0] >= len(places) for places in slots)
    is_full = len(rows[0].tokens) == width or bool(columns[0] and columns[-1])
    is_clear = exact and (has_gaps or _would_show_gaps(rows, ruler))
    return Reading(
        columns,
        is_marked=is_full or guide is not None,
        is_certain=has_gaps or ruler is not None,
        is_unclear=not is_clear and len(slots[-1]) < len(slots[0]),
    )


def _has_room_for_cards(ruler: Line) -> bool:
    """No card can stand under each label of "1 2 3 4"."""
    return all(_start(ruler, b) - _start(ruler, a) > 2 for a, b in pairwise(ruler.tokens))


def _would_show_gaps(rows: list[Line], ruler: Line | None) -> bool:
    """Whether rows with no gaps really have none, rather than having had them squeezed out."""
    delimiters = {sum(map(row.text.count, DELIMITERS)) for row in rows}
    return (
        (len(delimiters) == 1 and min(delimiters) >= len(rows[0].entries) - 1)
        or any(token.is_gap for row in rows for token in row.tokens)
        or any("  " in line.text.strip() for line in (ruler, *rows) if line)
    )


def _by_field(rows: list[Line], ruler: Line | None, width: int) -> Slots | None:
    if not any(mark in rows[0].text for mark in DELIMITERS):
        return None
    slots = [fields for row in rows if (fields := field_numbers(row.text, row.entries))]
    if len(slots) < len(rows):
        return None
    labels = field_numbers(ruler.text, ruler.tokens) if ruler else None
    if labels and set(slots[0]) <= set(labels):
        return _shifted(slots, labels[0], width)
    if rows[0].label is not None or rows[0].text.lstrip(" ").startswith("|"):
        return _shifted(slots, min(1, slots[0][0]), width)
    return _shifted(slots, 0, width)


def _by_gap_marks(rows: list[Line], width: int) -> Slots | None:
    if not any(token.is_gap for row in rows for token in row.tokens):
        return None
    return _shifted([[i for i, t in enumerate(r.tokens) if not t.is_gap] for r in rows], 0, width)


def _shifted(slots: Slots, least: int, width: int) -> Slots | None:
    """Moves a table left, past bullets or a spreadsheet's unused columns, until it fits."""
    shift = max(least, max(places[-1] for places in slots) + 1 - width)
    if any(places[0] < shift for places in slots):
        return None
    return [[place - shift for place in places] for places in slots]


def _start(line: Line, token: Token) -> int:
    return len(line.text[: token.start].expandtabs(8))


def _end(line: Line, token: Token) -> int:
    return _start(line, token) + len(token.text) - 2


def _start_with_narrow_tens(line: Line, token: Token) -> int:
    """For a typist who kept the spacing even and let each 10 push the row along."""
    return _start(line, token) - line.text.count("10", 0, token.start)


def _in_line(rows: list[Line], top: list[int]) -> Slots | None:
    for measure in (_start, _end, _start_with_narrow_tens):
        stands = [[measure(row, token) for token in row.entries] for row in rows]
        if all(set(below) <= set(above) for above, below in pairwise(stands)):
            return [[top[stands[0].index(stand)] for stand in row] for row in stands]
    return None


def _by_eye(rows: list[Line], top: list[int], width: int) -> Slots:
    if are_dealt_rows([len(row.entries) for row in rows], width):
        return [list(range(len(row.entries))) for row in rows]
    slots = [top]
    for above, row in pairwise(rows):
        slots.append(_under(above, slots[-1], row, width))
    return slots


def _top_row(row: Line, ruler: Line | None, width: int, margin: int) -> list[int]:
    """The columns of the first row's cards, where only spacing shows which columns are empty."""
    packed = list(range(len(row.entries)))
    if len(packed) == width:
        return packed
    if ruler and (under_labels := _nearest(row, ruler.tokens, ruler)):
        return under_labels
    for measure in (_start, _end, _start_with_narrow_tens):
        stands = [measure(row, token) - margin for token in row.entries]
        pitch = min((b - a for a, b in pairwise(stands)), default=3)
        if pitch > 5 and pitch % 3 == 0 and "\t" not in row.text:
            pitch = 3
        if pitch >= 3 and all((stand - stands[0]) % pitch == 0 for stand in stands):
            places = _shifted([[max(stand // pitch, 0) for stand in stands]], 0, width)
            return places[0] if places else packed
    return packed


def _nearest(row: Line, anchors: list[Token], line: Line) -> list[int] | None:
    """For each card of a row, the one anchor that it plainly stands under."""
    centres = [2 * _start(line, anchor) + len(anchor.text) for anchor in anchors]
    found = []
    for token in row.entries:
        centre = 2 * _start(row, token) + len(token.text)
        distances = [abs(centre - other) for other in centres]
        best = min(distances)
        if best > 2 or distances.count(best) > 1:
            return None
        found.append(distances.index(best))
    return found if len(set(found)) == len(found) else None


def _under(above: Line, places: list[int], row: Line, width: int) -> list[int]:
    """The columns of a row that is not exactly in line; columns off the table if it is unclear."""
    count = len(row.entries)
    if count == len(places):
        return places
    spaces = [_start(row, b) - _end(row, a) - 2 for a, b in pairwise(row.entries)]
    usual = min(
        (_start(above, b) - _end(above, a) - 2 for a, b in pairwise(above.entries)), default=1
    )
    indent = _start(row, row.entries[0]) - _start(above, above.entries[0])
    if count < len(places) and abs(indent) < 2 and all(space < usual + 2 for space in spaces):
        return places[:count] if places[count - 1] - places[0] < count else [width] * count
    nearest = _nearest(row, above.entries, above)
    return [places[i] for i in nearest] if nearest else [width] * count

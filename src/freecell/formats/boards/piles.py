"""Reads a board that is written one column at a time."""

from itertools import groupby, pairwise

from freecell.formats.boards.draft import Line, Reading
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.patterns import pattern
from freecell.game.rules import COLUMN_COUNTS


def read_columns(lines: list[Line], width: int) -> Reading:
    piles = [line for line in lines if line.marked]
    labels = [line.label for line in piles if line.label is not None]
    first = 0 if 0 in labels else 1
    if len(set(labels)) == len(piles):
        count = max(labels) + 1 - first
        if count <= width:
            cards = {line.label: line.cards for line in piles}
            return Reading([cards.get(first + i, []) for i in range(width)])
        if max(labels) - min(labels) >= width:  # or else they may be an editor's line numbers
            raise BoardError(say("column_count", count=count, columns=width))
    if len(piles) > width:
        raise BoardError(say("column_count", count=len(piles), columns=width))
    needed = width - len(piles)
    inner, outer = _blank_lines(lines, piles)
    blanks = inner + outer
    chosen = sorted([*piles, *blanks[:needed]], key=lambda line: line.number)
    columns = [line.cards for line in chosen] + [[] for _ in range(width - len(chosen))]
    is_marked = needed in (0, len(inner), len(blanks))
    return Reading(columns, is_marked=is_marked, is_padded=len(chosen) < width)


def _blank_lines(lines: list[Line], piles: list[Line]) -> tuple[list[Line], list[Line]]:
    """The blank lines that may be empty columns: those among the piles, and those around them."""
    blanks = [line for line in lines if not line.marked]
    between = [[b for b in blanks if x.number < b.number < y.number] for x, y in pairwise(piles)]
    spacing = min(map(len, between)) if len(between) > 3 else 0  # the text may be double-spaced
    inner = [blank for run in between for blank in run[spacing:]]
    before = [blank for blank in blanks if blank.number < piles[0].number]
    return inner, [b for b in blanks if b.number > piles[-1].number] + before


def regrouped(lines: list[Line]) -> list[Line]:
    """One line a pile, where piles share a line ("4C 2C / 5H QH") or each card has its own."""
    filled = [line for line in lines if line.entries]
    if len(filled) == 1:
        piles = _split(filled[0])
        has_long_pile = any(len(pile.entries) > 1 for pile in piles)
        return piles if has_long_pile and len(piles) >= COLUMN_COUNTS[0] else lines
    labels_stand_alone = not any(line.is_labelled for line in filled)
    piles = []
    for line in lines:
        follows = labels_stand_alone and piles and line.entries
        if follows and piles[-1].is_labelled and not piles[-1].tokens:
            piles[-1] = piles[-1]._replace(number=line.number, text=line.text, tokens=line.tokens)
        else:
            piles.append(line)
    if len(filled) <= COLUMN_COUNTS[-1] or any(len(line.entries) > 1 for line in filled):
        return piles
    stacks: list[list[Line]] = []
    for is_blank, run in groupby(piles, key=lambda line: not line.marked):
        for index, line in enumerate([] if is_blank else run):
            if index == 0 or line.is_labelled:
                stacks.append([])
            stacks[-1].append(line)
    if len(stacks) not in COLUMN_COUNTS:
        return lines
    return [_joined(stack) for stack in stacks]


def _split(line: Line) -> list[Line]:
    starts = [0, *(found.end() for found in pattern("group_end").finditer(line.text))]
    piles = []
    for start, end in pairwise([*starts, len(line.text)]):
        tokens = [token for token in line.tokens if start <= token.start < end]
        if tokens or (start and end < len(line.text) and line.text[end - 1] in "|/;"):
            piles.append(_joined([line._replace(tokens=tokens, label=None, is_named=False)]))
    return piles


def _joined(lines: list[Line]) -> Line:
    """The lines' tokens as one evenly spaced line."""
    tokens = [token for line in lines for token in line.tokens]
    spaced = [token._replace(start=3 * i, end=3 * i + 2) for i, token in enumerate(tokens)]
    return lines[0]._replace(text=" " * 3 * len(tokens), tokens=spaced, marked=True)

"""Holds the free cells that a board shows against the number that its rules have."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from freecell.formats.boards.draft import Columns, Draft
from freecell.formats.messages import say
from freecell.game import GAMES, RANKS, Rules
from freecell.game.errors import counted
from freecell.game.position import closed_up
from freecell.game.rules import CELL_COUNTS


def with_drawn_cells(draft: Draft, rules: Rules) -> Rules:
    """A row of empty cells gives their number, unless it could be another game or mean "none"."""
    drawn = len(draft.cells)
    is_other_game = any(drawn == variant.cells - variant.reserve for variant in GAMES.values())
    if any(draft.cells) or drawn == 1 or is_other_game or drawn not in CELL_COUNTS:
        return rules
    draft.notes.append(say("took_cells", cells=counted(drawn, "cell")))
    return replace(rules, cells=drawn)


def cell_problems(draft: Draft, columns: Columns, rules: Rules, is_settled: bool) -> list[str]:
    """Fits the draft's cells to the rules' number, which only a flag can settle against them."""
    cells, held = rules.cells, closed_up(draft.cells, rules)
    if len(held) > cells:
        return [say("full_cells", cards=counted(len(held), "card"), cells=counted(cells, "cell"))]
    if not is_settled and shows_other_count(draft.cells, cells):
        drawn = len(draft.cells)
        counts = {"drawn": counted(drawn, "free cell"), "cells": cells}
        return [say("drawn_cells", count=drawn, **counts)]
    may_be_all = draft.marks_empty_cells and len(draft.cells) < cells and not is_settled
    if may_be_all and not _needs_no_cell(columns):
        draft.notes.append(say("more_cells", cells=cells, count=len(draft.cells)))
    if any(draft.cells[cells:]):
        draft.cells = held
        draft.notes.append(say("moved_cells", cells=counted(cells, "cell")))
    draft.cells = (draft.cells + [None] * cells)[:cells]
    return []


def _needs_no_cell(columns: Columns) -> bool:
    """With no card above a lower one, every card can go straight home."""
    ranks = ([RANKS.find(card[:1]) for card in column] for column in columns)
    return all(lower >= upper for column in ranks for lower, upper in pairwise(column))


def shows_other_count(drawn: Sequence[str | None], cells: int) -> bool:
    """A short list that ends with a card may only have left out the empty cells after it."""
    return len(drawn) > cells or (0 < len(drawn) < cells and not drawn[-1])

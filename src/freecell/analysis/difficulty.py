"""Difficulty: how a simulated person fares, and the cells needed, among winnable deals."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from freecell.game import DECK, Position, Rules, deal
from freecell.game.position import with_cells
from freecell.solver.kernel import Search, Status, Workspace
from freecell.solver.kernel.library import lib
from freecell.solver.kernel.structs import pack_board

DIFFICULTIES = range(1, 11)
LEVELS = {"easy": range(1, 4), "medium": range(4, 7), "hard": range(7, 10), "expert": range(10, 11)}
TABLE_PATH = Path(__file__).with_name("data") / "difficulty.json"
TABLE_VERSION = 2
FIRST_SAMPLE_DEAL = 3_000_000_001
SAMPLE_STATES = 200_000  # a deal that needs more is left out of the sample
SAMPLE_MEMORY = 2**28
GAMES_PLAYED, CELL_STATES, CELL_POINTS = 48, 20_000, 100
# Where each suit goes in the eight swaps that keep a card's colour with its partner's.
SUIT_SWAPS = [
    *((0, 1, 2, 3), (3, 1, 2, 0), (0, 2, 1, 3), (3, 2, 1, 0)),
    *((1, 0, 3, 2), (2, 0, 3, 1), (1, 3, 0, 2), (2, 3, 0, 1)),
]

FEWEST_WINS = 20
LEAST_COST = 10  # what dealing costs, in states, so that instant losses use up a sample too
BATCH = 50
QUICK_SAMPLE = 5_000_000, 50  # the most states and wins, for rules that the table lacks


def hardship(position: Position) -> int:
    """The player's losses, up to 1000, plus points for each cell that a quick search needs."""
    position = _canonical(position)
    cells = position.rules.cells
    while cells > position.fewest_cells_possible:
        with Search(with_cells(position, cells - 1), memory=SAMPLE_MEMORY) as search:
            if search.run(CELL_STATES) is not Status.SOLVED:
                break
        cells -= 1
    return int(lib.fc_player_losses(pack_board(position), GAMES_PLAYED)) + CELL_POINTS * cells


def _canonical(position: Position) -> Position:
    """One position for all that differ only by a swap of suits, or the order of piles."""

    def swapped(swap: tuple[int, ...]) -> tuple[list[list[int]], list[int], list[int]]:
        columns, (cells,) = (
            [[card.code & ~3 | swap[card.code % 4] for card in pile if card] for pile in piles]
            for piles in (position.columns, [position.cells])
        )
        return (
            sorted(columns),
            sorted(cells),
            [position.foundations[swap.index(s)] for s in range(4)],
        )

    columns, cells, home = min(map(swapped, SUIT_SWAPS))
    piles = [[DECK[code] for code in pile] for pile in (*columns, cells)]
    return Position(piles[:-1], piles[-1], home, position.rules)


def percentile(position: Position) -> int | None:
    """The share of winnable deals, 0 to 99, that are easier. None if too few are won."""
    return bisect_left(found, hardship(position)) if (found := cuts(position.rules)) else None


def grade(share: int | None) -> int | None:
    """1 for the easiest tenth of winnable deals, up to 10 for the hardest."""
    return None if share is None else share // 10 + 1


def level(difficulty: int | None) -> str | None:
    return next((name for name, grades in LEVELS.items() if difficulty in grades), None)


def sample(rules: Rules, total_states: int) -> Iterator[Position]:
    """Winnable deals, until so many states have been spent on finding them."""
    first, spent = FIRST_SAMPLE_DEAL, 0
    with Workspace(SAMPLE_MEMORY) as workspace:
        while spent < total_states:
            batch = workspace.solve_deals(
                range(first, first + BATCH), rules, max_states=SAMPLE_STATES
            )
            won = (index for index, status in enumerate(batch.status) if status == Status.SOLVED)
            yield from (deal(first + index, rules) for index in won)
            first, spent = first + BATCH, spent + sum(batch.states) + LEAST_COST * BATCH


def cuts_of(hardships: list[int]) -> list[int]:
    """The 1st to 99th percentiles."""
    if len(hardships) < FEWEST_WINS:
        return []
    return [sorted(hardships)[len(hardships) * share // 100] for share in range(1, 100)]


@cache
def table() -> dict[Rules, list[int]]:
    rows = json.loads(TABLE_PATH.read_text(encoding="utf-8"))["rows"]
    return {Rules.from_json(row["rules"]): row["cuts"] for row in rows}


@cache
def cuts(rules: Rules) -> list[int]:
    """From the table for the usual rules, and from a quick, repeatable sample for any others."""
    states, wins = QUICK_SAMPLE
    return table().get(rules) or cuts_of(list(map(hardship, islice(sample(rules, states), wins))))

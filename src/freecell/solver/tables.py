"""The game as a search sees it.

The order of columns and of cells carries no information, so a `Table` keeps both sorted, and
positions that differ only in that order are one table. A card is its `Card.code`. A `Step` says
where a card goes without naming any place, so it means the same in all those positions.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from freecell.game import DECK, HOME, Move, Position, Rules
from freecell.game.automatic import is_safe

TO_SPACE, TO_CELL, TO_HOME = 52, 53, 54

# A card, which takes along any cards on it, and the card it goes onto or one of the three above.
Step = tuple[int, int]


class Table(NamedTuple):
    columns: tuple[bytes, ...]
    cells: bytes  # the occupied ones only
    home: bytes  # the top rank of each suit
    reserved: bytes = b""  # those of `cells` that are in the reserve

    @property
    def cards_left(self) -> int:
        return len(DECK) - sum(self.home)


def table_of(position: Position) -> Table:
    columns = sorted(bytes(card.code for card in column) for column in position.columns)
    cells = sorted(card.code for card in position.cells if card)
    reserved = sorted(card.code for card in position.cells[: position.rules.reserve] if card)
    return Table(tuple(columns), bytes(cells), bytes(position.foundations), bytes(reserved))


def position_of(table: Table, rules: Rules) -> Position:
    columns = [[DECK[card] for card in column] for column in table.columns]
    cells: list[str | None] = [DECK[card] for card in table.reserved]
    cells += [None] * (rules.reserve - len(cells))
    cells += [DECK[card] for card in table.cells if card not in table.reserved]
    return Position(columns, cells, table.home, rules)


def move_of(position: Position, step: Step, *, mark_automatic: bool = True) -> Move:
    """The move that `step` stands for, using the first free cell or empty column."""
    card, onto = DECK[step[0]], step[1]
    source = position.place_of(card)
    if onto == TO_HOME:
        auto = mark_automatic and is_safe(card, position.foundations, position.rules)
        return Move(card, source, HOME, auto=auto)
    if onto == TO_CELL:
        return Move(card, source, position.free_cells[0])
    target = position.empty_columns[0] if onto == TO_SPACE else position.place_of(DECK[onto])
    pile = (card,) if source == HOME else position.pile(source)
    return Move(card, source, target, len(pile) - pile.index(card))


def play(table: Table, step: Step) -> Table:
    """The table after a legal step."""
    card, onto = step
    columns, cells, home = list(table.columns), table.cells, table.home
    run = bytes([card])
    if card in cells:
        cells = cells.replace(run, b"")
    elif card // 4 < home[card % 4]:
        home = _with_rank(home, card % 4, card // 4)
    else:
        source = _column_holding(columns, card)
        depth = columns[source].index(card)
        columns[source], run = columns[source][:depth], columns[source][depth:]
    if onto == TO_HOME:
        home = _with_rank(home, card % 4, card // 4 + 1)
    elif onto == TO_CELL:
        cells = bytes(sorted(cells + run))
    else:
        columns[0 if onto == TO_SPACE else _column_holding(columns, onto)] += run
    columns.sort()  # which also brings the empty ones to the front
    return Table(tuple(columns), cells, home, table.reserved.replace(run, b""))


def _column_holding(columns: list[bytes], card: int) -> int:
    for index, column in enumerate(columns):
        if card in column:
            return index
    raise LookupError(f"{DECK[card]} is in no column")


def _with_rank(home: bytes, suit: int, rank: int) -> bytes:
    return home[:suit] + bytes([rank]) + home[suit + 1 :]


class Stepper:
    """Lists the steps that one set of rules allows."""

    def __init__(self, rules: Rules, *, runs: bool = True) -> None:
        self.rules = rules
        self.runs = runs and rules.supermove != "single"
        self.parents = [[onto.code for onto in DECK if rules.fits(card, onto)] for card in DECK]
        self.fills_space = [rules.fits(card, None) for card in DECK]

    def steps(self, table: Table) -> Iterator[Step]:
        """Every legal step that changes the table. None is left out, or no loss could be proved."""
        columns, cells, home, reserved = table
        tops = {column[-1] for column in columns if column}
        free_cells = self.rules.cells - self.rules.reserve - (len(cells) - len(reserved))
        spaces = columns.count(b"")
        for card, count in self._liftable(table):
            if count == 1 and card // 4 == home[card % 4]:
                yield card, TO_HOME
            for onto in self.parents[card]:
                if onto in tops and self._can_carry(count, free_cells, spaces):
                    yield card, onto
            if spaces and self.fills_space[card] and self._can_carry(count, free_cells, spaces - 1):
                is_whole_column = any(column[0] == card for column in columns if column)
                if not is_whole_column:
                    yield card, TO_SPACE
            if count == 1 and free_cells and (card not in cells or card in reserved):
                yield card, TO_CELL

    def _can_carry(self, count: int, free_cells: int, spaces: int) -> bool:
        return count == 1 or count <= self.rules.run_limit(free_cells, spaces)

    def _liftable(self, table: Table) -> Iterator[tuple[int, int]]:
        """Each card that could be picked up, and the length of the run it heads."""
        for card in table.cells:
            yield card, 1
        for column in table.columns:
            for count in range(1, len(column) + 1):
                if count > 1 and not (
                    self.runs and column[-count] in self.parents[column[1 - count]]
                ):
                    break
                yield column[-count], count
        if self.rules.take_back:
            yield from ((4 * (rank - 1) + suit, 1) for suit, rank in enumerate(table.home) if rank)

    def safe_step(self, table: Table) -> Step | None:
        """The lowest card that can go home at no risk."""
        exposed = [column[-1] for column in table.columns if column]
        for card in sorted([*exposed, *table.cells]):
            if card // 4 == table.home[card % 4] and is_safe(DECK[card], table.home, self.rules):
                return card, TO_HOME
        return None

    def settle(self, table: Table) -> Table:
        """The table once every safe card has gone home."""
        while step := self.safe_step(table):
            table = play(table, step)
        return table

"""Takes the detours out of a winning line."""

from __future__ import annotations

from itertools import accumulate

from freecell.solver.tables import Step, Stepper, Table, play


def straighten(start: Table, line: list[Step], stepper: Stepper) -> list[Step]:
    """A line to the same table, in which no card takes two steps where one or none would do."""
    line, before = list(line), None
    while len(line) != before:
        before, table, index = len(line), start, 0
        while index < len(line):
            if (shorter := _without_detour(table, line[index:], stepper)) is not None:
                line[index:] = shorter
            else:
                table, index = play(table, line[index]), index + 1
    return line


def _without_detour(table: Table, line: list[Step], stepper: Stepper) -> list[Step] | None:
    """The line with its first step merged into the same card's next one, if that is legal."""
    card = line[0][0]
    again = next((i for i in range(1, len(line)) if line[i][0] == card), None)
    if again is None:
        return None
    *_, goal = accumulate(line[: again + 1], play, initial=table)
    between, second = line[1:again], line[again]
    for steps in (between, [*between, second], [second, *between]):
        if _leads(table, steps, stepper) == goal:
            return steps + line[again + 1 :]
    return None


def _leads(table: Table, steps: list[Step], stepper: Stepper) -> Table | None:
    """Where the steps lead, or None if one is illegal."""
    for step in steps:
        if step not in stepper.steps(table):
            return None
        table = play(table, step)
    return table

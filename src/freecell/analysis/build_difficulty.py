"""Rebuilds the table of difficulty percentiles: `python -m freecell.analysis.build_difficulty`.

Run it whenever a change to the kernel changes how many states it searches.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from freecell.analysis.difficulty import TABLE_PATH, TABLE_VERSION, measure_cuts
from freecell.game import GAMES, Rules
from freecell.solver.kernel import version

TABULATED = (*(Rules(game) for game in GAMES), *(Rules(cells=cells) for cells in (3, 2, 1, 0)))


def table_text(wins: int, total_states: int) -> str:
    """The table as JSON, with a line for each set of rules."""
    rows = (
        json.dumps({"rules": rules.to_json(), "cuts": measure_cuts(rules, wins, total_states)})
        for rules in TABULATED
    )
    head = f'{{"version": {TABLE_VERSION}, "solver": "{version()}", "rows": [\n'
    return head + ",\n".join(rows) + "\n]}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wins", type=int, default=20_000, help="winnable deals to sample")
    parser.add_argument("--states", type=int, default=30_000_000, help="or states to spend")
    parser.add_argument("--out", type=Path, default=TABLE_PATH)
    arguments = parser.parse_args()
    arguments.out.write_text(table_text(arguments.wins, arguments.states), encoding="utf-8")
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()

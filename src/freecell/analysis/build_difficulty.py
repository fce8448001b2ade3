"""Rebuilds the table of difficulty percentiles: `python -m freecell.analysis.build_difficulty`.

Run it whenever a change to the kernel changes a deal's hardship; a test says when.
"""

from __future__ import annotations

import argparse
import json
from itertools import islice
from pathlib import Path

from freecell.analysis.difficulty import TABLE_PATH, TABLE_VERSION, cuts_of, hardship, sample
from freecell.game import GAMES, Rules

TABULATED = (*(Rules(game) for game in GAMES), *(Rules(cells=cells) for cells in (3, 2, 1, 0)))


def table_text(wins: int) -> str:
    """The table as JSON, with a line for each set of rules. `first` shows when it is stale."""
    rows = []
    for rules in TABULATED:
        count = wins if rules == Rules() else wins // 10
        hardships = list(map(hardship, islice(sample(rules, 30_000_000), count)))
        row = {"rules": rules.to_json(), "first": hardships[:5], "cuts": cuts_of(hardships)}
        rows.append(json.dumps(row))
    return f'{{"version": {TABLE_VERSION}, "rows": [\n' + ",\n".join(rows) + "\n]}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--wins", type=int, default=1_000, help="for FreeCell; a tenth for the rest"
    )
    parser.add_argument("--out", type=Path, default=TABLE_PATH)
    arguments = parser.parse_args()
    arguments.out.write_text(table_text(arguments.wins), encoding="utf-8")
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()

"""Builds the daily library: `python -m freecell.analysis.build_daily [LAST_DAY]`."""

from __future__ import annotations

import argparse
import datetime
import json
from pathlib import Path
from typing import Any

from freecell.analysis import daily
from freecell.game import deal
from freecell.solver import solve


def lost_candidates(first: int) -> int:
    """How many seeds from `first` on are proved lost before one is won, and its win replayed."""
    for skipped in range(daily.CANDIDATES):
        verdict = solve(deal(first + skipped, numbering="seeded")).verdict
        if verdict == "solved":
            return skipped
        if verdict == "undecided":
            break  # passing over it would let the solver's strength choose the deal
    raise RuntimeError(f"no seed from {first} on was shown to be the first winnable one")


def build_library(last_day: datetime.date) -> dict[str, Any]:
    """Checks every day up to `last_day`. A day already in the library must come out the same."""
    skips = {}
    for offset in range((last_day - daily.FIRST_DAY).days + 1):
        day = daily.FIRST_DAY + datetime.timedelta(offset)
        first = daily.first_candidate(day)
        if skipped := lost_candidates(first):
            skips[day.isoformat()] = skipped
        if day <= daily.LAST_DAY and first + skipped != daily.daily_seed(day):
            raise RuntimeError(f"the deal for {day} would change, to seed {first + skipped}")
    return {
        "version": daily.LIBRARY_VERSION,
        "first_day": daily.FIRST_DAY.isoformat(),
        "last_day": last_day.isoformat(),
        "skips": skips,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "last_day", nargs="?", type=datetime.date.fromisoformat, default=daily.LAST_DAY
    )
    parser.add_argument("--out", type=Path, default=daily.LIBRARY_PATH)
    arguments = parser.parse_args()
    if arguments.last_day < daily.LAST_DAY:
        parser.error(f"the library already runs to {daily.LAST_DAY}, and may only grow")
    library = build_library(arguments.last_day)
    arguments.out.write_text(json.dumps(library, indent=2) + "\n", encoding="utf-8")
    print(f"Solved and replayed every day from {daily.FIRST_DAY} to {arguments.last_day}.")


if __name__ == "__main__":
    main()

"""Rebuilds the scales of difficulty: `python -m training.difficulty`, then rebuild the kernel.

Run it when a change to the simulated player or to the searches shifts how hard deals seem.
"""

import argparse
from pathlib import Path

from freecell.analysis.asking import ask, scale_for
from freecell.game import GAMES, Rules
from freecell.solver.kernel.library import ffi

TABLE = Path(__file__).parents[1] / "kernel" / "coach" / "scales.inc"
GRADED = [game for game in GAMES if game != "british-canister"]  # which is hardly ever won
TABULATED = (*map(Rules, GRADED), *(Rules(cells=cells) for cells in (3, 2, 1, 0)))
HEADING = "/* Written by `python -m training.difficulty`: an fc_scale for each set of rules. */\n"


def row(rules: Rules, wins: int) -> str:
    ask("sample", rules, {}, wins=wins)
    scale = scale_for(rules)
    counts = [getattr(scale.rules, name) for name, _ in ffi.typeof("fc_rules").fields[:-1]]
    heights = ",".join(map(str, list(scale.rules.heights)[: rules.columns]))
    packed = f"{','.join(map(str, counts))},{{{heights}}}"
    cuts = ",".join(map(str, scale.cuts))
    return f"/* {rules} */ {{{{{packed}}}, {scale.wins}, {{{cuts}}}}},\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--wins", type=int, default=1_000, help="for FreeCell; a tenth for the rest"
    )
    wins = parser.parse_args().wins
    rows = [row(rules, wins if rules == Rules() else wins // 10) for rules in TABULATED]
    TABLE.write_text(HEADING + "".join(rows), encoding="utf-8")
    print(f"Wrote {TABLE}.")


if __name__ == "__main__":
    main()

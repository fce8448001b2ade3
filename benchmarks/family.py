"""Seven related games beside fc-solve's exact search, with 200,000 states a deal for each.

    python -m benchmarks.family [GAME ...] [--wide PROGRAM]

Debian's fc-solve stops at 10 columns, so wider games need --wide, an fc-solve built for 18. It runs
once a deal, and the time that it takes to start is subtracted. Ours is one whole process.
"""

import json
from collections import Counter

from benchmarks.common import FREECELL, finish, parser, require, timed
from benchmarks.programs.fc_solve import exact_flags, verdict
from freecell import GAMES, Rules, deal, write_board

RACED = [
    "relaxed-freecell",
    "relaxed-seahaven",
    "beleaguered-castle",
    "streets-and-alleys",
    "citadel",
    "bakers-dozen",
    "fan",
]
DEALS, STATES = range(1, 1001), 200_000


def race(game: str, program: str) -> tuple[float, float]:
    rules = Rules(game)
    command, boards = [program, *exact_flags(rules), "-m"], [deal(n, rules) for n in DEALS]
    runs = [
        timed(*command, "-mi", STATES, given=write_board(board, "fc-solve")) for board in boards
    ]
    starting = min(
        timed(*command, "-mi", 1, given=write_board(boards[0], "fc-solve"))[0] for _ in range(50)
    )
    theirs = sum(seconds - starting for seconds, _ in runs)
    flags = ["--game", game, "--max-states", STATES, "--workers", 1, "--json"]
    ours, printed = timed(*FREECELL, "sweep", f"1-{DEALS[-1]}", *flags)
    summary = json.loads(printed)
    own = {n: name for name in ("unsolvable", "undecided") for n in summary[f"{name}_deals"]}
    pairs = Counter((verdict(runs[n - 1][1]), own.get(n, "solved")) for n in DEALS)
    clashes = pairs["solved", "unsolvable"] + pairs["unsolvable", "solved"]
    left = sum(count for (their, _), count in pairs.items() if their == "undecided")
    require(not clashes, f"{game}: {clashes} verdicts contradict fc-solve's")
    row = [f"{theirs:.1f} s", left, f"{ours:.2f} s", summary["undecided"], f"{theirs / ours:.1f}"]
    print(f"| {GAMES[game].title} |", *(f"{cell} |" for cell in [*row, clashes]), flush=True)
    return theirs, ours


def main() -> None:
    arguments = parser(__doc__, RACED)
    arguments.add_argument("--wide", metavar="PROGRAM")
    given = arguments.parse_intermixed_args()
    print("| Game | fc-solve | Undecided | freecell | Undecided | Ratio | Contradicted |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    programs = {
        g: given.wide if GAMES[g].columns > 10 else "fc-solve" for g in given.parts or RACED
    }
    times = [race(game, program) for game, program in programs.items() if program]
    theirs, ours = map(sum, zip(*times, strict=True))
    print(f"| All | {theirs:.1f} s | | {ours:.2f} s | | {theirs / ours:.1f} | |")
    finish()


if __name__ == "__main__":
    main()

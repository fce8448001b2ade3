"""Checks the readers and writers against fc-solve, which must be on the PATH.

    python -m benchmarks.interop [--deals 100] [--data DIR]

With published results it also replays standard-notation-solutions.txt. Prints one line for each
check, and exits 1 if any fails.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import parser
from benchmarks.programs.fc_solve import rule_flags
from freecell.formats import read_board, verify, write_board, write_moves
from freecell.game import FreeCellError, Position, Rules, deal

Outcome = tuple[str, str, bool]  # the check, the case, and whether it passed

DIALECTS = {"fc-solve": [], "fc-solve-sn": ["-sn"], "fc-solve-snx": ["-snx"]}
DISPLAYS = {"moves": ["-m"], "boards": ["-sam"], "parseable boards": ["-sam", "-p", "-t"]}
OTHER_RULES = [
    *map(Rules, ("bakers-game", "bakers-solitaire", "eight-off", "seahaven", "forecell")),
    *(Rules(cells=cells) for cells in (2, 3, 5, 8)),
    Rules(cells=0, columns=10),
    Rules(cells=6, columns=6),
]


def fc_solve(position: Position, options: list[str]) -> str:
    rules = position.rules
    # This preset is quick, but in fc-solve 5.0.0 it can put any card in a space meant for kings.
    preset = ["-l", "lg"] if rules.spaces == "any" else []
    command = ["fc-solve", *preset, *rule_flags(rules), "--max-iters", "50000"]
    board = write_board(position, "fc-solve")
    done = subprocess.run([*command, *options], input=board, capture_output=True, text=True)
    if "Total number of states" not in done.stdout:
        raise SystemExit(f"fc-solve refused this board: {done.stdout}{done.stderr}\n{board}")
    return done.stdout


def published_solutions(path: Path) -> Iterator[Outcome]:
    for line in path.read_text().splitlines():
        number = line.partition(":")[0]
        result = verify(deal(int(number)), line)
        yield "published solutions", number, bool(result) and result.notation == "standard"


def solved_by_fc_solve(start: Position, group: str) -> Iterator[Outcome]:
    """Its whole output verifies, and it shows our boards, fresh and mid-game, as we meant them."""
    case = f"deal {start.deal} ({start.rules})"
    sentences = fc_solve(start, ["-m"])
    if "This game is solveable" not in sentences:
        return
    moves = verify(start, sentences).moves
    for notation, dialect in DIALECTS.items():
        for display, options in DISPLAYS.items():
            output = fc_solve(start, [*options, *dialect])
            try:
                result = verify(start, output)
                # With no run to an empty column, -snx prints just what -sn does.
                named = "fc-solve-sn" if dialect and "v" not in _pairs(output) else notation
                passed = bool(result) and result.notation == named
            except FreeCellError:
                passed = False
            yield f"{group}: {notation} with {display}", case, passed
        if dialect:
            ours = " ".join(write_moves(start, moves, notation).split())
            yield f"{group}: we write {notation} as it does", case, ours == _pairs(output)
    for position in (start, start.play_all(moves[: len(moves) // 3])):
        for options in ([], ["-p"]):
            output = fc_solve(position, options)
            if "This game is solveable" in output:
                passed = read_board(output, start.rules) == position
                yield f"{group}: our board, there and back", case, passed


def _pairs(output: str) -> str:
    if "Move: " in output:
        return " ".join(line.split()[1] for line in output.splitlines() if "Move: " in line)
    return " ".join(output.partition("This game")[0].split()[1:])


def outcomes(data: Path | None, deals: int) -> Iterator[Outcome]:
    if data:
        yield from published_solutions(data / "standard-notation-solutions.txt")
    for number in range(1, deals + 1):
        yield from solved_by_fc_solve(deal(number), "FreeCell")
    for rules in OTHER_RULES:
        for number in range(1, max(deals // 20, 1) + 1):
            yield from solved_by_fc_solve(deal(number, rules), "other rules")


def main() -> int:
    options = parser(__doc__)
    options.add_argument("--deals", type=int, default=100)
    arguments = options.parse_args()
    if not shutil.which("fc-solve"):
        sys.exit("fc-solve is not on the PATH (on Debian, install freecell-solver-bin)")
    checks: dict[str, list[bool]] = {}
    for check, case, passed in outcomes(arguments.data, arguments.deals):
        checks.setdefault(check, []).append(passed)
        if not passed:
            print(f"FAILED {check}: {case}", file=sys.stderr)
    for check, results in checks.items():
        print(f"{sum(results):4} of {len(results):<4} {check}")
    return 0 if all(map(all, checks.values())) else 1


if __name__ == "__main__":
    sys.exit(main())

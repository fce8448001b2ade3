"""Checks the readers and writers against fc-solve, and against published boards and solutions.

    python benchmarks/interop.py FOLDER [--deals 100]

FOLDER holds boards/ (sample files, with expected.json) and data/standard-notation-solutions.txt.
fc-solve must be on the PATH. Prints one line for each check, and exits 1 if any fails.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from freecell.formats import BoardError, read_board, verify, write_board, write_moves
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
    flags = {
        "--freecells-num": rules.cells,
        "--stacks-num": rules.columns,
        "--sequences-are-built-by": "suit" if rules.build == "suit" else "alternate_color",
        "--empty-stacks-filled-by": rules.spaces,
        "--max-iters": 50_000,
    }
    # This preset is quick, but in fc-solve 5.0.0 it can put any card in a space meant for kings.
    preset = ["-l", "lg"] if rules.spaces == "any" else []
    command = ["fc-solve", *preset, *(str(word) for flag in flags.items() for word in flag)]
    board = write_board(position, "fc-solve")
    done = subprocess.run([*command, *options], input=board, capture_output=True, text=True)
    if "Total number of states" not in done.stdout:
        raise SystemExit(f"fc-solve refused this board: {done.stdout}{done.stderr}\n{board}")
    return done.stdout


def sample_boards(folder: Path) -> Iterator[Outcome]:
    expected = json.loads((folder / "expected.json").read_text())
    for name, want in expected["files"].items():
        try:
            start = read_board((folder / name).read_bytes()).to_json()["start"]
            passed = isinstance(want, str) and start == expected["positions"][want]
        except BoardError as error:
            passed = isinstance(want, dict) and all(w in str(error) for w in want["error names"])
        yield "sample boards", name, passed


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


def outcomes(folder: Path, deals: int) -> Iterator[Outcome]:
    yield from sample_boards(folder / "boards")
    yield from published_solutions(folder / "data" / "standard-notation-solutions.txt")
    for number in range(1, deals + 1):
        yield from solved_by_fc_solve(deal(number), "FreeCell")
    for rules in OTHER_RULES:
        for number in range(1, max(deals // 20, 1) + 1):
            yield from solved_by_fc_solve(deal(number, rules), "other rules")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=100)
    arguments = parser.parse_args()
    if not shutil.which("fc-solve"):
        parser.error("fc-solve is not on the PATH (on Debian, install freecell-solver-bin)")
    checks: dict[str, list[bool]] = {}
    for check, case, passed in outcomes(arguments.folder, arguments.deals):
        checks.setdefault(check, []).append(passed)
        if not passed:
            print(f"FAILED {check}: {case}", file=sys.stderr)
    for check, results in checks.items():
        print(f"{sum(results):4} of {len(results):<4} {check}")
    return 0 if all(map(all, checks.values())) else 1


if __name__ == "__main__":
    sys.exit(main())

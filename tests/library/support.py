"""Building the C library, and holding its answers to Python's and Node's."""

import json
import subprocess
import sys
from pathlib import Path

import freecell
from freecell import GAMES, Rules, deal, solve
from freecell.c_library import build_library
from freecell.site.package import build_package

HERE = Path(__file__).parent
ZIG_CC = [sys.executable, "-m", "ziglang", "cc"]
STRICT = ["-Wall", "-Wextra", "-Werror"]
SANITIZED = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
QUICKLY_BUILT = "-DINLINE=static inline"

FOLLOW_HINTS = """
import { load } from "./js/package.js";
const { engine, solver } = await load();
let position = engine.deal(process.argv[1]);
const hints = [];
for (let hint; (hint = await solver.hint(position)).move; ) {
  hints.push({ move: hint.move, goal: hint.goal, plan: hint.plan });
  position = engine.play(position, hint.move);
}
console.log(JSON.stringify(hints));
"""
VERDICTS = ("undecided", "solved", "unsolvable")
LIMITS = (None, "states", "memory", "cancelled")
EXAMPLES_GOALS = {"safe": "safely sends", "home": "sends", "returns": "takes back"}


def run(*command, cwd, code=0):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == code, done.stdout[-2000:] + done.stderr[-4000:]
    return done.stdout


def sanitized_library(folder, optimisation):
    """The library's folder, with freecell.o."""
    build_library(folder)
    flags = [*STRICT, *SANITIZED, optimisation, QUICKLY_BUILT]
    run("gcc", *flags, "-c", "freecell.c", cwd=folder)
    return folder


def sanitized_program(library, source):
    program = library / source.stem
    flags = [*STRICT, *SANITIZED, "-std=c99", "-pedantic", "-I."]
    run("gcc", *flags, source, "freecell.o", "-o", program, cwd=library)
    return program


def fuzz(library, seed, rounds):
    """How often each code and each verdict came back."""
    program = sanitized_program(library, HERE / "fuzz.c")
    lines = run(program, seed, rounds, cwd=library).splitlines()
    return {words: int(count) for count, _, words in (line.partition(" ") for line in lines)}


def pythons_hints(number):
    position, hints = freecell.deal(number), []
    while (hint := freecell.hint(position)).move:
        hints.append({key: hint.to_json()[key] for key in ("move", "goal", "plan")})
        position = position.play(hint.move)
    return hints


def as_the_example_prints(hints):
    lines = []
    for hint in hints:
        move, goal = hint["move"], hint["goal"]
        verb = EXAMPLES_GOALS.get(goal["kind"], goal["kind"])
        what = f"column {goal['column']}" if verb == "empties" else goal["card"]
        places = f"from {move['from']} to {move['to']}"
        lines.append(f"{move['card']} {places}: {verb} {what} in {len(hint['plan'])}")
    return [*lines, f"Won in {len(hints)} moves."]


def check_same_hints(example, folder, numbers):
    """Each deal is won by hints alone, and all three give every one of them alike."""
    package = build_package(folder)
    for number in numbers:
        hints = pythons_hints(number)
        nodes = run("node", "--input-type=module", "-e", FOLLOW_HINTS, number, cwd=package)
        assert json.loads(nodes) == hints, number
        assert run(example, number, cwd=folder).splitlines() == as_the_example_prints(hints), number


def pythons_answers():
    """What answers.cpp should print."""

    def spent(result):
        verdict, ran_out = VERDICTS.index(result.verdict), LIMITS.index(result.ran_out)
        return [verdict, ran_out, result.states, result.lower_bound or 0]

    expected = {}
    for index, game in enumerate(GAMES):
        numbering = ("microsoft", "seeded", "pysol")[index % 3]
        start = deal(40_000 + index, Rules(game), numbering=numbering)
        verdict, _, states, _ = spent(solve(start, max_states=2000))
        expected[game] = [start.columns[3][0].code, len(start.legal_moves()), verdict, states]
    rating = freecell.rate(deal(164))
    picks = [freecell.pick(seed=7, difficulty=level)[0].deal for level in (None, "medium")]
    return expected | {
        "optimal": spent(solve(deal(164), mode="optimal", max_states=2000)),
        "lost": spent(solve(deal(11982))),
        "out of states": spent(solve(deal(11982), max_states=100)),
        "cancelled": [VERDICTS.index("solved"), LIMITS.index("cancelled")],
        "rating": [rating.fewest_cells, rating.length, rating.percentile, rating.difficulty],
        "picks": picks,
    }

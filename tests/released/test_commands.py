"""A script or a link that follows the docs of a release keeps working.

Only what those docs show is here. Add to it at each release; anything else may change freely.
"""

import json
import re
import subprocess
from pathlib import Path

import pytest

import freecell
from freecell.cli import main

RULES = "--game --cells --columns --build --spaces --supermove --take-back --json"
BOARD = f"{RULES} --layout --reverse"
SEARCH = f"{BOARD} --max-states --time --memory --threads"
MODES = "--fast --short --optimal --strategy"
SWEEP = f"{RULES} {MODES} --numbering --max-states --time --memory --workers --scheduler --out"
REPORT = "--cross-check --cross-check-states --html --csv --site-summary --json"
FLAGS = {
    "deal": RULES,
    "daily": "--json",
    "show": f"{BOARD} --format",
    "solve": f"{SEARCH} {MODES} --steps --notation --single-cards --html",
    "verify": f"{BOARD} --notation",
    "hint": SEARCH,
    "analyse": SEARCH,
    "review": f"{SEARCH} --notation --annotate",
    "rate": SEARCH,
    "pick": f"{RULES} --count --difficulty --seed",
    "puzzle": f"{RULES} --count --seed",
    "find": BOARD,
    "sweep": f"{SWEEP} --boards --solutions --counts-only",
    "study": f"{SWEEP} {REPORT} --deals --first --solutions --counts-only",
    "report": REPORT,
    "play": "--host --port --no-browser",
    "site": "--json",
    "npm": "--json",
    "fc-solve": "--install",
}

POSITION = """deal numbering start.columns start.cells start.foundations.C rules.game rules.build
rules.spaces rules.cells rules.columns rules.supermove rules.take_back"""
SEARCHED = f"{POSITION} states seconds ran_out"
SOLVED = f"{SEARCHED} verdict moves optimal lower_bound"
REVIEWED = f"""{SEARCHED} outcome losing_move played_move better_move last_winnable first_lost
winning_line notation key_moves annotations.0.number annotations.0.move annotations.0.grade
annotations.0.length annotations.0.cells annotations.0.added annotations.0.added_cells
annotations.0.better"""
RATED = f"{SEARCHED} verdict fewest_cells fewest_cells_bounds length percentile difficulty level"
ANALYSED = f"{SEARCHED} verdict moves.0.move moves.0.verdict moves.0.length moves.0.fewest_cells"
SWEPT = "deals solved unsolvable undecided unsolvable_deals undecided_deals seconds"
# By command line: its exit code, and the keys that --json prints.
RESULTS = {
    "deal ms617": (0, POSITION),
    "show pysol:32001": (0, POSITION),
    "show seed:739 --game seahaven --supermove additive": (0, POSITION),
    "daily 2027-01-31": (0, f"{POSITION} date"),
    "pick --seed 1": (0, POSITION),
    "find board.txt": (0, POSITION),
    "solve #617": (0, f"{SOLVED} moves.0.card moves.0.from moves.0.to moves.0.count moves.0.auto"),
    "solve 11982": (1, SOLVED),
    "solve 11982 --max-states 100 --time 10m --memory 512M": (3, SOLVED),
    "hint daily:2027-01-31": (0, f"{SEARCHED} verdict move reason plan"),
    "analyse 164": (0, ANALYSED),
    "review 1 moves.txt --annotate": (0, REVIEWED),
    "rate 617": (0, RATED),
    "verify 1 moves.txt": (1, f"{POSITION} outcome notation moves illegal_move error end"),
    "sweep 11980-11983 --workers 1": (0, SWEPT),
}

PAGES = "freecell daily puzzles solver rules deals how-it-works fairness statistics"
PROGRAM = """
import { load, makeRules } from "./static/js/freecell.js";

const { engine, solver } = await load();
const rules = makeRules({ game: "freecell", cells: 4 });
const start = engine.deal(617, rules, "microsoft");
const result = await solver.solve(start, rules, { mode: "short", polish: 100, maxStates: 1e6 });
let position = start;
for (const move of result.moves) position = engine.play(position, rules, move);

const [move] = engine.legalMoves(start, rules);
const [picked] = await solver.pick(1, rules, { seed: 1 });
const answers = {
  result,
  picked,
  home: Object.values(position.foundations).reduce((sum, rank) => sum + rank),
  safe: engine.safeMove(start, rules),
  limit: engine.runLimit(start, rules, "1"),
  replayed: engine.replay(start, rules, [move]).length,
  hint: await solver.hint(start, rules, { signal: new AbortController().signal, onProgress() {} }),
  review: await solver.review(start, rules, [move], { annotate: false }),
};
solver.close();
console.log(JSON.stringify(answers));
"""


def missing(data, keys):
    def holds(value, key):
        first, _, rest = key.partition(".")
        try:
            inner = value[int(first) if first.isdigit() else first]
        except LookupError:
            return False
        return not rest or holds(inner, rest)

    return [key for key in keys.split() if not holds(data, key)]


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_has_its_flags(command, capsys):
    assert main([command, "--help"]) == 0
    assert set(FLAGS[command].split()) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


@pytest.mark.parametrize("line", RESULTS)
def test_a_command_exits_and_prints_as_shown(line, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("board.txt").write_text(freecell.write_board(freecell.deal(617)))
    Path("moves.txt").write_text("1a")
    code, keys = RESULTS[line]
    assert main([*line.split(), "--json"]) == code
    assert missing(json.loads(capsys.readouterr().out), keys) == []


def test_the_site_has_its_addresses_and_its_module(tmp_path):
    site = freecell.build_site(tmp_path)
    for page in ["", *PAGES.split()]:
        assert (site / page / "index.html").is_file()

    (site / "package.json").write_text('{"type": "module"}')
    (site / "program.js").write_text(PROGRAM)
    answers = json.loads(subprocess.check_output(["node", site / "program.js"]))
    assert [answers[key] for key in ("home", "safe", "limit", "replayed")] == [52, None, 5, 2]
    keys = """result.verdict result.states result.seconds result.optimal result.lowerBound
    result.ranOut picked.deal picked.numbering picked.rules picked.start hint.move hint.reason
    hint.plan review.outcome"""
    assert missing(answers, keys) == []

"""`freecell-engine`, packed and installed as a developer would, and held to Python's answers."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import freecell
from freecell import Move, Position, Rules, deal, solve
from freecell.cli import main
from freecell.formats import NOTATIONS
from tests.analysis.test_hints import SPOILT_HOME
from tests.analysis.test_reviews import lost_game
from tests.game.positions import RULE_SETS, small_position
from tests.site.support import ENDLESS, static_host

TOOLS = Path(__file__).parents[2] / "node_modules" / ".bin"
SOLVE_617 = """
import { load, makeRules, readBoard } from "freecell-engine";
const { engine, solver } = await load();
const { start } = readBoard(JSON.stringify(engine.deal(617)));
const { verdict } = await solver.solve(start, makeRules());
const answer = `${verdict}. ${(await solver.hint(start)).reason}`;
"""
ANSWER = f"solved. {freecell.hint(deal(617)).reason}"
ASK = """
import { readFileSync } from "node:fs";
import * as library from "freecell-engine";
const { solver } = await library.load();
const answers = [];
for (const [name, ...given] of JSON.parse(readFileSync(0, "utf8"))) {
  const call = async () => (name in solver ? solver : library)[name](...given);
  answers.push(await call().catch((e) => e instanceof library.FreeCellError ? "refused" : e.stack));
}
console.log(JSON.stringify(answers));
"""


def run(folder, *command, given=None):
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    built, folder = map(tmp_path_factory.mktemp, ("package", "project"))
    assert main(["npm", str(built)]) == 0
    packed = built / run(built, "npm", "pack", "--silent").strip()
    (folder / "package.json").write_text('{"type": "module"}')
    run(folder, "npm", "install", "--offline", "--no-audit", "--no-fund", packed)
    return folder


def ask(project, questions):
    text = json.dumps(questions, default=lambda value: value.to_json())
    return json.loads(run(project, "node", "--input-type=module", "-e", ASK, given=text))


def about(position):
    return position.to_json()["start"], position.rules


def same(ours, theirs):
    unshared = {"seconds": 0, "deal": None, "numbering": None}
    assert theirs | unshared == ours.to_json() | unshared


def test_a_node_script_solves_and_ends_by_itself(project):
    (project / "main.js").write_text(f"{SOLVE_617} console.log(answer);")
    assert run(project, "node", "main.js").strip() == ANSWER


def test_the_declarations_pass_a_strict_check(project):
    right = """
    const game: import("freecell-engine").GameName = "seahaven";
    engine.isWon(engine.play(engine.daily(), { from: "1", to: "a" }));
    await solver.hint(engine.deal(1, { game }, "pysol"), { cells: 3 }, { maxStates: 9 });
    """
    wrong = [
        "solver.rate(617)",
        'makeRules({ game: "klondik" })',
        'engine.deal(1, { build: "colour" })',
        'engine.deal(1, {}, "seed")',
        'solver.pick(1, {}, { difficulty: "herd" })',
        'engine.play(start, { from: "1" })',
    ]
    refused = "".join(f"// @ts-expect-error\n{line};\n" for line in wrong)
    (project / "typed.ts").write_text(f"{SOLVE_617}{right}\n{refused}")
    run(project, TOOLS / "tsc", "--strict", "--noEmit", "--module", "nodenext", "typed.ts")


def evaluate(project, expressions, given=None):
    """Each value, or the message of its FreeCellError. `given` is there as `data`."""
    script = f"""
    import {{ FreeCellError, load }} from "freecell-engine";
    import about from "freecell-engine/package.json" with {{ type: "json" }};
    const {{ engine, solver }} = await load();
    const data = {json.dumps(given)};
    const values = [];
    for (const call of [{", ".join(f"async () => ({one})" for one in expressions)}]) {{
      values.push(await call().catch((e) => (e instanceof FreeCellError ? e.message : [e.stack])));
    }}
    console.log(JSON.stringify(values));
    """
    return json.loads(run(project, "node", "--input-type=module", given=script))


def test_what_a_small_game_needs(project):
    win = solve(deal(617)).to_json()["moves"]
    played = "data.reduce((at, move) => engine.play(at, move), engine.deal(617))"
    expected = {
        "about.version": freecell.__version__,
        "engine.isWon(engine.deal(1))": False,
        f"engine.isWon({played})": True,
        'engine.daily("2027-01-31")': freecell.daily("2027-01-31").to_json()["start"],
        "engine.daily().rules.game": "freecell",
    }
    assert evaluate(project, expected, win) == list(expected.values())


def test_a_move_needs_only_its_places(project):
    rules = Rules(columns=4, take_back=True)
    start = Position(["KS QH JS", "", "KH QS", "KD"], (), (13, 12, 11, 10), rules)
    moves = {
        '{ from: "1", to: "2" }': Move("KS", "1", "2", 3),
        '{ from: "1", to: "2", count: 2 }': Move("QH", "1", "2", 2),
        '{ from: "1", to: "2", card: "JS" }': Move("JS", "1", "2"),
        '{ from: "3", to: "4" }': Move("QS", "3", "4"),
        '{ from: "1", to: "home" }': Move("JS", "1", "home"),
        '{ from: "home", to: "3" }': Move("JH", "home", "3"),
    }
    refusals = {
        '{ from: "1", to: "3" }': "JS cannot go on QS",
        '{ from: "3", to: "home" }': "QS cannot go home",
        '{ from: "home", to: "a" }': "Say which card",
        '{ from: "2", to: "1" }': "no such card",
        '{ from: "9", to: "1" }': "no such card",
        '{ from: "1", to: "9" }': "no such move",
        '{ from: "", to: "__proto__" }': "no such card",
    }
    calls = [f"engine.play(data.start, data.rules, {move})" for move in moves | refusals]
    found = evaluate(project, calls, start.to_json())
    assert found[: len(moves)] == [start.play(move).to_json()["start"] for move in moves.values()]
    for words, message in zip(refusals.values(), found[len(moves) :], strict=True):
        assert words in message


def test_the_coachs_facts_are_read_and_worded_as_in_python(project):
    small = [small_position(seed, rules) for seed, rules in enumerate(RULE_SETS[::3])]
    asked = [(name, one, {}) for name in ("hint", "explain", "analyse") for one in small]
    asked += [("hint", SPOILT_HOME, {}), ("analyse", SPOILT_HOME, {"automatic": "all"})]
    asked += [("rate", one, {}) for one in (deal(164), deal(1, Rules(cells=1)))]
    answers = ask(project, [(name, *about(start), options) for name, start, options in asked])
    for (name, start, options), theirs in zip(asked, answers, strict=True):
        same(getattr(freecell, name)(start, **options), theirs)

    start, moves = lost_game(Rules(cells=2))
    games = [moves, freecell.write_moves(start, moves)]
    questions = [("review", *about(start), game, {"annotate": True}) for game in games]
    *reviews, picks = ask(project, [*questions, ("pick", 2, {}, {"difficulty": "easy", "seed": 7})])
    for game, theirs in zip(games, reviews, strict=True):
        same(freecell.review(start, game, annotate=True), theirs)
    assert picks == [one.to_json() for one in freecell.pick(2, difficulty="easy", seed=7)]


def test_a_time_limit_leaves_a_search_undecided(project):
    hard, briefly = about(deal(ENDLESS, Rules(cells=1))), {"time": 0.01}
    result, advice = ask(project, [("solve", *hard, briefly), ("hint", *hard, briefly)])
    assert (result["verdict"], result["ranOut"]) == ("undecided", "time")
    assert (advice["verdict"], advice["ran_out"]) == ("undecided", "time")


def test_lines_for_another_app_are_pythons(project):
    starts = [deal(3), deal(3, Rules("seahaven")), deal(2, Rules(cells=2, take_back=True))]
    asked = [(start, app) for start in starts for app in ("safe", "microsoft", "none")]
    answers = ask(project, [("solve", *about(start), {"automatic": app}) for start, app in asked])
    for (start, app), theirs in zip(asked, answers, strict=True):
        if start.rules.take_back and app == "microsoft":
            assert theirs == "refused"
        else:
            assert theirs["moves"] == solve(start, automatic=app).to_json()["moves"]


def test_moves_are_written_as_python_writes_them(project):
    def written(result, notation, single):
        try:
            return freecell.write_moves(result.start, result.moves, notation, single_cards=single)
        except freecell.FreeCellError:
            return "refused"

    every = (Rules(), Rules(cells=1, columns=10), *map(Rules, ("relaxed-freecell", "fan")))
    wins = [solve(deal(number, rules), max_states=9999) for rules in every for number in (1, 2, 3)]
    cases = [(win, n, s) for win in wins for n in NOTATIONS if n != "json" for s in (False, True)]
    questions = [
        ("writeMoves", *about(win.start), win.moves, {"notation": notation, "singleCards": single})
        for win, notation, single in cases
    ]
    assert ask(project, questions) == [written(*case) for case in cases]
    (read,) = ask(project, [("readMoves", *about(deal(1)), written(wins[0], "words", False))])
    assert read["moves"] == [move.to_json() for move in wins[0].moves]
    only_places = ("writeMoves", *about(deal(1)), [{"from": "1", "to": "a"}])
    assert ask(project, [only_places]) == [freecell.write_moves(deal(1), [Move("6S", "1", "a")])]


def test_bad_input_is_a_freecell_error(project):
    start, rules = about(deal(1))
    questions = [("hint", 617), ("rate", None), ("readBoard", "AS"), ("pick", 0)]
    questions += [("review", start, rules, 3), ("analyse", start, rules, {"states": 1})]
    assert ask(project, questions) == ["refused"] * 6


def test_vite_bundles_it_and_serves_it(project, visit):
    (project / "page.js").write_text(f"{SOLVE_617} document.body.append(answer);")
    head = '<meta charset="utf-8"><link rel="icon" href="data:,">'
    (project / "index.html").write_text(f'{head}<script type="module" src="page.js"></script>')
    run(project, TOOLS / "vite", "build")
    with static_host(project / "dist") as host:
        expect(visit("", base=host.url).page.locator("body")).to_have_text(ANSWER)
    command = [TOOLS / "vite", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(
        command, cwd=project, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            lines = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            address = next(found[0] for line in lines if (found := re.search(r"http\S+", line)))
            expect(visit("", base=address).page.locator("body")).to_have_text(ANSWER)
        finally:
            server.terminate()


def test_the_example_needs_no_bundler_and_its_hints_can_be_played(project, visit):
    with static_host(project) as host:
        page = visit("node_modules/freecell-engine/example/", base=host.url).page
        expect(page.locator("#table button")).to_have_count(60)
        page.get_by_role("button", name="Hint").click()
        expect(page.locator("#words")).to_contain_text("This ")
        card, _, place = page.locator("#words").inner_text().split(".")[0].split()
        page.locator(".marked").click()
        page.locator(f'[data-place="{place}"] button').last.click()
        expect(page.locator(f'[data-place="{place}"]', has_text=card)).to_be_visible()


def test_the_docs_put_a_hint_into_other_words(project):
    docs = (Path(__file__).parents[2] / "docs" / "embedding.md").read_text(encoding="utf-8")
    script = re.findall(r"(?s)```js\n(.*?)```", docs)[1]
    start = freecell.daily("2027-01-31")
    move = freecell.hint(start.play(start.parse_move("1a"))).move
    assert run(project, "node", "--input-type=module", given=script).startswith(f"{move.card} : ")

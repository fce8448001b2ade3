"""The page's rules and solver, held to Python's."""

import datetime
import json
import random
import re
import shutil
from itertools import cycle, product
from pathlib import Path

import pytest

from freecell import (
    GAMES,
    Card,
    IllegalMoveError,
    Move,
    Position,
    Rules,
    daily,
    deal,
    describe_move,
    solve,
)
from freecell.game import CELL_NAMES, COLUMN_NAMES, SUPERMOVES, automatic_move
from freecell.game.position import closed_up
from tests.formats.generated import invented, random_rules
from tests.site.support import static_host

DOCS = Path(__file__).parents[2] / "docs" / "embedding.md"


@pytest.fixture
def run(visit):
    """Runs the body of a function of `data`, with `engine`, `solver` and `load` at hand."""
    player = visit("fairness")

    def run(body, data=None):
        script = f"""async (text) => {{
            const data = JSON.parse(text);
            const load = (path) => import(new URL(`../static/js/${{path}}`, location));
            const {{ engine, solver }} = await (await load("freecell.js")).load();
            return JSON.stringify(await (async () => {{ {body} }})());
        }}"""
        return json.loads(player.page.evaluate(script, json.dumps(data)))

    return run


def cards(position):
    return position.to_json()["start"]


def test_a_thousand_deals_equal_pythons(run):
    rng = random.Random(1)
    edges = [1, 1_000_000, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1]
    numbers = [*edges, *(rng.randrange(1, rng.choice([10**6, 2**33])) for _ in range(1000))]
    seeds = [0, 2**53 - 1, *(rng.randrange(2**53) for _ in range(100))]
    deals = [deal(number) for number in numbers] + [deal(s, numbering="seeded") for s in seeds]
    deals += [deal(7, Rules(game, columns=width)) for game in GAMES for width in (4, 7, 10)]
    deals += [deal(7, invented(rng, random_rules(rng))) for _ in range(200)]
    asked = [(one.deal, one.rules.to_json(), one.numbering) for one in deals]
    assert run("return data.map((one) => engine.deal(...one))", asked) == list(map(cards, deals))


def test_a_year_of_daily_deals_equals_pythons(run):
    days = [str(datetime.date(2028, 1, 1) + datetime.timedelta(n)) for n in range(366)]
    body = """const { dailySeed } = await load("engine/daily.js");
        return data.map((day) => engine.deal(dailySeed(day), undefined, "seeded"));"""
    assert run(body, days) == [cards(daily(day)) for day in days]


def positions_of_every_kind():
    for number, (game, supermove) in enumerate(zip([*GAMES] * 2, cycle([*SUPERMOVES, None])), 1):
        start = deal(number, Rules(game, 8, supermove=supermove, take_back=number % 2 == 0))
        line = solve(start, max_states=20_000).moves
        for share in (0.25, 0.5):
            position = start.play_all(line[: int(share * len(line))])
            held = closed_up(position.cells, start.rules)
            rules = Rules(
                game, max(len(held), start.rules.least_cells), None, supermove, number % 2 == 0
            )
            yield Position(
                position.columns,
                held + [None] * (rules.cells - len(held)),
                position.foundations,
                rules,
            )


def attempts(position):
    """Every way to drag cards from one place to another."""
    places = [*COLUMN_NAMES[: position.rules.columns], *CELL_NAMES[: position.rules.cells]]
    lifts = [
        (card, place, len(position.pile(place)) - depth)
        for place in places
        for depth, card in enumerate(position.pile(place))
    ]
    lifts += [(Card.of(n, s), "home", 1) for s in "CDHS" if (n := position.home_rank(s))]
    for (card, source, count), target in product(lifts, [*places, "home"]):
        if source != target:
            yield Move(card, source, target, count)


def in_words(position, move):
    try:
        return describe_move(position, move)
    except IllegalMoveError as error:
        return str(error)


def test_moves_refusals_and_safe_moves_equal_pythons_word_for_word(run):
    positions = list(positions_of_every_kind())
    asked = [(cards(p), p.rules.to_json(), [m.to_json() for m in attempts(p)]) for p in positions]
    body = """const { describeMove } = await load("engine/words.js");
        return data.map(([position, rules, moves]) => [
            engine.safeMove(position, rules),
            moves.map((move) => {
                try {
                    engine.play(position, rules, move);
                    return describeMove(position, move);
                } catch (error) {
                    return error.message;
                }
            }),
        ]);"""
    said = set()
    for position, (safe, words) in zip(positions, run(body, asked), strict=True):
        expected = automatic_move(position)
        assert safe == (expected and expected.to_json())
        assert words == [in_words(position, move) for move in attempts(position)]
        said.update(words)
    for ending in (r"columns? allow \d", r"limit is \d", "one card a move", "taking cards back"):
        assert any(re.search(ending, words) for words in said), ending


def test_budgets_and_cancelling_give_undecided_and_bad_input_is_refused(run):
    body = """const lost = engine.deal(11982);
        const searches = [{ maxStates: 500 }, { signal: AbortSignal.abort() }, {}];
        const search = (options) => solver.solve(lost, undefined, options);
        const results = await Promise.all(searches.map(search));
        lost.columns[0].pop();
        const refusal = await solver.solve(lost).catch((error) => error.name);
        return [...results.map(({ verdict, ranOut }) => [verdict, ranOut]), refusal];"""
    expected = [["undecided", "states"], ["undecided", "cancelled"], ["unsolvable", None]]
    assert run(body) == [*expected, "FreeCellError"]


def test_a_position_keeps_its_rules(run):
    body = """const lost = engine.deal(10, { game: "bakers-game" });
        const next = engine.play(lost, undefined, engine.legalMoves(lost)[0]);
        const verdict = (...given) => solver.solve(...given).then((r) => r.verdict, (e) => e.name);
        return [
            await verdict(lost),
            await verdict(next, { take_back: false }),
            (await solver.hint(lost)).verdict,
            await verdict(lost, { game: "freecell" }),
            await verdict(structuredClone(lost)),
            await verdict(structuredClone(lost), lost.rules),
        ];"""
    assert run(body) == [*["unsolvable"] * 3, "solved", "FreeCellError", "unsolvable"]


def test_every_call_names_its_bad_input(run):
    calls = {
        "makeRules(null)": "The rules must be an object",
        "engine.deal(1, 'seahaven')": "The rules must be an object, not “seahaven”",
        "makeRules({ takeBack: true })": "title, not “takeBack”",
        "engine.runLimit(start, {}, 9)": "A column must be a whole number from 1 to 8",
        "engine.play(start, undefined, { ...move, to: '2' })": "JD cannot go on KS",
        "engine.play(start, { cells: 4 }, { ...move, to: '2' })": "JD cannot go on KS",
        "engine.play(start, {}, null)": "A move is written",
        "engine.play(start, {}, '1a')": "A move is written",
        "engine.play(start, {}, { ...move, from: 1 })": "A move is written",
        "engine.replay(start, {}, '1a')": "The moves must be an array",
        "engine.replay(null, {}, [])": "a position has 8 columns",
        "solver.solve(start, {}, 'short')": "The options must be an object",
        "solver.solve(start, {}, { max_states: 5 })": "not “max_states”",
        "solver.solve(start, {}, { signal: new AbortController() })": "must be an AbortSignal",
        "solver.solve(start, {}, { onProgress: true })": "must be a function",
    }
    body = f"""const {{ makeRules, FreeCellError }} = await load("freecell.js");
        const [start, move] = [engine.deal(617n), {{ card: "JD", from: "1", to: "a", count: 1 }}];
        const calls = [{", ".join(f"async () => {call}" for call in calls)}];
        const refusal = (error) => error instanceof FreeCellError ? error.message : "a crash";
        return Promise.all(calls.map((call) => call().then(() => "accepted", refusal)));"""
    for (call, words), said in zip(calls.items(), run(body), strict=True):
        assert words in said, call


def test_the_solver_stays_within_128_megabytes(visit):
    player = visit("solver")
    player.table()
    with player.page.expect_worker() as started:
        player.press("Solve")
    player.page.wait_for_selector("#line li")
    started.value.evaluate("""async () => {
        const { Kernel } = await import("./kernel.js");
        const write = Kernel.prototype.write;
        Kernel.prototype.write = function (...given) {
            self.memory = this.calls.memory;
            return write.apply(this, given);
        };
    }""")
    player.press("Solve")
    player.page.wait_for_selector("#line li")
    size = started.value.evaluate("memory.buffer.byteLength")
    assert 64e6 < size <= 128e6


def test_the_documented_example_runs_in_another_game(visit, site_folder, tmp_path):
    example = re.search(r"```js\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    shutil.copytree(site_folder / "static", tmp_path / "freecell" / "static")
    (tmp_path / "game.js").write_text(example, encoding="utf-8")
    page = '<link rel="icon" href="data:,"><script type="module" src="game.js"></script>'
    (tmp_path / "index.html").write_text(page)
    with static_host(tmp_path) as host:
        player = visit("", base=host.url)
        player.page.wait_for_function("document.body.textContent")
        assert player.page.inner_text("body") == "solved: 52 cards home"

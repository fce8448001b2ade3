"""A Python program that follows the docs of a release keeps working.

Only what those docs show is here. Add to it at each release; anything else may change freely.
"""

import ast
import inspect
import threading
from operator import attrgetter

import pytest

import freecell
from freecell import Card, Game, Move, Position, Rules, deal
from freecell.study import Report, StudyError, SweepProgress, SweepSummary

RELEASED_GAMES = 13
SIGNATURES = """
deal(number, rules=None, *, numbering="microsoft")
daily(date=None)
Rules(game="freecell", cells=None, columns=None, supermove=None, take_back=False, build=None, \
spaces=None)
Move(card, source, target, count=1, auto=False)
Position(columns, cells=(), foundations=(0, 0, 0, 0), rules=None)
Game(start, *, auto="off")
describe_move(position, move)
single_moves(position, move)
play_automatic(position, policy="safe")
draw_text(position, *, symbols=False, colour=False)
draw_svg(position)
solve(position, *, mode="fast", strategy="kernel")
review(start, moves, *, notation=None, annotate=False)
pick(count=1, rules=None, *, difficulty=None, seed=None)
puzzles(count=1, rules=None, *, seed=None)
find(position)
read_board(text, rules=None, *, layout=None, reverse=False)
parse_board(text, rules=None, *, layout=None, reverse=False)
read_screenshot(source, rules=None)
read_save(data)
write_board(position, format="columns")
read_moves(start, text, *, notation=None)
write_moves(start, moves, notation="words", *, single_cards=False)
verify(start, text, *, notation=None)
replay_html(start, moves)
build_site(directory)
serve(host="127.0.0.1", port=8052, *, open_browser=False, ready=None)
""".strip().splitlines()

ERRORS = """
CardError RulesError DealError PositionError IllegalMoveError IllegalLineError BoardError
ScreenshotError NotationError AmbiguousMovesError SearchError StudyError SiteError
"""
SPENT = "states seconds ran_out to_json"
START = deal(1)
ENDING = Position(["QS KS", "QH KH", "KC", "KD"], (), (12, 12, 11, 11), Rules(columns=4))


def has(value, names):
    attrgetter(*names.split())(value)


@pytest.mark.parametrize("shown", SIGNATURES, ids=lambda shown: shown.partition("(")[0])
def test_a_call_takes_the_arguments_and_defaults_shown(shown):
    (definition,) = ast.parse(f"def {shown}: ...").body
    arguments = definition.args
    signature = inspect.signature(getattr(freecell, definition.name))
    positional = [argument.arg for argument in arguments.args]
    required = len(positional) - len(arguments.defaults)
    optional = positional[required:] + [argument.arg for argument in arguments.kwonlyargs]
    defaults = map(ast.literal_eval, [*arguments.defaults, *arguments.kw_defaults])

    signature.bind(*positional[:required])
    assert list(signature.parameters)[required : len(positional)] == positional[required:]
    shown_defaults = dict(zip(optional, defaults, strict=True))
    if definition.name == "Rules":  # None now means the game's own rule, which gives the same
        for game in list(freecell.GAMES)[:RELEASED_GAMES]:
            assert freecell.Rules(game) == freecell.Rules(**shown_defaults | {"game": game})
        del shown_defaults["take_back"]
    assert {name: signature.parameters[name].default for name in shown_defaults} == shown_defaults


def test_errors():
    assert issubclass(freecell.FreeCellError, ValueError)
    assert all(
        issubclass(kind, freecell.FreeCellError) for kind in attrgetter(*ERRORS.split())(freecell)
    )
    assert issubclass(freecell.IllegalLineError, freecell.IllegalMoveError)
    assert issubclass(freecell.AmbiguousMovesError, freecell.NotationError)
    with pytest.raises(freecell.IllegalLineError) as illegal:
        freecell.read_moves(START, "3a 32 7b 3c 38")
    assert illegal.value.number == 5
    has(illegal.value, "position")
    with pytest.raises(freecell.BoardError) as unread:
        freecell.read_board("")
    assert unread.value.problems


def test_games_and_rules():
    names = ["freecell", "bakers-game", "bakers-solitaire", "eight-off", "seahaven", "forecell"]
    assert {Rules(name).supermove for name in names} == {"doubling"}
    for game in freecell.GAMES.values():
        has(game, "title build spaces columns cells dealt_cells supermove dealing")
    rules = Rules("seahaven", take_back=True)
    assert (rules.columns, rules.build, rules.spaces) == (10, "suit", "kings")
    assert deal(1, rules).cells == (None, Card("2H"), Card("6H"), None)
    assert freecell.daily("2027-01-31") == deal(2027013100, numbering="seeded")


def test_cards_moves_and_positions():
    has(Card.of(10, "D"), "rank suit is_red name symbol")
    has(START, "columns cells foundations rules deal numbering notes free_cells empty_columns")
    has(START, "legal_moves is_legal play_all is_won pile place_of home_rank run_limit")
    move = START.parse_move("6a")
    assert move == Move("3D", "6", "a")
    for value in (START, move, START.rules):
        assert type(value).from_json(value.to_json()) == value
    for policy in ("safe", "microsoft", "all", "off"):
        assert freecell.play_automatic(START, policy)[0] == START

    game = Game(START.play(move), auto="safe")
    has(game, "start position moves can_undo redo restart is_won")
    assert game.play(Move("2C", "6", "b")).foundations == (2, 0, 0, 1)
    assert game.undo() == game.start
    assert Game.from_json(game.to_json()).can_redo


def test_solving_and_coaching():
    budget = {"max_states": 10**6, "time": 100, "memory": 2**26, "threads": 1}
    budget |= {"progress": lambda told: has(told, "states seconds length lower_bound")}
    budget |= {"cancel": threading.Event()}
    result = freecell.solve(ENDING, mode="optimal", **budget)
    has(result, f"verdict start moves optimal lower_bound {SPENT}")
    assert ENDING.play_all(result.moves).is_won()
    for strategy in ("astar", "best-first"):
        assert freecell.solve(ENDING, strategy=strategy, heuristic=lambda _: 0).verdict == "solved"

    has(freecell.hint(START, **budget), f"verdict move reason plan {SPENT}")
    analysis = freecell.analyse(ENDING, **budget)
    has(analysis, f"verdict moves {SPENT}")
    assert isinstance(analysis.moves[0], freecell.Option)
    has(analysis.moves[0], "move verdict length fewest_cells")
    review = freecell.review(ENDING, [Move("KS", "1", "a")], annotate=True, **budget)
    has(review, f"outcome losing_move played_move better_move last_winnable first_lost {SPENT}")
    has(review, "winning_line notation key_moves position notes")
    has(review.annotations[0], "number move grade length cells added added_cells better")
    rating = freecell.rate(START, **budget)
    has(rating, f"verdict fewest_cells_bounds length percentile difficulty level {SPENT}")
    assert rating.fewest_cells == 3
    assert freecell.pick(2, seed=7) == freecell.pick(2, seed=7)
    assert freecell.find(Position(START.columns)) == 1
    has(freecell, "Result Progress Hint Analysis Review Rating Puzzle")


def test_reading_and_writing():
    for form in ("text", "columns", "fc-solve", "rows", "csv", "json", "solvitaire", "link"):
        parsed = freecell.parse_board(freecell.write_board(START, form))
        assert parsed.position == START
    has(parsed, "notes")
    has(freecell.read_moves(START, "6a"), "notation moves steps position notes")
    moves = freecell.solve(START).moves
    for notation in ("words", "json", "standard", "fc-solve", "fc-solve-snx"):
        verified = freecell.verify(START, freecell.write_moves(START, moves, notation))
        assert verified
    has(verified, "outcome illegal_move error position")


def test_studies(tmp_path):
    seen = []
    summary = freecell.sweep(range(11980, 11985), workers=1, out=tmp_path, progress=seen.append)
    assert (type(summary), type(seen[0])) == (SweepSummary, SweepProgress)
    assert (summary.solved, list(summary.unsolvable_deals)) == (4, [11982])
    has(summary, "deals unsolvable undecided undecided_deals seconds ran_out")
    assert len(freecell.load_table(tmp_path)) == 5
    has(freecell.report(tmp_path, cross_check=0).findings[0], "winnable published agrees")

    study = freecell.run_study(games=["freecell", "eight-off"], deals=5, workers=1)
    assert [finding.label for finding in study.findings] == ["FreeCell", "Eight Off"]
    assert isinstance(study, Report)
    has(study, "sound to_json to_csv to_html")
    assert StudyError is freecell.StudyError

import re
from pathlib import Path

from freecell import (
    Move,
    Position,
    Rules,
    deal,
    describe_move,
    hint,
    pick,
    review,
    write_board,
    write_moves,
)
from tests.analysis.test_reviews import lost_game
from tests.game.positions import endgame


def test_hint(run):
    move = hint(deal(164)).move
    code, out, _ = run("hint 164")
    assert code == 0
    assert out.startswith(f"{describe_move(deal(164), move)}\n{hint(deal(164)).reason}.\n")
    assert f"The plan:\n  1. {describe_move(deal(164), move)}\n  2. " in out
    assert Move.from_json(run("hint 164 --json").objects[0]["move"]) == move
    lost, open_ = run("hint 1 --cells 1"), run("hint 11982 --max-states 5")
    assert (lost.code, open_.code) == (1, 3)
    assert "lost" in lost.out
    assert "--max-states 50" in open_.out


def test_review_names_the_losing_move(run):
    start, moves = lost_game(Rules(cells=2))
    answer, text = review(start, moves), write_moves(start, moves)
    code, out, _ = run(f"review {start.deal} - --cells 2", stdin=text)
    assert code == 1
    assert f"Move {answer.losing_move} lost the game" in out
    assert f"Instead: {describe_move(answer.position, answer.better_move)}" in out
    (data,) = run(f"review {start.deal} - --cells 2 --json", stdin=text).objects
    assert (data["outcome"], data["losing_move"]) == ("lost", answer.losing_move)


def test_reviews_other_outcomes(run):
    for line, moves, code, words in [
        ("1 -", "1a", 0, "can still be won"),
        ("1 - --cells 1", "1a", 1, "from the start"),
        ("11982 - --max-states 2", "1a", 3, "--max-states 20"),
        ("1 -", "6a 6b", 2, "--notation"),
        ("1 - --notation standard", "6a 6b", 0, "can still be won"),
        ("1 -", "1a 2a", 2, "already holds"),
        ("1 -", "no idea", 2, "standard input: no moves"),
    ]:
        result = run(f"review {line}", stdin=moves)
        assert result.code == code, line
        assert words in result.out + result.err, line


def test_review_says_when_it_chose_a_runs_length(run):
    board = write_board(endgame(["QH KH KD QS", "KS QD JC", "KC QC", *[""] * 5]))
    Path("board").write_text(board)
    code, _, err = run("review board - --notation fc-solve-sn", stdin="24")
    assert code == 0
    assert "took the longest" in err


def test_rate(run):
    code, out, _ = run("rate 2")
    assert code == 0
    assert "Fewest cells:  1\n" in out
    assert " of 10, medium " in out
    assert [data["fewest_cells"] for data in run("rate 2 164 --json").objects] == [1, 0]
    code, out, _ = run("rate 11982 --max-states 3")
    assert code == 3
    assert "at least" in out


def test_pick(run):
    deals = pick(3, Rules(cells=2), difficulty=2, seed=7)
    line = "pick -n 3 --cells 2 --difficulty 2 --seed 7"
    assert run(line).out.split() == [str(position.deal) for position in deals]
    assert run(f"{line} --json").objects == [position.to_json() for position in deals]


def test_find(run):
    board = write_board(deal(5_000_000_000))
    (found,) = run("find - --json", stdin=board).objects
    assert found.items() >= deal(5_000_000_000).to_json().items()
    settled = run("find -", stdin=board.replace("A", "?"))
    assert run("show - --json", stdin=settled.out).objects[0]["start"] == found["start"]
    in_cells = write_board(deal(617).play_all([Move("JD", "1", "a"), Move("KS", "2", "b")]))
    moved = run("find -", stdin=in_cells.replace("JD", "??").replace("KS", "??"))
    assert ("deal 617" in moved.out, "does not settle" in moved.out) == (True, True)
    late = run("find -", stdin="KC QC\nKD\nKH\nKS\n:\n:\n:\n:")
    assert (late.code, "could be chance" in late.out) == (3, True)
    result = run("find seed:1 --json")
    assert (result.code, result.objects[0]["deal"]) == (1, None)


def test_analyse_lists_the_best_move_first(run):
    (data,) = run("analyse 164 --json").objects
    assert [*data["moves"][0]][:4] == ["move", "verdict", "length", "fewest_cells"]
    best = describe_move(deal(164), Move.from_json(data["moves"][0]["move"]))
    assert best in run("analyse 164").out.split("Move\n")[1].splitlines()[0]
    assert run("analyse 1 --cells 1 --max-states 5k").code == 1


def test_an_annotated_review_grades_and_charts(run):
    start, moves = lost_game(Rules(cells=2))
    out = run(f"review {start.deal} - --cells 2 --annotate", stdin=write_moves(start, moves)).out
    assert "Moves to go" in out
    assert re.search(r"(?m)^   0 \+-+x+$", out)
    assert f"Why:     {review(start, moves).reason}" in out


def test_a_puzzles_answer_is_held_back_until_asked_for(run):
    (data,) = run("puzzle --seed 3 --json").objects
    answer = describe_move(Position.from_json(data), Move.from_json(data["winning_move"]))
    assert answer not in run("puzzle --seed 3").out
    assert f"Answer 1: {answer}\n{data['reason']}" in run("puzzle --seed 3 --answers").out


def test_every_command_gives_the_same_reason_for_a_loss(run):
    lost = run("explain 1 --cells 1 --json")
    (data,) = lost.objects
    assert (lost.code, [*data][:4]) == (1, ["deal", "numbering", "rules", "start"])
    assert data["trapped"]
    for command in ("explain 1", "solve 1", "hint 1", "review 1 -"):
        assert data["reason"] in run(f"{command} --cells 1", stdin="1a").out, command
    assert (run("explain 1").code, run("explain 11982 --max-states 5").code) == (0, 3)


def test_the_table_explains_its_columns_and_its_losses(run):
    out = run("analyse 2 --cells 1").out
    assert "Cells:  the fewest" in out
    assert "(the hint)" in out
    assert "can never" in out
    assert "Cells" not in run("analyse 3 --game fan").out.split("Verdict")[1]

"""What programs write down of real games reads back."""

import pytest

from freecell import Game, deal, play_automatic, read_board, solve, verify
from tests.formats.answers import board_question, moves_question


def typed_on_the_site(number):
    """A game under the site's own settings: safe moves are made, and so is a trivial ending."""
    game, keys = Game(deal(number), auto="safe"), []
    line = iter(())
    while not play_automatic(game.position, "all")[0].is_won():
        move = next((m for m in line if game.position.is_legal(m)), None) if keys else None
        if move is None:
            line = iter(solve(game.position, mode="short", max_states=5000).moves)
            move = next(line)
        game.play(move)
        keys.append(move.source + move.target.replace("home", "h"))
    return " ".join(keys)


def test_games_typed_on_the_site_are_legal(ask_page):
    games = {deal(number): typed_on_the_site(number) for number in range(1, 41)}
    answers = ask_page([moves_question(text, start) for start, text in games.items()])
    for (start, text), on_page in zip(games.items(), answers, strict=True):
        read = verify(start, text)
        assert read.outcome != "illegal"
        assert on_page["steps"] == [[move.to_json() for move in step] for step in read.steps]


def test_of_two_run_lengths_that_both_win_the_longer_is_read(ask_page):
    text = (
        "5h 62 56 5a 51 21 2b 28 75 37 32 23 2c 72 72 72 5h 65 6h ch 26 82 87 38 48 4c 4d 46 3h "
        "6h 37 2h 2h 6h a2 62 6h 8h 83 8h 1a 1h 15 1h bh 8h 7h 18"
    )
    (on_page,) = ask_page([moves_question(text, deal(10))])
    assert verify(deal(10), text).steps[38][0].count == on_page["steps"][38][0]["count"] == 2


def as_pysol_exports(position):
    tops = [f" {s}-{'0A23456789TJQK'[r]}" for s in "CSHD" if (r := position.home_rank(s))]
    lines = ["Founds:" + "".join(tops)] if tops else []
    lines.append("FC: " + " ".join(card or "-" for card in position.cells))
    return "".join(f"{line}\n" for line in (*lines, *map(" ".join, position.columns)))


@pytest.mark.parametrize("number", range(7001, 7009))
def test_every_position_of_a_game_as_pysolfc_exports_it(number, ask_page):
    positions = [deal(number)]
    for move in solve(positions[0]).moves:
        positions.append(positions[-1].play(move))
    texts = list(map(as_pysol_exports, positions))
    assert list(map(read_board, texts)) == positions
    starts = [answer["start"] for answer in ask_page(list(map(board_question, texts)))]
    assert starts == [position.to_json()["start"] for position in positions]

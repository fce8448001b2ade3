"""The puzzles' page."""

import json

import pytest
from playwright.sync_api import expect

from freecell import Move, Position, explain
from tests.site.support import PHONE, after, puzzles_of
from tests.site.test_keeping import backup_of
from tests.site.test_storage import FROZEN, import_file, store

EVERY = [*puzzles_of("easy"), *puzzles_of("medium"), *puzzles_of("hard")]


def figure(player, name):
    return int(player.page.inner_text(f"#{name}-rating"))


def open_puzzle(player):
    level, number = (part.split("=")[1] for part in player.page.url.split("?")[1].split("&"))
    return puzzles_of(level)[int(number) - 1]


def test_a_wrong_move_is_played_to_its_dead_end_and_the_right_one_is_explained(visit):
    puzzle = puzzles_of("medium")[0]
    start = Position.from_json(puzzle)
    wrong = max(puzzle["wrong_moves"], key=lambda one: one["moves_left"])
    lost = after(start, Move.from_json(wrong["move"]))
    player = visit("puzzles/?level=medium&number=1", size=PHONE)
    heading, text = (player.page.locator(f"#analysis-{part}") for part in ("heading", "text"))
    player.sees(start)
    player.drag(Move.from_json(wrong["move"]))
    expect(heading).to_contain_text("loses")
    expect(text).to_contain_text(explain(lost).reason)
    assert player.marked("trapped") == set(explain(lost).trapped)
    onward = explain(lost).furthest[0]
    player.drag(onward)
    further = after(lost, onward)
    player.sees(further)
    expect(heading).to_have_text("Lost")
    player.press("Play it out")
    player.keys("End")
    player.sees(further.play_all(explain(further).furthest))

    rating = figure(player, "player")
    assert rating < 900
    player.press("Try again")
    player.drag(Move.from_json(puzzle["winning_move"]))
    expect(heading).to_contain_text("Right!")
    expect(text).to_contain_text(puzzle["reason"])
    player.keys("End")
    player.sees(start.play_all(map(Move.from_json, puzzle["plan"])))
    assert figure(player, "player") == rating, "only the first try is rated"
    player.go("puzzles/?level=<b>")
    expect(player.page.locator("#puzzle-problem")).to_contain_text("not “<b>”")


@pytest.mark.parametrize("length", ["plan", "reason"])
def test_the_longest_answer_fits_a_phone_with_its_button(visit, length):
    puzzle = max(EVERY, key=lambda one: len(one[length]))
    number = puzzles_of(puzzle["level"]).index(puzzle) + 1
    player = visit(f"puzzles/?level={puzzle['level']}&number={number}", size=PHONE)
    player.press("Show the answer")
    expect(player.page.get_by_role("button", name="Play the plan")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#analysis-heading")).to_be_in_viewport(ratio=1)


def test_the_page_remembers_and_follows_the_players_rating(visit):
    player = visit("puzzles/")
    solved = []
    for _ in range(2):
        player.table()
        puzzle, rating = open_puzzle(player), figure(player, "player")
        gaps = [abs(one["rating"] - rating) for one in EVERY if one not in solved]
        assert abs(puzzle["rating"] - rating) == min(gaps)
        player.drag(Move.from_json(puzzle["winning_move"]))
        assert figure(player, "player") > rating
        solved.append(puzzle)
        player.press("Next puzzle")
    player.page.get_by_label("Hard").check()
    place, rating = open_puzzle(player), figure(player, "player")
    assert place["level"] == "hard"

    player.go("puzzles/").sees(Position.from_json(place))
    expect(player.page.get_by_label("Hard")).to_be_checked()
    expect(player.page.locator("#puzzles-solved")).to_have_text(f"2 of {len(EVERY)}")
    assert figure(player, "player") == rating


def test_stored_puzzles_open_whole_and_travel_in_a_backup(visit):
    frozen = json.loads((FROZEN / "storage-puzzles-1.json").read_bytes())
    old = visit("rules")
    store(old, frozen)
    backup = backup_of(old.go("freecell?ms=0"))
    new = visit("freecell?ms=0")
    new.menu("Settings")
    expect(new.page.get_by_role("dialog")).to_be_visible()
    expect(import_file(new, backup)).to_contain_text("3 puzzles")
    kept = {name: json.loads(text) for name, text in new.stored().items() if ":puzzle" in name}
    assert kept == {name: json.loads(text) | {"version": 2} for name, text in frozen.items()}
    new.go("puzzles/")
    expect(new.page.locator("#player-rating")).to_have_text("855")
    expect(new.page.get_by_label("Hard")).to_be_checked()

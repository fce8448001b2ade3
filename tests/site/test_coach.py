"""The table of moves, the report, the puzzles and the levels."""

import json
import re

import pytest
from playwright.sync_api import expect

from freecell import Move, Position, analyse, deal, rate
from freecell.site.tables import PUZZLES
from tests.site.support import PHONE, TIGHT, blunder, endgame, link_to


def test_a_hint_is_first_a_nudge(visit):
    player = visit(link_to(endgame("QS KS", "KH QH", "KD QD", "KC QC")))
    player.table()
    player.press("Hint")
    expect(player.notice).to_contain_text("can go home")
    expect(player.page.locator(".hinted")).to_have_count(0)
    player.press("Show me")
    expect(player.notice).to_contain_text(re.compile("Move .* This sends"))
    expect(player.page.locator(".hinted")).to_have_count(1)


def test_every_move_is_listed_and_one_can_be_played(visit):
    best = analyse(deal(164)).moves[0]
    player = visit("freecell?ms=164", size=PHONE)
    player.table()
    player.menu("Every move")
    first = player.page.locator("#moves-rows tr").first
    expect(first.locator("td").first).to_have_text(str(best.length))
    card = player.page.locator(f'[data-card="{best.move.card}"]')
    expect(card).to_have_attribute("data-badge", str(best.length))
    first.get_by_role("button").click()
    expect(card).to_have_class(re.compile("hinted"))
    first.get_by_role("button").click()
    expect(card).to_have_attribute("data-place", best.move.target)
    expect(player.page.locator("#move-table, [data-badge]").locator("visible=true")).to_have_count(
        0
    )


@pytest.mark.parametrize("given_up", [False, True])
def test_a_report_names_the_losing_move_and_goes_back_to_it(visit, given_up):
    played = blunder(deal(2, TIGHT))
    player = visit("freecell?ms=2&cells=2")
    player.table()
    for _, move in played:
        player.drag(move)
    if given_up:
        player.press("New")
        player.press("Random deal")
        player.press("Its report")
    else:
        player.menu("Game report")
    expect(player.page.locator("#report-summary")).to_contain_text(f"Move {len(played) - 1} lost")
    expect(player.page.locator("#report-chart rect")).to_have_count(len(played))
    player.page.locator('#report-key [data-grade="losing"] button').click()
    player.sees(played[-2][0])


def test_a_win_has_a_report_and_a_new_try_keeps_the_win(visit):
    start = endgame("QS KS", "QH KH")
    player = visit(link_to(start))
    player.follow_hints()
    player.press("Report on your game")
    expect(player.page.locator("#report-summary")).to_contain_text("The game was won")
    player.page.locator("#report-dialog summary").click()
    player.page.locator("#report-rows button").first.click()
    player.sees(start)


def test_a_level_gives_a_deal_of_that_level(visit):
    player = visit("freecell?ms=1")
    player.table()
    player.press("New")
    player.page.get_by_text("Expert").click()
    player.press("Random deal")
    expect(player.page.locator("#game-name")).not_to_have_text("Deal 1")
    number = int(player.page.locator("#game-name").inner_text().split()[1])
    assert rate(deal(number), max_states=200_000).level == "expert"


def test_a_puzzle_says_why_a_try_loses(visit):
    every = map(json.loads, PUZZLES.read_text("utf-8").splitlines())
    puzzle = next(one for one in every if one["level"] == "medium")
    wrong = puzzle["wrong_moves"][0]
    player = visit("puzzles/?level=medium&number=1")
    player.sees(Position.from_json(puzzle))
    player.drag(Move.from_json(wrong["move"]))
    expect(player.page.locator("#puzzle-text")).to_contain_text(f"That loses. {wrong['reason']}")
    player.press("Try again")
    player.drag(Move.from_json(puzzle["winning_move"]))
    expect(player.page.locator("#puzzle-text")).to_contain_text("Right!")
    player.press("Next puzzle")
    expect(player.page.locator("#puzzle-name")).to_have_text("Puzzle 2, medium")
    player.go("puzzles/?level=<b>")
    expect(player.page.locator("#puzzle-text")).to_contain_text("not “<b>”")

"""The solver at the player's side."""

import re

import pytest
from playwright.sync_api import expect

from freecell import Move, deal, describe_move, solve
from tests.site.support import ENDLESS, TIGHT, blunder, endgame, link_to


@pytest.mark.parametrize(
    ("address", "policy"),
    [("ms=1941", "All"), ("ms=5&game=seahaven&take_back=1", "Safe")],
)
def test_following_hints_wins(visit, address, policy):
    """Deal 1941 is lost by sending home every card that can go."""
    player = visit(f"freecell?{address}")
    player.table()
    player.settings(policy)
    player.follow_hints()
    player.has_won()


def test_a_hint_names_the_columns_and_a_win_is_set_beside_the_solvers(visit):
    start = deal(26328)
    line = solve(start, mode="short").moves
    player = visit("freecell?ms=26328")
    player.sees(start)
    player.press("Hint")
    player.press("Show me")
    expect(player.page.locator(".hinted").first).to_be_visible()
    name = "(name) => getComputedStyle(name, '::after').display"
    assert player.page.locator('[data-name="1"]').evaluate(name) == "block"
    player.keys("t")
    expect(player.page.locator(".hinted")).to_have_count(0)
    player.follow_hints()
    expect(player.page.locator("#victory-solver")).to_have_text(str(len(line)))
    mine = player.page.locator("#moves").inner_text()
    expect(player.page.locator("#victory-moves")).to_have_text(mine)
    assert 52 < int(mine) <= 1.12 * len(line)

    saved = player.stored()
    player.stop_clock()
    player.press("Replay the solver’s line")
    player.press("Pause")
    player.sees(start)
    player.press("Step")
    assert line[0].card not in player.table().get(line[0].source, [])
    player.press("Done")
    expect(player.page.locator('[data-place="home"]')).to_have_count(52)
    assert player.stored() == saved


def test_take_me_back_shows_the_move_that_lost(visit):
    played = blunder(deal(2, TIGHT))
    player = visit("freecell?ms=2&cells=2")
    player.table()
    player.settings("Show “Can I win?” all the time")
    expect(player.page.locator("#indicator")).to_have_text("Winnable")
    player.keys("w")
    expect(player.notice).to_contain_text("winnable")
    for _, move in played:
        player.drag(move)
    expect(player.page.locator("#indicator")).to_have_text("Lost")
    player.press("Hint")
    expect(player.notice).to_contain_text("This position is lost")

    player.press("Take me back")
    position, move = played[-2]
    words = re.sub(r"\b[2-9TJQKA][CDHS]\b", ".+", describe_move(position, move))
    expect(player.notice).to_contain_text(
        re.compile(f"lost the game. It was {words.removeprefix('Move ')}")
    )
    player.sees(position)
    expect(player.page.locator(f'.blamed[data-card="{move.card}"]')).to_be_visible()
    expect(player.page.locator("#indicator")).to_have_text("Winnable")


def test_an_impossible_deal_is_called_lost_only_when_asked(visit):
    player = visit("freecell?ms=11982")
    player.sees(deal(11982))
    player.keys("1", "a")
    expect(player.notice).to_be_hidden()
    player.press("Can I win?")
    player.press("Take me back")
    expect(player.notice).to_contain_text("lost from the start")


def test_a_search_is_cancelled_by_its_button_and_by_a_move(visit):
    player = visit(f"freecell?deal={ENDLESS}&cells=1")
    player.table()
    player.when("#notice-text", "positions", "#notice button")
    player.press("Hint")
    expect(player.notice).to_have_text("Cancelled.")
    player.when("#notice-text", "positions", '[data-slot="1"]', '[data-slot="a"]')
    player.press("Can I win?")
    expect(player.page.locator("#moves")).not_to_have_text("0")
    expect(player.notice).to_be_hidden()


def test_a_hint_that_cannot_be_fetched_offers_a_reload(visit, faults):
    player = visit("freecell?ms=617")
    player.table()
    player.page.route("**/hint.js", lambda route: route.abort(), times=1)
    player.press("Hint")
    expect(player.notice).to_contain_text("Check your connection")
    with player.page.expect_event("load"):
        player.press("Reload")
    player.table()
    player.press("Hint")
    expect(player.notice).to_contain_text("You can")
    faults.clear()


def start_ghost(player):
    player.press("Ghost")
    expect(player.page.locator("#playback")).to_be_visible()


def test_ghost_mode_pauses_steps_goes_back_and_hands_over(visit):
    player = visit("freecell?ms=617")
    player.sees(deal(617))
    player.keys("1", "a")
    moves = player.page.locator("#moves")
    player.stop_clock()
    start_ghost(player)
    player.page.clock.run_for(1000)
    expect(moves).not_to_have_text("1")
    player.press("Pause")
    paused = player.table()
    player.press("Step")
    assert player.table() != paused
    player.press("Back")
    player.page.clock.run_for(2000)
    assert player.table() == paused

    player.press("Take over")
    expect(player.page.locator("#playback")).to_be_hidden()
    player.keys(*["u"] * int(moves.inner_text()))
    player.sees(deal(617))

    start_ghost(player)
    player.page.get_by_role("combobox", name="Speed").select_option("8")
    player.page.clock.run_for(10_000)
    player.has_won()
    expect(player.page.locator("#victory-streak")).to_contain_text("not counted")


def test_ghost_mode_stops_when_the_player_reaches_for_a_card(visit):
    start = endgame("JC QC KC", "JD QD KD", "JH QH KH", "JS QS KS")
    player = visit(link_to(start))
    player.sees(start)
    player.stop_clock()
    start_ghost(player)
    player.page.mouse.click(*player.target(Move("KC", "1", "d")))
    expect(player.page.locator("#playback")).to_be_hidden()

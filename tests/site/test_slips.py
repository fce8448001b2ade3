"""A slip of the hand, a reload or a small screen costs the player nothing."""

import json

import pytest
from playwright.sync_api import expect

from freecell import IllegalMoveError, Move, Rules, deal, write_board
from tests.site.support import PHONE, PHONE_ON_ITS_SIDE, endgame, link_to
from tests.site.test_keeping import ONE_MOVE, begin

NARROW = (320, 568)


def paste(player, text):
    player.page.get_by_label("Paste").check()
    player.page.fill("#board-text", text)


def test_a_card_taken_back_stays_out(visit):
    player = visit("freecell/?ms=2&take_back=1")
    player.table()
    player.keys("3", "a")
    player.drag(Move("AS", "home", "b"))
    player.keys("2", "c")
    assert player.table()["b"] == ["AS"]


def test_a_tap_outside_a_dialog_only_closes_it(visit):
    player = begin(visit("rules", size=PHONE, has_touch=True))
    box = player.page.locator("#undo").bounding_box()
    player.menu("Results")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    player.page.touchscreen.tap(box["x"] + 20, box["y"] + 30)
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    player.sees(ONE_MOVE)


def test_a_restart_can_be_undone_after_a_refusal_which_gives_its_reason_first(visit):
    player = begin(visit("rules"))
    player.menu("Restart")
    player.page.mouse.click(*player.point(deal(617).columns[0][0]))
    player.hears("is buried")
    player.press("Undo restart")
    player.sees(ONE_MOVE)
    player.keys("u")
    player.hears("Undone: jack of diamonds from column 1 to cell a")
    player.keys("a", "1", "Escape")
    player.hears("Nothing is in cell a.*Put back")


@pytest.mark.parametrize(
    ("spaces", "reason"),
    [("any", "with 0 empty columns the limit is 1"), ("none", "these rules allow one card a move")],
)
def test_a_run_that_is_too_long_is_called_so_with_no_word_of_absent_cells(visit, spaces, reason):
    rules = Rules(cells=0, columns=4, spaces=spaces)
    start = endgame("KD KC QH JS", "QC KS", "KH QS", "QD", rules=rules)
    player = visit(link_to(start))
    player.table()
    player.keys("1", "2")
    expect(player.notice).to_have_text(f"2 cards cannot move from Q♥ down: {reason}.")
    with pytest.raises(IllegalMoveError, match=reason):
        start.play(Move("QH", "1", "2", 2))


def test_a_tap_after_a_refused_move_is_a_first_tap(visit):
    player = visit("freecell/?ms=617")
    player.table()
    player.page.mouse.click(*player.point("JD"))
    player.double_click("KS")
    player.sees(deal(617))


def test_new_keeps_the_rules_on_the_table(visit):
    player = visit("freecell/?game=eight-off")
    expect(player.page.locator('[data-slot="h"]')).to_have_accessible_name("cell h, key k: empty")
    player.press("New")
    player.press("Random deal")
    expect(player.page.locator("#game-rules")).to_have_text("Eight Off")


def test_a_board_wider_than_the_screen_pans(visit):
    player = visit("freecell/?ms=617", size=PHONE, has_touch=True)
    player.menu("Settings")
    player.page.fill("#zoom", "130")
    expect(player.page.locator(".card").first).to_have_css("touch-action", "pan-x")


def test_ghost_mode_fits_a_narrow_screen_and_waits_for_a_dialog(visit):
    player = visit("freecell/?ms=617", size=NARROW)
    player.table()
    player.press("Ghost")
    expect(player.page.locator("#playback")).to_be_in_viewport(ratio=1)
    player.menu("Results")
    expect(player.page.locator("#playback-toggle")).to_have_attribute("aria-label", "Play")


def test_a_notice_leaves_the_clock_in_view(visit):
    player = visit("freecell/?ms=617", size=PHONE_ON_ITS_SIDE)
    player.table()
    player.keys("1", "2")
    notice, clock = (player.page.locator(name).bounding_box() for name in ("#notice", "#clock"))
    assert notice["x"] + notice["width"] <= clock["x"]


@pytest.mark.parametrize("page", ["rules", "deals"])
def test_no_sideways_scrolling(visit, page):
    assert visit(page, size=NARROW).page.evaluate("document.documentElement.scrollWidth") == 320


def test_play_from_here_opens_the_board_shown(visit):
    player = begin(visit("rules")).go("solver/?ms=617")
    player.page.get_by_role("link", name="Play from here").click()
    expect(player.page.locator("#game-name")).to_have_text("Deal 617")
    player.sees(deal(617))


def test_an_assumption_stands_beside_the_verdict(visit):
    player = visit("solver", size=PHONE)
    paste(player, write_board(deal(11982)).replace("AH", "").replace("AS", ""))
    player.press("Solve")
    expect(player.page.locator("#verdict")).to_have_text("Solved")
    expect(player.page.locator("#details")).to_contain_text("A♥ and A♠ taken to be home")
    expect(player.page.locator("#verdict + #assumed")).to_contain_text("foundations: AH")
    expect(player.page.locator("#assumed")).to_be_in_viewport(ratio=1)


def test_a_layout_survives_a_reload_and_clear(visit):
    player = visit("solver", size=PHONE)
    player.page.get_by_label("Lay out").check()
    expect(player.page.locator("#palette")).to_be_in_viewport(ratio=0.99)
    player.page.click('[data-pick="7H"]')
    player.page.reload()
    expect(player.page.locator("#cards-left")).to_have_text("51 cards left")
    player.press("Clear")
    player.press("Bring back")
    expect(player.page.locator("#cards-left")).to_have_text("51 cards left")


def test_the_latest_paste_its_answer_and_its_step_survive(visit):
    player = visit("solver")
    for number in (5, 617):
        paste(player, write_board(deal(number)))
        expect(
            player.page.locator(f'[data-card="{deal(number).columns[0][0]}"]')
        ).to_have_attribute("data-place", "1")
        player.page.get_by_label("Lay out").check()
        player.sees(deal(number))
    player.press("Solve")
    player.press("Step")
    player.page.locator('[data-slot="1"]').click(force=True)
    player.page.reload()
    expect(player.page.locator("#progress")).to_contain_text("1 / ")
    assert player.page.input_value("#board-text") == write_board(deal(617))


def test_stale_answers_and_rules_go(visit):
    player = visit("solver")
    player.page.get_by_text("Where did I go wrong?").click()
    player.press("Review my moves")
    expect(player.page.locator("#details")).to_contain_text("No moves")
    player.page.fill("#moves-text", "1a")
    expect(player.page.locator("#verdict")).to_have_text("Can it be won?")
    paste(player, json.dumps(deal(1, Rules("seahaven")).to_json()))
    expect(player.page.locator("#rules-summary")).to_have_text("Seahaven Towers")
    player.page.get_by_label("Deal", exact=True).check()
    expect(player.page.locator("#rules-summary")).to_have_text("FreeCell")


def test_a_failed_download_is_recovered_from(visit, faults):
    player = visit("solver")
    player.page.route("**/readers.js", lambda route: route.abort(), times=1)
    paste(player, write_board(deal(5)))
    player.press("Reload")
    player.sees(deal(5))
    faults.clear()

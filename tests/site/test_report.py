"""The report on a game, which is an analysis board."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from freecell import Move, daily, deal, explain, review
from tests.site.support import PHONE, after, endgame, link_to


def grades(player):
    return player.page.locator("#analysis-moves .grade")


def test_a_lost_games_report_draws_both_moves_and_lets_lines_be_tried(visit):
    """Aces go home on the way, so the fifth move that the player makes has a higher number."""
    player = visit("freecell?ms=1", size=PHONE)
    page, heading = player.page, player.page.locator("#analysis-heading")
    player.sees(deal(1))
    before = deal(1)
    for card in ("3D", "2C", "6S", "9C"):
        before = play_to_cell(player, before, card)
    player.menu("Game report")
    expect(grades(player)).to_have_count(4)
    earlier = grades(player).all_inner_texts()
    player.press("Close")
    lost = play_to_cell(player, before, "6H")
    number = int(page.inner_text("#moves"))
    assert number > 5

    player.keys("w")
    player.press("Report")
    expect(page.locator("#report-summary")).to_have_text(f"Move {number} lost the game.")
    expect(grades(player)).to_have_text([*earlier, "losing"])
    expect(page.locator("#report-grades")).to_contain_text("1 losing move")
    expect(page.locator("#analysis-text")).to_contain_text(explain(lost).reason[1:])
    player.sees(before)
    expect(page.locator(".arrows [data-arrow]")).to_have_count(2)
    chart = page.locator("#report-chart")
    expect(chart.locator("text.lost")).to_have_text("Lost")
    expect(chart.locator(".level").first).to_have_text("0")
    expect(chart.locator(".move").first).to_have_text("Move")

    player.press("Better line")
    player.keys("End")
    expect(page.locator('[data-place="home"]')).to_have_count(52)
    player.press("Back to the game")
    player.sees(before)
    player.keys("Home")
    player.sees(deal(1))
    own = Move("TC", "8", "a")
    player.drag(own)
    expect(heading).to_contain_text("Wins in")
    player.sees(after(deal(1), own))
    player.press("Back to the game")
    player.press("1 losing move")
    expect(heading).to_have_text(f"Move {number} lost the game")
    player.keys("Escape")
    player.sees(lost)

    player.keys("w")
    player.press("Take me back")
    expect(player.notice).to_contain_text(f"Move {number} lost the game")


def play_to_cell(player, position, card):
    move = next(m for m in position.legal_moves() if m.card == card and m.target in "abcd")
    player.drag(move)
    return after(position, move)


def test_each_slip_has_its_better_move_and_the_game_goes_back_to_it(visit):
    start = endgame("JC KC", "JD KD", "QS KS", "QH KH", "TS JS QD", "TH JH QC")
    second = start.play(Move("QD", "5", "a"))
    better = review(second, [Move("QC", "6", "b")], annotate=True).annotations[0].better
    player = visit(link_to(start))
    player.sees(start)
    player.keys("5", "a", "6", "b")
    player.menu("Game report")
    expect(player.page.locator("#report-key li")).to_have_count(2)
    player.press("2 inaccuracies")
    player.sees_arrows(played="QC b", advised=f"{better.card} {better.target}")
    player.press("Play from here")
    expect(player.page.locator("#moves")).to_have_text("1")
    player.sees(second)


def test_a_won_dailys_report_opens_again_and_a_new_try_outlives_a_reload(visit):
    start = daily("2027-01-31")
    player = visit("daily/", now=datetime(2027, 1, 31, 2, tzinfo=UTC), timezone_id="UTC")
    page = player.page
    player.follow_hints()
    moves = page.inner_text("#moves")
    player.press("Report on your game")
    expect(page.locator("#report-summary")).to_have_text(f"The game was won in {moves} moves.")
    assert set(grades(player).all_inner_texts()) <= {"best", "good"}
    expect(page.locator("#report-key li")).to_have_count(0)
    player.sees(start)
    with page.expect_navigation():
        player.press("Play from here")
    player.sees(start)
    page.reload()
    player.sees(start)
    page.go_back()
    expect(page.locator("#report-summary")).to_contain_text("The game was won")
    player.press("Close")
    expect(player.notice).to_have_text("The game is won.")


def test_a_game_that_is_being_given_up_has_its_report(visit):
    player = visit("freecell?ms=617")
    player.sees(deal(617))
    player.keys("3", "a")
    player.go("freecell?ms=1").press("Its report")
    expect(player.page.locator("#report-summary")).to_have_text("Deal 617: Move 1 lost the game.")
    player.sees(deal(617))
    better = review(deal(617), "3a").better_move
    player.sees_arrows(losing="KC a", advised=f"{better.card} {better.target}")
    player.press("Close")
    player.sees(deal(1))

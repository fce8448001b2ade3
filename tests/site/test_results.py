"""Results follow from what happened, and a win says how it was won."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from freecell import daily, deal, solve
from tests.site.support import PHONE, endgame, link_to, run_in_node
from tests.site.test_keeping import NOON, ONE_MOVE, backup_of, begin
from tests.site.test_storage import figures, import_file, store

EASY = 26328


def streaks(player):
    return figures(player)[3:]


def choose(player, number):
    player.press("New")
    player.page.fill("#deal-number", str(number))
    player.press("Deal")


def test_results_hold_whatever_is_done_in_any_order(site_folder):
    lines = {number: [move.to_json() for move in solve(deal(number)).moves] for number in (2, 5, 7)}
    seen = run_in_node("journal.mjs", site_folder, {"lines": lines, "seeds": 12, "actions": 150})
    assert min(seen.values()) >= 3, "each case must arise, or the run shows nothing"


def test_giving_up_ends_the_streak_now_and_leaves_the_best(visit):
    player = visit(f"freecell/?ms={EASY}", now=NOON)
    player.win(deal(EASY))
    begin(player)
    for day in ("2027-01-30", "2027-01-31"):
        player.go(f"daily/?date={day}").win(daily(day))
    assert streaks(player) == ["3", "3"]
    assert streaks(begin(player, "freecell/?ms=5")) == ["0", "3"]


def test_a_game_in_another_tab_is_not_given_up_until_that_tab_is_closed(visit):
    one = visit(f"freecell/?ms={EASY}")
    one.win(deal(EASY))
    begin(one, "freecell/?ms=2")
    two = begin(visit("rules", beside=one), "freecell/?ms=3")
    assert figures(two) == ["1", "1", "100%", "1", "1"]
    one.keys("2", "b")
    assert figures(one) == ["1", "1", "100%", "1", "1"]
    two.page.close()
    choose(one, 4)
    expect(one.notice).to_have_text(re.compile("A move here gives up Deal . and 1 other"))
    one.keys("1", "a")
    assert figures(one) == ["3", "1", "33%", "0", "1"]


def test_a_glance_costs_nothing_and_playing_on_takes_a_loss_back(visit):
    player = visit(f"freecell/?ms={EASY}")
    player.win(deal(EASY))
    choose(begin(player), 5)
    expect(player.notice).to_have_text("A move here gives up Deal 617.")
    assert streaks(player) == ["1", "1"]
    player.press("Go back")
    player.sees(ONE_MOVE)

    choose(player, 5)
    player.keys("1", "a")
    assert streaks(player) == ["0", "1"]
    choose(player, 617)
    expect(player.notice).to_have_text("This is where you left off.")
    player.sees(ONE_MOVE)
    player.keys("2", "b")
    assert figures(player) == ["1", "1", "100%", "1", "1"]
    expect(player.go("").page.locator("#game-name")).to_have_text("Deal 617")


def test_the_clock_is_exported_and_redo_brings_it_back_from_a_restart(visit):
    player = visit("rules")
    player.stop_clock()
    begin(player, f"freecell/?ms={EASY}").page.clock.run_for(20_100)
    assert json.loads(backup_of(player))["games"][0]["seconds"] >= 20
    player.keys("Escape", "u")
    player.page.clock.resume()
    player.win(deal(EASY))
    time = player.page.inner_text("#time")
    player.keys("u")
    player.menu("Restart")
    expect(player.page.locator("#time")).to_have_text("0:00")
    player.page.reload()
    player.sees(deal(EASY))
    player.page.evaluate("for (let i = 99; i--; ) document.getElementById('redo').click()")
    player.has_won()
    assert player.page.inner_text("#time") >= time >= "0:20"
    player.keys("Escape")
    assert figures(player) == ["1", "1", "100%", "1", "1"]
    expect(player.page.locator("#results-rows b").first).to_have_text(time)


def test_a_glance_at_a_game_does_not_outrank_its_moves_on_another_device(visit):
    player = begin(visit("rules", now=NOON))
    backup = json.loads(backup_of(player))
    player.keys("Escape", "2", "b")
    later, further = backup_of(player), player.table()

    other = visit("rules", now=NOON.replace(hour=13))
    (game,) = backup["games"]
    store(other, {f"freecell:game:{game['id']}": json.dumps({"version": 1, **game})})
    other.go("").sees(ONE_MOVE)
    backup_of(other)  # which stores the clock, as leaving the page does
    expect(import_file(other, later)).to_contain_text("1 game")
    assert other.table() == further
    other.go("freecell/?ms=617&game=fan")
    expect(other.notice).to_have_text("A move here gives up Deal 617 (FreeCell).")


def test_choices_that_are_dismissed_are_not_kept(visit):
    player = visit("freecell/?ms=1")
    player.table()
    player.press("New")
    player.page.get_by_role("radio", name=re.compile("^Fan")).check()
    player.page.get_by_label("Expert").check()
    player.keys("Escape")
    player.go("").table()
    expect(player.page.locator("#game-rules")).to_have_text("FreeCell")


def test_a_win_with_a_hint_is_marked_and_sets_no_record(visit):
    player = visit(f"freecell/?ms={EASY}")
    player.table()
    player.press("Hint")
    expect(player.page.get_by_role("button", name="Show me")).to_be_visible()
    player.page.reload()
    player.win(deal(EASY))
    expect(player.page.locator("#victory-help")).to_have_text(
        "Won with hints, so it sets no record."
    )
    assert figures(player) == ["1", "1", "100%", "1", "1"]
    expect(player.page.locator("#results-rows tr")).to_have_count(0)

    player.menu("Restart")
    player.win(deal(EASY))
    expect(player.page.locator("#victory-help")).to_have_attribute("hidden", "")
    figures(player)
    expect(player.page.locator("#results-rows tr")).to_have_count(1)
    player.menu("My games")
    expect(player.page.locator("#games-rows .badge")).to_have_text(["Won", "Won with hints"])


def test_another_aid_marks_a_win_too(visit):
    start = endgame("QS KS")
    player = visit(link_to(start))
    player.table()
    player.menu("Every move")
    player.press("Close the moves")
    player.win(start)
    expect(player.page.locator("#victory-help")).to_contain_text("Won with help")


def test_a_daily_result_is_shared_as_a_line_whose_link_opens_that_day(visit):
    now = datetime(2027, 1, 31, 2, tzinfo=UTC)
    clipboard = ["clipboard-read", "clipboard-write"]
    player = visit("daily/", size=PHONE, now=now, timezone_id="UTC", permissions=clipboard)
    player.win(daily("2027-01-31"))
    time, moves = (player.page.inner_text(name) for name in ("#time", "#moves"))
    player.press("See the result")
    player.press("Share your result")
    expect(player.page.locator("#victory-status")).to_contain_text("Copied")
    link = f"{player.base}daily/?date=2027-01-31"
    line = f"FreeCell daily, 31 Jan 2027. Won unaided in {time} and {moves} moves. {link}"
    assert player.page.evaluate("navigator.clipboard.readText()") == line
    player.keys("Escape")
    player.menu("Share")
    expect(player.page.locator("#result-link")).to_have_value(line)
    expect(player.page.locator("#game-link")).to_have_value(link)

    a_day_behind = "America/Los_Angeles"
    friend = visit(link.removeprefix(player.base), now=now, timezone_id=a_day_behind)
    friend.sees(daily("2027-01-31"))
    expect(friend.page.locator("#game-name")).to_have_text("31 Jan 2027")

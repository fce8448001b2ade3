"""No game with a move in it is lost or hidden, and every result is counted once."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from freecell import Move, daily, deal
from tests.site.support import PHONE, after, endgame, link_to
from tests.site.test_storage import exported, figures, frozen_entries, import_file, store

ONE_MOVE = after(deal(617), Move("JD", "1", "a"))
NOON = datetime(2027, 1, 31, 12)


def begin(player, address="freecell/?ms=617"):
    player.go(address).table()
    player.keys("1", "a")
    expect(player.page.locator("#undo")).to_have_attribute("aria-disabled", "false")
    return player


def backup_of(player):
    player.menu("Settings")
    return exported(player)


def win(player):
    player.table()
    player.follow_hints()
    player.has_won()


def test_a_glance_at_another_deal_strands_nothing(visit):
    player = begin(visit("rules"))
    player.go("freecell/?ms=5").sees(deal(5))
    player.go("freecell/").sees(ONE_MOVE)


@pytest.mark.parametrize("page", ["daily/", "freecell/"])
def test_an_import_opens_the_imported_game(visit, page):
    old = begin(visit("rules", now=NOON), page)
    table, new = old.table(), visit(page, now=NOON)
    new.table()
    new.menu("Settings")
    expect(import_file(new, backup_of(old))).to_contain_text("1 game")
    assert new.table() == table
    assert new.go(page).table() == table


def test_my_games_reaches_one_that_a_blank_game_had_hidden(visit):
    entries = frozen_entries()
    played = next(e for e in map(json.loads, entries.values()) if e.get("cursor") == 1)
    blank = played | {"id": "blank", "steps": [], "cursor": 0, "savedAt": played["savedAt"] + 9}
    player = visit("rules")
    store(player, entries | {"freecell:game:blank": json.dumps(blank)})
    player.go("freecell/?ms=5").menu("My games")
    player.page.get_by_role("link", name="Deal 617").click()
    player.page.wait_for_url(re.compile("ms=617$"))
    player.sees(ONE_MOVE)


def test_games_left_by_restart_or_by_a_link_are_given_up_and_ghost_mode_changes_nothing(visit):
    player = begin(visit("rules"))
    player.menu("Restart")
    player.press("New")
    player.press("Random deal")
    assert figures(player)[:2] == ["0", "0"]
    begin(begin(player, "freecell/?ms=5"), "freecell/?ms=6")
    assert figures(player)[:2] == ["2", "0"]
    player.go("freecell/?ms=5").table()
    player.press("Ghost")
    expect(player.page.locator("#playback")).to_be_visible()
    player.page.evaluate("for (let i = 99; i--; ) document.getElementById('playback-step').click()")
    player.has_won()
    player.keys("Escape")
    assert figures(player)[:2] == ["2", "0"]


def test_a_better_win_is_recorded_and_a_daily_counts_once(visit):
    player = visit("daily/", now=NOON)
    player.win(daily("2027-01-31"))
    name, slow = next((k, json.loads(v)) for k, v in player.stored().items() if '"won"' in v)
    store(player, {name: json.dumps(slow | {"moves": 999})})
    player.go("daily/").table()
    player.keys("u")
    player.menu("Restart")
    player.win(daily("2027-01-31"))
    player.menu("Restart")
    player.win(daily("2027-01-31"))
    assert figures(player) == ["1", "1", "100%", "1", "1"]
    expect(player.page.locator("#results-rows")).to_contain_text(f"{slow['moves']} 31 Jan 2027")


def test_midnight_waits_for_the_victory_dialog_and_other_tabs_see_the_streak(visit):
    player = visit("daily/", now=NOON)
    other = visit("daily/?date=2027-01-01", beside=player)
    expect(other.page.locator("#game-rules")).to_contain_text("Streak 0")
    win(player)
    expect(other.page.locator("#game-rules")).to_contain_text("Streak 1")
    player.page.clock.set_fixed_time(datetime(2027, 2, 1, 0, 1))
    player.page.wait_for_timeout(1200)
    player.press("Replay the solver’s line")
    expect(player.page.locator("#game-name")).to_have_text("31 Jan 2027")
    player.page.evaluate(
        "Object.keys(localStorage).filter(k => /:game:/.test(k)).map(k => delete localStorage[k])"
    )
    expect(player.go("daily/?date=2027-01-31").notice).to_contain_text("won this day’s deal")


def test_yesterdays_half_played_daily_is_offered_and_drawn(visit):
    player = begin(visit("rules", now=NOON), "daily/")
    player.page.clock.set_fixed_time(datetime(2027, 2, 1, 9))
    player.page.reload()
    player.sees(daily("2027-02-01"))
    player.press("Go on with it")
    expect(player.page.locator("#game-name")).to_have_text("31 Jan 2027")
    player.press("Calendar")
    expect(player.page.locator(".day.begun")).to_have_text("31")


def test_the_clock_stops_behind_a_dialog_and_refused_storage_is_told(visit):
    player = visit("rules")
    player.page.add_init_script("navigator.storage.persist = async () => false")
    player.stop_clock()
    begin(player).menu("Settings")
    expect(player.page.get_by_role("dialog")).to_contain_text("not promised", use_inner_text=True)
    player.page.clock.run_for(1500)
    assert player.page.inner_text("#time") == "0:00"
    status = import_file(player, b'{"format": "freecell-backup", "version": 1, "ga')
    expect(status).to_contain_text("cut short")
    expect(status).to_have_class("problem")
    player.keys("Escape")
    player.page.clock.run_for(1500)
    assert player.page.inner_text("#time") == "0:01"


def test_a_win_that_cannot_be_stored_says_so(visit):
    player = visit("rules")
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    expect(begin(player).notice).to_contain_text("cannot store")
    win(player)
    expect(player.page.locator("#victory-streak")).to_contain_text("could not store")


def test_a_shared_win_is_not_the_readers(visit):
    expect(visit(link_to(endgame()), size=PHONE).notice).to_contain_text("Every card is home")

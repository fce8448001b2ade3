"""My games: every game can be resumed, replayed, reported on or copied."""

import json

from playwright.sync_api import expect

from freecell import deal, read_moves
from tests.site.support import PHONE
from tests.site.test_keeping import NOON
from tests.site.test_storage import FROZEN, figures, frozen_entries, store

STORED = json.loads((FROZEN / "storage-f03273b.json").read_bytes())


def open_row(player, name):
    player.menu("My games")
    return player.page.locator("#games-rows li").filter(has_text=name).first


def test_games_are_listed_resumed_replayed_reported_on_and_copied(visit):
    clipboard = ["clipboard-read", "clipboard-write"]
    player = visit("rules", size=PHONE, now=NOON, permissions=clipboard)
    store(player, STORED)
    player.go("freecell/?ms=1").table()
    before = figures(player)
    open_row(player, "Deal 26328").get_by_text("Copy moves").click()
    expect(player.page.locator("#games-status")).to_have_text("Copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    line = read_moves(deal(26328), copied).moves
    assert deal(26328).play_all(line).is_won()

    badges = player.page.locator("#games-rows .badge")
    expect(badges).to_have_text(["Unfinished"] * 2 + ["Won"] * 3 + ["Given up", "Won"])
    player.page.get_by_label("Unfinished").check()
    expect(badges).to_have_text(["Unfinished", "Unfinished", "Given up"])
    player.page.get_by_label("Won", exact=True).check()
    expect(badges).to_have_text(["Won"] * 4)
    player.page.clock.pause_at(NOON.replace(hour=13))
    player.page.get_by_role("group", name="Deal 26328").get_by_text("Replay").click()
    player.press("Pause")
    player.sees(deal(26328))
    player.press("Step")
    player.sees(deal(26328).play_all(line[: int(player.page.inner_text("#moves"))]))
    player.press("Back")
    player.sees(deal(26328))
    player.press("Done")
    expect(player.page.locator("#moves")).to_have_text(str(len(line)))
    player.page.clock.resume()

    open_row(player, "Deal 617").get_by_text("Report").click()
    expect(player.page.locator("#report-summary")).to_contain_text("could still be won")
    player.keys("Escape")
    open_row(player, "Daily, 1 Dec 2026").get_by_text("Replay").click()
    player.press("Done")
    assert "show" not in player.page.url
    open_row(player, "Deal 24").get_by_text("Resume").click()
    expect(player.page.locator("#game-rules")).to_have_text("FreeCell, 3 cells")
    expect(player.page.locator("#undo")).to_have_attribute("aria-disabled", "false")
    assert figures(player) == before


def test_a_long_history_comes_in_parts_and_keeps_results_whose_moves_are_gone(visit):
    result = json.loads(frozen_entries()["freecell:result:a"])
    player = visit("rules")
    store(player, {f"freecell:result:{n}": json.dumps(result | {"id": f"{n}"}) for n in range(35)})
    player.go("freecell/?ms=5").menu("My games")
    expect(player.page.locator("#games-rows li")).to_have_count(30)
    player.press("Show earlier games")
    expect(player.page.locator("#games-rows li")).to_have_count(35)
    expect(player.page.locator("#games-more")).to_be_hidden()
    player.page.get_by_role("link", name="Play again").last.click()
    expect(player.page.locator("#game-name")).to_have_text("Deal 1")

"""Every page: accessible, the right size, light to load, and there when offline."""

import gzip
import json
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from freecell import Position, Rules, build_site, deal, solve, write_board
from freecell.game import DECK
from freecell.site.pages import PAGES
from freecell.site.statistics import SUMMARY
from tests.site.support import (
    DESKTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    Handler,
    endgame,
    link_to,
    static_host,
)

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# While a dialog is open, the rest of the page is inert.
_VIOLATIONS = """async () => (await axe.run(
        document.querySelector("dialog[open]") ?? document, { resultTypes: ["violations"] }
    )).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).slice(0, 3)}`)"""

# Whether every suit mark is large enough, on the screen, and under nothing else.
_ALL_READABLE = """() => [...document.querySelectorAll("[data-card]:not([data-place=home])")]
    .every((card) => {
        const suit = card.querySelector("svg > use:last-child").getBoundingClientRect();
        const [x, y] = [suit.x + suit.width / 2, suit.y + 0.8 * suit.height];
        return document.elementFromPoint(x, y) === card && suit.height >= 9;
    })"""


def check(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(_VIOLATIONS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("name", [page.name for page in PAGES])
def test_a_page_is_accessible_and_fits_a_phone(visit, name):
    player = visit(name, size=PHONE)
    if name in ("freecell", "daily", "solver"):
        player.table()
    player.press("Pages")
    expect(player.page.locator("nav [aria-current]")).to_have_attribute("href", f"../{name}/")
    player.keys("Escape")
    check(player.page)


def test_dialogs_notices_and_answers_are_accessible(visit):
    player = visit(link_to(endgame("JC QC KC")))
    player.table()
    for label in ("Choose a deal", "Share", "Results", "Settings", "Controls"):
        player.menu(label)
        expect(player.page.get_by_role("dialog")).to_be_visible()
        check(player.page)
        player.keys("Escape")
    player.press("Hint")
    expect(player.page.get_by_role("button", name="Show me")).to_be_visible()
    check(player.page)
    player.menu("Every move")
    player.page.locator("#moves-rows button").first.click()
    check(player.page)
    player.keys("Escape")
    player.follow_hints()
    player.has_won()
    check(player.page)
    player.press("Report on your game")
    expect(player.page.locator("#analysis")).to_be_visible()
    check(player.page)
    player.keys("Escape")
    player.menu("My games")
    expect(player.page.locator("#games-rows li")).to_be_visible()
    check(player.page)
    player.go("daily").table()
    player.press("Calendar")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    check(player.page)
    player.go(link_to(endgame("JC QC KC"), "solver")).press("Step")
    check(player.page)
    player.page.locator('[data-slot="5"]').click()
    check(player.page)


def test_every_link_leads_to_a_page_of_the_site(site_folder):
    for page in site_folder.rglob("index.html"):
        addresses = re.findall(r'(?:href|src)="([^"?#]+)', page.read_text(encoding="utf-8"))
        local = [address for address in addresses if "://" not in address]
        assert local
        assert [address for address in local if not (page.parent / address).exists()] == []


def test_the_deals_page_lists_the_impossible_deals_of_the_sweep(site_folder):
    text = (site_folder / "deals" / "index.html").read_text(encoding="utf-8")
    numbers = [int(number) for number in re.findall(r"Prove deal (\d+) lost", text)]
    assert numbers == json.loads(SUMMARY.read_text(encoding="utf-8"))["impossible"]
    assert {solve(deal(number)).verdict for number in numbers} == {"unsolvable"}


def test_the_chart_of_cells_gives_the_shares_that_its_table_does(site_folder):
    text = (site_folder / "statistics" / "index.html").read_text(encoding="utf-8")
    labels = re.findall(r'<text class="value"[^>]*>([\d.]+)%', text)
    assert len(labels) == 5
    assert labels == re.findall(r'"number">([\d.]+)[\d.–]*% <small>', text)


def test_the_reading_pages_say_what_the_game_does(site_folder):
    def text(name):
        return (site_folder / name / "index.html").read_text(encoding="utf-8")

    assert "deals of other levels never come up" in text("fairness")
    assert "beneath the other cards of its column, which on the screen is at the top" in text(
        "rules"
    )


def test_the_longest_column_stays_readable_on_every_screen(visit):
    run = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"]
    longest = ["AC", "AD", "AH", "AS", "2C", "2D", "3C", *run]
    rest = [card for card in DECK if card not in longest]
    starts = [
        Position([longest, *(rest[i::7] for i in range(7))]),
        deal(1, Rules("eight-off", columns=10)),
    ]
    player = visit("rules")
    for start in starts:
        player.go(link_to(start)).table()
        for width, height in (PHONE, PHONE_ON_ITS_SIDE, (768, 1024), DESKTOP, (1920, 900)):
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.wait_for_function(f"() => innerWidth === {width}")
            player.page.wait_for_function(_ALL_READABLE)
            player.keys("2", "Escape", "1", "Escape")  # the focus must not scroll the board
            player.page.wait_for_function(_ALL_READABLE)
            expect(player.page.locator('[data-slot="a"]')).to_be_in_viewport(ratio=0.99)


def test_zoom_sound_and_fullscreen(visit):
    player = visit("freecell?ms=617")
    player.table()
    player.page.evaluate("window.notes = 0; OscillatorNode.prototype.start = () => notes++; 0")
    player.page.evaluate("OscillatorNode.prototype.stop = () => {}; 0")
    player.keys("1", "a")
    player.menu("Settings")
    width = player.page.locator(".card").first.bounding_box()["width"]
    player.page.get_by_label("Zoom").fill("150")
    assert player.page.locator(".card").first.bounding_box()["width"] == pytest.approx(
        1.5 * width, 0.02
    )
    player.page.get_by_label("Sound").uncheck()
    player.keys("Escape", "2", "b")
    expect(player.page.locator("#moves")).to_have_text("2")
    assert player.page.evaluate("notes") == 1
    player.menu("Fullscreen")
    player.page.wait_for_selector(":fullscreen", state="attached")


def test_the_first_move_needs_under_100_kilobytes_gzipped_and_300_plain(visit, site_folder):
    player = visit("freecell/?ms=617")
    player.sees(deal(617))
    player.keys("1", "a")
    expect(player.page.locator("#moves")).to_have_text("1")
    addresses = player.page.evaluate("performance.getEntries().map((entry) => entry.name)")
    paths = {urlsplit(one.removeprefix(player.base)).path for one in addresses if "://" in one}
    files = [(site_folder / re.sub("/$", "/index.html", path)).read_bytes() for path in paths]
    assert 100_000 < sum(map(len, files)) < 300_000
    headers = 300  # what a browser counts for each response
    assert sum(len(gzip.compress(file)) + headers for file in files) < 100_000


def test_the_game_loads_from_a_host_that_has_the_browser_unpack_gz_files(visit, site_folder):
    class Unpacking(Handler):
        def end_headers(self):
            if self.path.endswith(".gz"):
                self.send_header("Content-Encoding", "gzip")
            super().end_headers()

    with static_host(site_folder, Unpacking) as host:
        visit("freecell/?ms=617", base=host.url).sees(deal(617))


def kept(player):
    """Waits until the offline copy has taken over."""
    player.page.evaluate("""new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = resolve;
        if (navigator.serviceWorker.controller) resolve();
    }).then(() => {})""")


def test_one_visit_is_enough_to_install_and_play_offline(visit, site_folder):
    with static_host(site_folder.parent) as host:
        player = visit("rules", base=f"{host.url}{site_folder.name}/", service_workers="allow")
        kept(player)
        tools = player.page.context.new_cdp_session(player.page)
        manifest = json.loads(tools.send("Page.getAppManifest")["data"])
        assert all((site_folder / icon["src"]).exists() for icon in manifest["icons"])
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}

    player.page.context.set_offline(True)
    player.go("freecell?ms=617").sees(deal(617))
    player.press("Hint")
    player.press("Show me")
    player.press("Play it")
    player.go("daily").table()
    player.go("solver").table()
    player.page.get_by_label("Paste").check()
    player.page.locator("#board-text").fill(write_board(deal(2), "columns"))
    player.press("Solve")
    expect(player.page.locator("#verdict")).to_have_text("Solved")


def test_a_new_release_replaces_the_cached_one(visit, site_folder, tmp_path, monkeypatch):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with static_host(folder) as host:
        player = visit("fairness", base=host.url, service_workers="allow")
        kept(player)
        old_caches = player.page.evaluate("caches.keys()")
        monkeypatch.setattr("freecell.site.facts.MICROSOFT_DEALS", range(1, 12346))
        build_site(folder)
        player.go("fairness")
        reload = player.page.get_by_role("button", name="Reload for the new version")
        news = player.page.get_by_text("12,345 deals")
        expect(reload.or_(news)).to_be_visible()
        player.go("fairness")
        expect(news).to_be_visible()
        new_caches = player.page.evaluate("caches.keys()")
    assert len(new_caches) == 1
    assert new_caches != old_caches


def test_a_request_to_another_origin_would_be_noticed(visit, host, faults):
    elsewhere = f"http://localhost:{host.server_port}/"
    visit("rules").page.evaluate(
        "(url) => fetch(url, { mode: 'no-cors' }).catch(() => 0)", elsewhere
    )
    assert faults
    faults.clear()

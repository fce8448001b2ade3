"""The replay file, opened from disk in a real browser."""

from playwright.sync_api import expect, sync_playwright

from freecell.formats import read_moves, replay_html
from tests.formats.moves.cases import ENDING
from tests.site.support import chromium_path


def test_a_replay_steps_and_plays_to_the_end_with_nothing_to_fetch(tmp_path):
    path = tmp_path / "replay.html"
    path.write_text(replay_html(ENDING, read_moves(ENDING, "1a").moves))
    requests, complaints = [], []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.goto(path.as_uri())
        queen = page.locator("[data-card=QH]")
        page.get_by_role("button", name="Next").click()
        expect(queen).to_have_attribute("data-place", "a")
        expect(page.get_by_role("status")).to_have_text("1 of 6: Move QH from column 1 to cell a")
        page.keyboard.press("ArrowLeft")
        expect(queen).to_have_attribute("data-place", "1")
        page.get_by_label("Speed").select_option("Fast")
        page.get_by_role("button", name="Play").click()
        expect(page.locator("[data-place=home]")).to_have_count(52, timeout=30_000)
    assert (requests, complaints) == ([path.as_uri()], [])

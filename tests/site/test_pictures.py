from playwright.sync_api import expect

from freecell import deal, read_screenshot
from tests.site.support import PHONE
from tests.vision.pictures import GAME, SHOWN, with_a_card_blotted_out


def choose(player, data):
    player.table()
    file = {"name": "game.png", "mimeType": "image/png", "buffer": data}
    player.page.set_input_files("#picture-file", file)


def test_a_picture_is_read_and_solved(visit, host):
    player = visit("solver/")
    choose(player, GAME.read_bytes())
    expect(player.page.locator('[data-card="KS"]')).to_have_attribute("data-place", "a")
    player.sees(SHOWN)
    player.press("Solve")
    expect(player.page.locator("#verdict")).to_have_text("Solved")


def test_a_fresh_deal_on_a_phone_is_named(visit):
    game = visit("freecell?ms=26328", size=PHONE)
    game.sees(deal(26328))
    player = visit("solver/")
    choose(player, game.page.screenshot())
    expect(player.page.locator("#notes")).to_have_text("This is deal 26328.")


def test_doubts_are_pythons_and_stop_the_search_until_they_are_settled(visit):
    position, doubts = read_screenshot(with_a_card_blotted_out())
    player = visit("solver/")
    choose(player, with_a_card_blotted_out())
    expect(player.page.locator(".doubted")).to_have_count(len(doubts))
    player.sees(position)
    player.press("Solve")
    expect(player.page.locator("#problem")).to_contain_text("marked cards")
    expect(player.page.locator(".doubted").first).to_be_in_viewport()
    player.page.mouse.click(*player.point("4D"))
    player.page.locator('[data-correct="9H"]').click()
    expect(player.page.locator('[data-card="9H"]')).to_have_attribute("data-place", "7")
    player.press("The marked cards are right")
    expect(player.page.locator(".doubted")).to_have_count(0)


def test_a_broken_picture_is_refused(visit):
    player = visit("solver/")
    choose(player, b"not a picture")
    expect(player.page.locator("#problem")).to_contain_text("damaged")

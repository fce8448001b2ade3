import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from freecell import Position, deal, read_screenshot
from freecell.game import DECK
from tests.site.support import PHONE, PHONE_ON_ITS_SIDE
from tests.site.test_pages import check
from tests.vision.pictures import GAME, SHOWN, with_a_card_blotted_out, with_suits_hidden


def choose(player, data):
    player.table()
    file = {"name": "game.png", "mimeType": "image/png", "buffer": data}
    player.page.set_input_files("#picture-file", file)


def lies_in(player, card, place):
    expect(player.page.locator(f'[data-card="{card}"]')).to_have_attribute("data-place", place)


def name_card(player, suit, card):
    player.page.get_by_text("It is another card").click()
    player.page.get_by_label(suit, exact=True).check()
    player.page.locator(f'[data-correct="{card}"]').click()


def misread(player):
    """Stands in for the reader, so that these tests hold whatever it learns: 4D and 4H have
    changed places, 9H is in the wrong column, and 2S is not at home."""
    columns = [list(column) for column in SHOWN.columns]
    columns[6] = ["4H", columns[7].pop()]
    columns[3].append("2S")
    start = Position(columns, "KS 5D 4D -", {"H": 1, "S": 1})
    box = {"x": 440, "y": 212, "width": 80, "height": 38}
    cards = {card: {"box": box, "alternatives": [], "doubt": None} for card in DECK}
    cards["4H"] |= {"doubt": "card", "alternatives": ["4D", "AD", "5H"]}
    cards["9H"] |= {"doubt": "place"}
    cards["2S"] |= {"doubt": "missing", "box": None}
    reading = {
        "start": start.to_json()["start"],
        "rules": start.rules.to_json(),
        "notes": [],
        "deal": None,
        "settled": ["7D"],
        "takenHome": ["AH"],
        "size": dict(zip(("width", "height"), Image.open(GAME).size, strict=True)),
        "cards": cards,
    }
    module = f"export const readPicture = async () => ({json.dumps(reading)});"
    player.page.route(
        "**/picture/reader.js",
        lambda route: route.fulfill(body=module, content_type="text/javascript"),
    )
    choose(player, GAME.read_bytes())
    expect(player.page.locator(".doubted")).to_have_count(3)


def move_card(player, place):
    player.page.get_by_label("It is in", exact=True).select_option(place)
    player.press("Put it there")


def correct_all(player):
    player.press("Check them")
    move_card(player, "home")
    player.page.locator('[data-choice="4D"]').click()
    move_card(player, "8")
    player.page.locator('[data-choice="4H"]').click()  # which was inferred for the cell
    expect(player.page.locator("#checker")).to_be_hidden()
    player.sees(SHOWN)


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


def test_a_deal_that_settled_cards_is_named_once(visit):
    (note,) = read_screenshot(with_suits_hidden()).position.notes
    player = visit("solver/")
    choose(player, with_suits_hidden())
    expect(player.page.locator("#notes")).to_have_text(note)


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
    name_card(player, "Hearts", "9H")
    lies_in(player, "9H", "7")
    player.keys("Escape")
    player.press("The marked cards are right")
    expect(player.page.locator(".doubted")).to_have_count(0)


def test_a_broken_picture_is_refused(visit):
    player = visit("solver/")
    choose(player, b"not a picture")
    expect(player.page.locator("#problem")).to_contain_text("damaged")


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE])
def test_a_doubted_card_is_shown_beside_its_patch_on_a_phone(visit, size):
    player = visit("solver/", size=size, has_touch=True, is_mobile=True)
    page = player.page
    misread(player)
    for part in ("#picture", "#table", "#checking"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    player.press("Enlarge your picture")
    page.get_by_label("Larger still").check()
    assert page.locator("#enlarged-picture").bounding_box()["width"] > 2 * size[0]
    player.keys("Escape")

    page.touchscreen.tap(*player.point("4H"))
    expect(page.get_by_role("dialog")).to_have_accessible_name(
        "four of hearts in column 7, card 1 of 2"
    )
    choices = page.locator("#choices button").all()
    assert len(choices) == 3
    for part in (page.locator("#patch"), *choices):
        expect(part).to_be_in_viewport(ratio=0.99)
        assert min(part.bounding_box()[side] for side in ("width", "height")) >= 64
    assert page.locator("#patch rect").bounding_box()["width"] > 1.5 * 80
    page.get_by_text("It is another card").click()
    assert page.locator("#ranks button").first.bounding_box()["width"] >= 44
    check(page)
    player.press("Cancel")
    expect(page.locator(".doubted")).to_have_count(3)


def test_any_card_can_be_corrected_by_keyboard(visit):
    player = visit("solver/")
    misread(player)
    expect(player.page.locator("#checking-note")).to_contain_text("number settled")
    player.page.locator('[data-slot="1"]').press("Enter")
    for _ in SHOWN.columns[0][1:]:
        player.page.get_by_role("button", name="Card above").press("Enter")
    expect(player.page.locator("#checker-why")).to_contain_text("number settled this card")
    player.page.get_by_text("It is in another place").press("Enter")
    player.page.get_by_label("It lies on").select_option("10♥")
    player.page.get_by_role("button", name="Put it there").press("Enter")
    player.keys("Escape")
    expect(player.page.locator("#checker")).to_be_hidden()
    assert player.table()["1"][:4] == ["TD", "TH", "7D", "KD"]


def test_a_card_that_was_taken_to_be_home_can_be_brought_out(visit):
    player = visit("solver/")
    misread(player)
    player.page.mouse.click(*player.point("2C"))
    name_card(player, "Hearts", "AH")
    lies_in(player, "AH", "1")
    expect(player.page.locator('.doubted[data-card="2C"]')).to_have_count(1)


def test_a_corrected_picture_survives_a_rule_a_reload_and_back(visit):
    player = visit("solver/")
    page = player.page
    misread(player)
    correct_all(player)
    page.get_by_text("Rules FreeCell").click()
    page.get_by_label("Free cells").select_option("2")
    expect(page.locator("#problem")).to_contain_text("no room for 4H")
    page.get_by_label("Free cells").select_option("5")
    expect(page.locator('[data-slot="e"]')).to_be_visible()
    player.sees(SHOWN)

    player.press("Solve it")
    expect(page.locator("#details")).to_contain_text("FreeCell, 5 cells, with A♥ taken to be home")
    player.press("Step")
    table = player.table()
    for leave in (page.reload, lambda: player.go("rules").page.go_back()):
        leave()
        expect(page.locator("#progress")).to_contain_text("1 / ")
        assert player.table() == table
    player.press("Correct the cards")
    expect(page.locator("#picture")).to_have_js_property("naturalWidth", Image.open(GAME).width)
    player.sees(SHOWN)

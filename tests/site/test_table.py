"""Every card can be seen and touched, and a newcomer finds the way."""

import re

from playwright.sync_api import expect

from freecell import GAMES, Move, Rules, deal
from tests.site.support import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    after,
    endgame,
    link_to,
    run_in_node,
)

SCREENS = [(320, 568), (568, 320), PHONE, PHONE_ON_ITS_SIDE, (1366, 768)]

# The cards that are not whole on the table, or that a touch on their top edge would miss.
_OUT_OF_REACH = """() => {
    const table = document.getElementById("table").getBoundingClientRect();
    return [...document.querySelectorAll("[data-card]:not([data-place=home])")].filter((card) => {
        const { left, right, top, bottom, width } = card.getBoundingClientRect();
        const isInside = left >= table.left && right <= table.right && bottom <= table.bottom;
        return !isInside || document.elementFromPoint(left + width / 2, top + width / 5) !== card;
    });
}"""
_REDRAWN = "new Promise((go) => requestAnimationFrame(() => setTimeout(go)))"


def left_edge(player, column):
    return player.page.locator(f'[data-slot="{column}"]').bounding_box()["x"]


def card_widths(player):
    """Checks the table on each screen, and gives a card's width there."""
    widths = {}
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(_REDRAWN)
        player.page.wait_for_function(f"() => !({_OUT_OF_REACH})().length")
        widths[width, height] = player.page.locator('[data-slot="1"]').bounding_box()["width"]
    return widths


def test_piles_lie_on_the_table_and_apart_in_any_game_on_any_screen(site_folder):
    assert run_in_node("layout.mjs", site_folder, {"tables": 1500}) == {"tiers": [1, 2, 3]}


def test_a_long_upper_column_pushes_no_card_off_the_table(visit):
    position = deal(13, Rules("bakers-dozen"))
    player = visit("freecell/?ms=13&game=bakers-dozen", size=PHONE, has_touch=True)
    player.sees(position)
    words = "8D7 7C7 4D9 6D7 5S7 4H10 4C7 JH11 TD8 2D2 9C8 8H8"
    for word in words.split():
        move = Move(word[:2], position.place_of(word[:2]), word[2:])
        player.tap(move)
        position = after(position, move)
    player.sees(position)
    assert min(card_widths(player).values()) >= 34


def test_fan_uses_the_whole_table(visit):
    player = visit("freecell/?ms=1&game=fan", size=SCREENS[0])
    player.table()
    assert left_edge(player, 1) == left_edge(player, 7), "column 7 lies below column 1"
    player.page.evaluate("document.querySelector('.voice').style.height = '7rem'")
    player.page.evaluate(_REDRAWN)
    assert left_edge(player, 1) == left_edge(player, 7), "even above a long notice"
    player.page.evaluate("document.querySelector('.voice').style.height = ''")

    widths = card_widths(player)
    assert widths[PHONE_ON_ITS_SIDE] >= 44
    assert widths[1366, 768] >= 88
    player.page.set_viewport_size({"width": 568, "height": 320})
    for suit in "CDHS":
        expect(player.page.locator(f'[data-slot="{suit}"]')).to_be_in_viewport(ratio=0.99)


def test_a_card_taken_back_holds_up_no_other(visit):
    rules = Rules(take_back=True)
    start = endgame("JH JD", "QC KC", "QD KD", "QH KH", "QS KS", rules=rules)
    player = visit(link_to(start))
    player.sees(start)
    player.settings("Finish as soon as the win is trivial")
    player.drag(Move("JC", "home", "a"))
    player.keys("2", "b")
    table = player.table()
    assert table["a"] == ["JC"]
    assert "1" not in table


def test_a_newcomer_gets_one_line_which_can_be_dismissed(visit):
    player = visit("", size=PHONE)
    line = player.page.locator("#welcome")
    expect(line).to_contain_text(re.compile("ace to king.*Drag or tap"))
    expect(line).to_be_in_viewport(ratio=1)
    player.press("Dismiss")
    expect(line).to_be_hidden()
    player.go("").table()
    expect(line).to_be_hidden()


def test_the_other_games_are_in_sight_and_the_table_shows_the_difficulty(visit):
    player = visit("", size=PHONE)
    player.table()
    player.press("New")
    games = player.page.locator("#game-list label")
    expect(games.nth(1)).to_have_text("Baker's Game Cards build by suit.")
    expect(games.nth(1)).to_be_in_viewport(ratio=1)
    assert len(set(games.locator("span").all_inner_texts())) == len(GAMES)
    games.nth(1).click()
    player.page.get_by_label("Easy").check()
    player.press("Random deal")
    expect(player.page.locator("#game-rules")).to_have_text("Baker's Game · Easy")
    for _ in ("before a move", "after one"):
        player.page.reload()
        player.table()
        expect(player.page.locator("#game-rules")).to_have_text("Baker's Game · Easy")
        player.keys("1", "a")
    expect(player.page.locator("#welcome")).to_be_hidden()

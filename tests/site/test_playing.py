import json
import re

import pytest
from playwright.sync_api import expect

from freecell import GAMES, Move, Rules, deal, read_board, read_rules
from tests.game.test_own_games import TERRACES
from tests.site.support import PHONE, after, endgame, link_to, winning_moves

EASY = 26328


@pytest.mark.parametrize(
    ("way", "options"),
    [("drag", {}), ("tap", {"size": PHONE, "has_touch": True, "is_mobile": True}), ("type", {})],
)
def test_a_game_is_won_by_each_way_of_moving(visit, way, options):
    player = visit(f"freecell?ms={EASY}", **options)
    for position, move in winning_moves(deal(EASY)):
        player.sees(position)
        getattr(player, way)(move)
    player.has_won()
    expect(player.page.locator("#victory-title")).to_have_text("You won!")


def test_a_finger_drags_a_run(visit):
    start = endgame("KC QH JS", "KS", "QS KH KD", "QC QD")
    player = visit(link_to(start), size=PHONE, has_touch=True, is_mobile=True)
    player.sees(start)
    move = Move("QH", "1", "2", 2)
    touch = player.page.context.new_cdp_session(player.page)
    (x, y), (to_x, to_y) = player.point(move.card), player.target(move)
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x + 20, "y": y}]),
        ("touchMove", [{"x": to_x, "y": to_y}]),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.hears("Move queen of hearts jack of spades from column 1 onto king of spades")


def test_tab_arrows_and_enter_move_a_card_and_announce_it(visit):
    player = visit("freecell?ms=617")
    player.table()
    player.page.get_by_role("button", name=re.compile("^column 1: seven of diamonds")).focus()
    player.keys("ArrowRight", "Enter")
    player.hears("Holding king of spades from column 2")
    player.keys("ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp")
    player.keys(*["ArrowLeft"] * 4, "Space")
    player.hears("Move king of spades from column 2 to cell d")
    expect(player.page.locator(":focus")).to_have_accessible_name("cell d: king of spades")
    player.keys("Tab")
    expect(player.page.locator(":focus")).to_have_accessible_name("New")


def test_a_double_tap_prefers_a_card_to_a_cell(visit):
    player = visit("freecell?ms=617")
    position = deal(617)
    player.sees(position)
    for move in (Move("QH", "8", "2"), Move("4H", "4", "a")):
        player.double_click(move.card)
        position = after(position, move)
        player.sees(position)


def test_a_refused_move_says_why_and_changes_nothing(visit):
    player = visit("freecell?ms=617")
    player.sees(deal(617))
    player.drag(Move("JD", "1", "2"))
    expect(player.notice).to_contain_text("J♦ cannot go on K♠: columns build down")
    player.drag(Move("4S", "1", "a"))
    expect(player.notice).to_contain_text("J♦ does not fit on 4♠")
    player.sees(deal(617))


def test_undo_redo_reload_and_restart_keep_the_history(visit):
    player = visit(f"freecell?ms={EASY}")
    played = list(winning_moves(deal(EASY)))[:10]
    player.sees(deal(EASY))
    for _, move in played:
        player.type(move)
    end = after(*played[-1])
    assert sum(end.foundations) > sum(move.target == "home" for _, move in played)
    player.press("Undo")
    player.page.reload()
    for position, _ in reversed(played):
        player.sees(position)
        player.keys("Control+z")
    player.keys(*["r"] * 9)
    player.press("Redo")
    player.sees(end)

    player.menu("Restart")
    player.sees(deal(EASY))
    expect(player.page.locator("#moves")).to_have_text("0")
    player.press("Undo restart")
    player.sees(end)
    player.go("").sees(end)


def test_the_clock_runs_from_the_first_move_and_survives_a_reload(visit):
    player = visit("freecell?ms=617")
    player.stop_clock()
    player.page.reload()
    player.sees(deal(617))
    player.page.clock.run_for(3000)
    expect(player.page.locator("#time")).to_have_text("0:00")
    player.keys("1", "a")
    player.page.clock.run_for(5400)
    player.page.reload()
    expect(player.page.locator("#time")).to_have_text("0:05")
    expect(player.page.locator("#moves")).to_have_text("1")


@pytest.mark.parametrize(("policy", "home"), [("Off", []), ("Safe", ["8C"]), ("All", ["8C", "JH"])])
def test_automatic_moves_follow_the_setting(visit, policy, home):
    start = endgame("9C KC QC JC TC 8C", "8S KS QS JS TS 9S", "9D KD QD JD TD", "QH KH JH")
    player = visit(link_to(start))
    player.sees(start)
    player.settings(policy)
    player.keys("3", "a")
    expected = start.play(Move("TD", "3", "a"))
    player.sees(expected.play_all(Move(card, start.place_of(card), "home") for card in home))


def test_a_trivial_win_finishes_itself_even_without_automatic_moves(visit):
    player = visit(link_to(endgame("QC KC", "KD QD")))
    player.table()
    player.settings("Off")
    player.keys("1", "a")
    player.has_won()
    expect(player.page.locator("#victory-moves")).to_have_text("5")


def test_a_card_taken_back_stays_back(visit):
    start = endgame("QC KC", "KD", "KH QH JH", rules=Rules(take_back=True))
    player = visit(link_to(start))
    player.sees(start)
    player.drag(Move("QD", "home", "1"))
    player.sees(start.play(Move("QD", "home", "1")))


def test_a_notice_says_when_no_moves_remain(visit):
    start = endgame(
        "JC QC KC", "JD QD KD", "JS QS KS", "QH TH JH KH", rules=Rules(cells=1, columns=4)
    )
    player = visit(link_to(start))
    player.sees(start)
    player.keys("4", "a")
    expect(player.notice).to_contain_text("No move is left, and the")
    other = visit(link_to(start), beside=player)
    expect(other.notice).to_contain_text("No move is left, and the")
    other.page.close()
    player.keys("1", "2")
    expect(player.notice).to_contain_text("No move is left, and the")
    player.page.locator("#notice").get_by_role("button", name="Undo").click()
    player.sees(start)
    expect(player.notice).to_be_hidden()


def test_a_game_is_chosen_by_number_under_its_rules(visit):
    player = visit("freecell?ms=1")
    player.table()
    for game in list(GAMES)[::2]:
        player.menu("Choose a deal")
        player.page.locator("#rules").evaluate("(fold) => { fold.open = true }")
        player.page.get_by_label("Game", exact=True).select_option(game)
        player.page.get_by_label("Or choose by number").fill("#31,465")
        player.keys("Enter")
        player.sees(deal(31465, Rules(game)))


def test_a_game_from_a_file_is_played_kept_and_shared(visit, tmp_path):
    rules = Rules(read_rules(TERRACES.read_bytes()), title="<b>Terraces</b>")
    start, file = deal(2, rules), tmp_path / "game.json"
    player = visit("freecell?ms=1")
    player.table()
    player.menu("Choose a deal")
    player.page.locator("#rules").evaluate("(fold) => { fold.open = true }")
    for given, where, words in [
        ({"reserve": 9}, "#rule-problem", "The reserve must be"),
        (rules.to_json(), "#rules-summary", str(rules)),
    ]:
        file.write_text(json.dumps(given))
        player.page.get_by_label("rules file").set_input_files(file)
        expect(player.page.locator(where)).to_contain_text(words)
    player.page.get_by_label("Or choose by number").fill("2")
    player.keys("Enter")
    player.sees(start)
    assert read_board(player.page.url) == start
    move = Move(start.cells[0], "a", "e")
    player.type(move)
    player.keys("e", "a")
    player.hears("never refilled")
    player.go("freecell").sees(after(start, move))


def test_cards_fly_unless_motion_is_reduced(visit):
    watch = """() => {
        window.flights = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
            flights.push(this.dataset.card);
            return animate.apply(this, given);
        };
    }"""
    player = visit("freecell?ms=617")
    player.sees(deal(617))
    player.page.evaluate(watch)
    player.keys("1", "a")
    assert player.page.evaluate("flights") == []
    player.page.emulate_media(reduced_motion="no-preference")
    player.keys("2", "b")
    assert set(player.page.evaluate("flights")) == {"KS"}

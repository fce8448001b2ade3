"""The solver's page takes whatever a player has, and loses none of it."""

import json
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from freecell import Position, Rules, daily, deal, read_board, solve, write_board
from freecell.cli import main
from freecell.site.tables import PUZZLES
from tests.site.support import link_to
from tests.site.test_solver_page import paste, verdict
from tests.vision.pictures import GAME

SAVES = Path(__file__).parents[1] / "formats" / "saves"
_TRANSFER = """([type, text, files]) => {
    const data = new DataTransfer();
    if (text) data.setData("text/plain", text);
    for (const [name, kind, bytes] of files) {
        data.items.add(new File([new Uint8Array(bytes)], name, { type: kind }));
    }
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
}"""


def transfer(player, how, text="", *files):
    expect(player.page.locator("#solve")).to_be_enabled()
    listed = [(name, kind, list(data)) for name, kind, data in files]
    player.page.evaluate(_TRANSFER, [how, text, listed])


def shows(player, position):
    """Waits for the board, which is read after its text arrives."""
    for number, column in enumerate(position.columns, 1):
        for card in column[:1]:
            node = player.page.locator(f'[data-card="{card}"]')
            expect(node).to_have_attribute("data-place", str(number))
    player.sees(position)


def choose_rule(player, label, value):
    player.page.locator("#rules").evaluate("fold => fold.open = true")
    player.page.get_by_label(label, exact=True).select_option(value)


def test_a_reload_keeps_the_options_and_so_the_line(visit):
    start = deal(3)
    upside_down = Position([column[::-1] for column in start.columns])
    player = visit("solver")
    paste(player, write_board(upside_down, "columns"))
    player.page.get_by_text("How to read it").click()
    player.page.get_by_label("Reverse").check()
    player.page.get_by_label("Fast").check()
    player.press("Solve")
    player.page.locator("#line button").nth(19).click()
    at_step = start.play_all(solve(start).moves[:20])
    player.page.reload()
    expect(player.page.locator("#progress")).to_contain_text("20 / ")
    player.sees(at_step)
    expect(player.page.get_by_label("Fast")).to_be_checked()

    player.page.get_by_label("Short").check()
    expect(verdict(player)).to_have_text("Can it be won?")
    shows(player, start)
    player.page.get_by_label("Fast").check()
    expect(player.page.locator("#progress")).to_be_visible()
    choose_rule(player, "Free cells", "5")
    expect(verdict(player)).to_have_text("Can it be won?")
    choose_rule(player, "Free cells", "4")
    expect(verdict(player)).to_have_text("Solved")
    player.sees(at_step)


def test_each_tab_and_each_entry_of_its_history_has_its_own_board(visit):
    first = visit("solver/?ms=617")
    first.press("Step")
    second = visit("solver/?ms=24", beside=first)
    expect(verdict(second)).to_have_text("Solved")
    for leave in (
        first.page.reload,
        lambda: first.go("solver/?ms=5").table() and first.page.go_back(),
    ):
        leave()
        expect(first.page.locator("#progress")).to_contain_text("1 / ")
        expect(first.page.get_by_label("Deal number")).to_have_value("617")
    second.page.reload()
    shows(second, deal(24))

    # These two addresses differ only in their fragments, so the browser loads no new page.
    one, other = (deal(n).play_all(solve(deal(n)).moves[:9]) for n in (1, 2))
    shows(second.go(link_to(one, "solver/")), one)
    expect(verdict(second)).to_have_text("Solved")
    second.page.evaluate("hash => { location.hash = hash }", link_to(other).split("#")[1])
    shows(second, other)
    second.page.go_back()
    shows(second, one)


def test_a_layout_keeps_the_cards_that_a_rule_has_no_room_for(visit):
    player = visit(link_to(deal(3), "solver"))
    player.press("Change the layout")
    choose_rule(player, "Columns", "7")
    expect(player.page.locator("#cards-left")).to_have_text("6 cards left")
    choose_rule(player, "Columns", "8")
    player.sees(deal(3))


def test_what_a_released_site_stored_opens(visit):
    fields = {"deal-number": "9", "board-text": write_board(deal(7)), "moves-text": "1a"}
    stored = {
        "version": 1,
        "source": "text",
        "rules": Rules(cells=5).to_json(),
        "layout": deal(2).to_json()["start"],
        "task": "solving",
        "step": 3,
        "fields": fields | {"layout": "", "notation": ""},
    }
    player = visit("rules")
    player.page.evaluate("text => localStorage['freecell:solver'] = text", json.dumps(stored))
    shows(player.go("solver"), deal(7))
    expect(player.page.locator("#rules-summary")).to_have_text("FreeCell, 5 cells")
    for name, text in fields.items():
        assert player.page.input_value(f"#{name}") == text


def test_a_links_rules_can_be_changed_and_go_with_it(visit):
    player = visit("solver")
    rules = player.page.locator("#rules-summary")
    paste(player, "https://example.org/freecell/?ms=1&cells=1")
    player.press("Solve")
    expect(verdict(player)).to_have_text("Unsolvable")
    expect(player.page.locator("#details")).to_contain_text("under the rules of FreeCell, 1 cell")
    choose_rule(player, "Free cells", "3")
    expect(player.page.locator('[data-slot="c"]')).to_be_visible()
    player.page.reload()
    expect(rules).to_have_text("FreeCell, 3 cells")
    paste(player, write_board(deal(1), "columns"))
    expect(rules).to_have_text("FreeCell")

    expect(verdict(player.go("solver/?ms=1&cells=1"))).to_have_text("Unsolvable")
    paste(player, write_board(deal(1), "columns"))
    expect(rules).to_have_text("FreeCell")


def test_a_board_that_leaves_its_rules_in_doubt_is_settled_with_a_button(visit):
    player = visit("solver")
    for number in (1, 2):  # what was said of the first does not hold for the second
        first, *others = [list(column) for column in deal(number).columns]
        lines = [f"Freecells: {first.pop()} - - - -", *map(" ".join, [first, *others])]
        paste(player, "\n".join(lines))
        expect(player.page.locator("#problem")).to_contain_text("set “Free cells”")
        player.press("Read it as FreeCell")
        assert player.table()["1"] == first


def test_any_link_to_the_site_is_read(visit):
    puzzles = map(json.loads, PUZZLES.read_text().splitlines())
    puzzle = Position.from_json([one for one in puzzles if one["level"] == "hard"][2])
    middle = deal(4).play_all(solve(deal(4)).moves[:9])
    player = visit("solver", now="2027-03-05T12:00:00")
    expect(player.page.get_by_text("A link to any game on this site")).to_be_visible()
    for text, position in {
        "example.org/freecell?ms=24": deal(24),
        "Same as ad 5, try this (https://example.org/?seed=7).": deal(7, numbering="seeded"),
        "Won in 2:05!\nhttps://example.org/games/daily/?date=2027-01-31": daily("2027-01-31"),
        "example.org/daily": daily("2027-03-05"),
        "127.0.0.1:8052/puzzles/?level=hard&number=3": puzzle,
        f"# from example.org/freecell/?ms=4\n{write_board(middle, 'columns')}": middle,
        "example.org/?ms=6…": deal(6),
        "5": deal(5),
        "Deal #1,000": deal(1000),
        "pysol:32001": deal(32001, numbering="pysol"),
        "PySolFC deal 32002": deal(32002, numbering="pysol"),
    }.items():
        transfer(player, "paste", text)
        shows(player, position)
    player.page.get_by_label("Deal number").fill(f"example.org/{link_to(middle)}")
    shows(player, middle)
    for text, words in {
        "example.org/puzzles/": "names no one puzzle",
        "example.org/daily/?date=2027-02-30": "needs a date",
        "example.org/?ms=1 or example.org/?ms=2": "2 links",
        "https://example.org/rules/": "holds no deal",
    }.items():
        transfer(player, "drop", text)
        expect(player.page.locator("#problem")).to_contain_text(words)


def test_text_is_taken_from_files_and_from_beside_a_picture(visit):
    player = visit("solver")
    board = ("board.txt", "text/plain", write_board(deal(2), "rows").encode("utf-16"))
    transfer(player, "drop", "", board)
    shows(player, deal(2))
    cells = write_board(deal(3), "rows").replace(" ", "\t")
    transfer(player, "paste", cells, ("image.png", "image/png", GAME.read_bytes()[:99]))
    shows(player, deal(3))
    file = {"name": "4.board", "mimeType": "", "buffer": write_board(deal(4)).encode()}
    player.page.set_input_files("#text-file", file)
    shows(player, deal(4))
    assert player.page.input_value("#text-file") == ""

    for data, words in {
        b"": "is empty",
        b"PK\3\4\0\0": "is not a picture, a text or a saved",
    }.items():
        transfer(player, "drop", "", ("<b>.zip", "", data))
        expect(player.page.locator("#problem")).to_contain_text(f"“<b>.zip” {words}")
    player.sees(deal(4))


@pytest.mark.parametrize(("save", "program"), [("game.kpat", "KPat"), ("game.pso", "PySolFC")])
def test_a_save_gets_the_command_that_makes_it_a_link(
    visit, save, program, tmp_path, monkeypatch, capsys
):
    name, data = f"Ann's $1 {save}", (SAVES / save).read_bytes()
    (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)
    player = visit("solver")
    transfer(player, "drop", "", (name, "", data))
    expect(player.page.locator("#problem")).to_contain_text(f"saved by {program}")
    command, *arguments = shlex.split(player.page.locator("#problem code").inner_text())
    assert (command, main(arguments)) == ("freecell", 0)
    transfer(player, "paste", capsys.readouterr().out)
    shows(player, read_board(data))

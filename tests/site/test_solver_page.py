import re

from playwright.sync_api import expect

from freecell import Rules, deal, explain, review, solve, write_board, write_moves
from freecell.game import automatic_move
from tests.site.support import ENDLESS, PHONE, PHONE_ON_ITS_SIDE, TIGHT, blunder, endgame, link_to


def verdict(player):
    return player.page.locator("#verdict")


def paste(player, text):
    player.page.get_by_label("Paste").check()
    player.page.locator("#board-text").fill(text)


def test_a_deal_is_solved_stepped_through_copied_and_played_on(visit):
    start = deal(617)
    result = solve(start, mode="short")
    player = visit("solver", permissions=["clipboard-read", "clipboard-write"])
    player.sees(start)
    player.press("Solve")
    expect(verdict(player)).to_have_text("Solved")
    expect(player.page.locator("#effort")).to_contain_text(f"{result.states:,} positions")
    player.press("Copy moves")
    expect(player.page.locator("#copy")).to_have_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == write_moves(
        start, result.moves
    )

    player.page.locator("#line button").nth(9).click()
    player.press("Step")
    player.sees(start.play_all(result.moves[:11]))
    player.press("Back")
    player.page.get_by_role("link", name="Play from here").click()
    expect(player.page.locator("#game-name")).to_have_text("Deal 617")
    player.sees(start.play_all(result.moves[:10]))


def test_a_win_is_followed_in_microsofts_game_by_the_players_own_moves(visit):
    start = deal(3)
    line = solve(start, mode="short", automatic="microsoft").moves
    own = [index for index, move in enumerate(line) if not move.auto]
    player = visit("solver/?ms=24", permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    expect(verdict(player)).to_have_text("Solved")
    page.get_by_label("Microsoft’s").check()
    player.go("solver/?ms=3")
    expect(page.locator("#line button")).to_have_count(len(line))
    page.locator("#line button").nth(own[25] - 1).click()
    page.get_by_label("Only the moves that I make").check()
    expect(page.locator("#progress")).to_have_text(f"25 / {len(own)}")
    player.press("Step")
    player.sees(start.play_all(line[: own[26]]))
    player.press("Copy moves")
    expect(page.locator("#copy")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    every = write_moves(start, line).splitlines()
    assert [words.split(". ")[1] for words in copied] == [every[i].split(". ")[1] for i in own]

    player.go("solver/?ms=3&take_back=1")
    expect(page.locator("#details")).to_contain_text("can lose a game that allows taking back")
    page.get_by_label("Safe ones").check()
    player.go(link_to(endgame("QC KC", "KD"), "solver"))
    expect(page.locator("#afterword")).to_contain_text("Your app first sends K")
    player.sees(endgame("QC KC"))


def test_a_lost_position_says_why_and_whether_one_more_cell_would_win(visit):
    player = visit("solver?ms=11982")
    expect(verdict(player)).to_have_text("Unsolvable")
    why = explain(deal(11982))
    expect(player.page.locator("#why")).to_contain_text(why.reason)
    assert "One more cell would rescue" in why.reason
    assert player.marked("trapped") == set(why.trapped)
    player.page.locator("#line button").last.click()
    player.sees(deal(11982).play_all(why.furthest))
    expect(player.page.locator("#why")).to_contain_text(re.compile("dead end|gets further"))
    expect(player.page.locator("#why")).not_to_contain_text("would rescue")
    player.go("solver?ms=11982&cells=0")
    expect(player.page.locator("#afterword")).to_contain_text("would not win")


def test_optimal_mode_claims_only_what_it_proved_when_cancelled(visit):
    small = endgame("JC QC KC", "JD KD QD")
    shortest = solve(small, mode="optimal")
    player = visit(link_to(small, "solver"))
    expect(verdict(player)).to_have_text("Solved")
    player.page.get_by_label("Optimal").check()
    player.press("Solve")
    details = player.page.locator("#details")
    expect(details).to_contain_text(f"{len(shortest.moves)} moves, proved the shortest")

    player.page.get_by_label("Deal", exact=True).check()
    player.page.get_by_label("Deal number").fill("617")
    player.when("#effort", "the best line has", "#cancel")
    player.press("Solve")
    expect(details).to_contain_text(
        re.compile(r"not proved the shortest. No win is shorter than \d")
    )


def test_a_cancelled_search_is_undecided(visit):
    player = visit("solver?cells=1")
    player.table()
    player.page.get_by_label("Deal number").fill(str(ENDLESS))
    player.when("#effort", "so far", "#cancel")
    player.press("Solve")
    expect(verdict(player)).to_have_text("Undecided")
    expect(player.page.locator("#details")).to_contain_text("The search was cancelled.")
    expect(player.page.locator("#harder")).to_be_visible()


def test_a_phone_shows_the_board_the_verdict_and_the_next_move_together(visit):
    player = visit("rules")
    for width, height in (PHONE, PHONE_ON_ITS_SIDE):
        player.page.set_viewport_size({"width": width, "height": height})
        player.go(f"solver?ms={width}")
        expect(verdict(player)).to_have_text("Solved")
        player.press("Step")
        second = player.page.locator("#line button").nth(1).text_content()
        expect(player.page.locator("#caption")).to_have_text(f"Next: {second}")
        for part in ("#table", "#verdict", "#caption"):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_search_harder_searches_more(visit):
    player = visit("solver?ms=617")

    def states():
        effort = player.page.locator("#effort")
        expect(effort).to_contain_text("searched")
        return int(effort.inner_text().split()[0].replace(",", ""))

    first = states()
    player.press("Search harder")
    assert states() > 2 * first


def test_a_pasted_board_is_shown_as_read_and_its_faults_stay_text(visit):
    rules = Rules("eight-off")
    player = visit("solver")
    player.table()
    paste(player, write_board(deal(3), "rows").replace("T", "10").lower())
    expect(
        player.page.locator(f'[data-card="{deal(3).columns[0][0]}"][data-place="1"]')
    ).to_be_visible()
    player.sees(deal(3))
    paste(player, write_board(deal(3, rules), "json"))
    expect(player.page.locator("#rules-summary")).to_have_text("Eight Off")
    player.press("Solve")
    expect(verdict(player)).to_have_text("Solved")

    paste(player, write_board(deal(3), "columns").replace("9H", "<b>9</b>"))
    expect(player.page.locator("#problem")).to_contain_text("9H is missing")
    assert player.page.locator("#problem *, [data-card]").count() == 0
    assert "--" not in player.page.locator("#problem").inner_text()


def test_a_review_names_the_move_that_python_names(visit):
    start, moves = deal(2, TIGHT), []
    for position, move in blunder(start):
        while start.play_all(moves) != position:
            moves.append(automatic_move(start.play_all(moves)))
        moves.append(move)
    text = write_moves(start, moves, "fc-solve-snx")
    player = visit("solver?ms=2&cells=2")
    player.table()
    player.page.get_by_text("Where did I go wrong?").click()
    player.page.get_by_label("Notation").select_option("fc-solve-snx")
    player.page.locator("#moves-text").fill(text)
    player.press("Review my moves")
    losing_move = review(start, text, notation="fc-solve-snx").losing_move
    expect(verdict(player)).to_have_text(f"Move {losing_move} lost the game")
    expect(player.page.locator("#caption")).to_contain_text("This move lost the game")
    expect(player.page.locator(".arrows [data-arrow]")).to_have_count(2)
    loss = review(start, text, notation="fc-solve-snx").loss
    expect(player.page.locator("#why")).to_contain_text(loss.reason)
    player.press("See the dead end")
    player.page.locator("#line button").last.click()
    player.sees(start.play_all([*moves[:losing_move], *loss.furthest]))
    for written, words in [
        (text.split()[0], "Still winnable"),
        ("1a 1a", "Those moves cannot be followed"),
    ]:
        player.page.locator("#moves-text").fill(written)
        player.press("Review my moves")
        expect(verdict(player)).to_have_text(words)
    expect(player.page.locator("#details")).to_contain_text("already holds")


def test_the_editor_tracks_the_cards_left(visit):
    player = visit("solver", size=PHONE, has_touch=True, is_mobile=True)
    player.table()
    player.page.get_by_label("Lay out").check()
    left = player.page.locator("#cards-left")

    def lay(slot, *cards):
        player.page.locator(f'[data-slot="{slot}"]').tap(force=True)
        for card in cards:
            player.page.locator(f'[data-pick="{card}"]').tap(force=True)

    expect(left).to_have_text("52 cards left")
    lay("2", "QC", "KC", "KC", "KD")
    lay("2")
    expect(left).to_have_text("50 cards left")
    lay("C", "JC", "QD", "KH")
    player.press("Solve")
    expect(player.page.locator("#problem")).to_have_text(re.compile("^14 cards still to lay out"))
    lay("S", "KS")
    lay("b", "KD")
    player.press("Solve it")
    expect(verdict(player)).to_have_text("Solved")
    player.sees(endgame("", "QC KC", cells=[None, "KD"]))

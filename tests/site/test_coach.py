"""Reasons, plans, warnings and the table of moves, as the cards show them."""

from playwright.sync_api import expect

from freecell import Move, Position, Rules, analyse, deal, explain, hint, play_automatic, rate
from tests.site.support import PHONE, after, endgame, link_to, puzzles_of

SPOILT_BY_ALL = (
    "freecell/#v=1&position=AS9D5HJH3C.8S7C4H6SKH.5S5D2CJCKDQS.7STH9STC4CTS9H8C7H6C.6D5C.."
    "KSQHJDQC2S4D3S.KCQDJSTD9C8D-8H.7D.6H.4S-1.3.3.0"
)
LOSES_617 = Move("KC", "3", "a")


def drawn(move):
    return f"{move.card} {move.target}"


def test_a_hint_gives_pythons_reason_and_plan_and_a_double_tap_does_not_play_it(visit):
    start = play_automatic(deal(2))[0]
    while len(hint(start).plan) < 2:
        start = after(start, hint(start).move)
    advice = hint(start)
    player = visit(link_to(start), size=PHONE)
    player.sees(start)
    player.press("Can I win?")
    player.press("How?")
    expect(player.notice).to_contain_text(advice.nudge)
    assert player.marked("hinted") == set()

    player.double_press("#notice button")
    expect(player.notice).to_contain_text(f"{advice.reason}.\nNext: {advice.plan[1].card.symbol}")
    player.sees(start)
    player.sees_arrows(advised=drawn(advice.move))
    expect(player.page.locator('[data-badge="1"]')).to_have_attribute("data-card", advice.move.card)

    player.stop_clock()
    player.page.get_by_role("button", name="See the plan").press("Enter")
    player.page.clock.run_for(10_000)
    player.sees(start.play_all(advice.plan))
    player.press("Close")
    player.sees(start)
    player.press("Play it")
    player.sees(after(start, advice.move))
    following = hint(after(start, advice.move))
    assert following.goal.card == advice.goal.card
    assert following.goal.moves < advice.goal.moves
    player.keys("t")
    expect(player.notice).to_contain_text(following.nudge)

    aces = endgame(*(" ".join(rank + suit for rank in "KQJT98765432A") for suit in "CDHS"))
    player.go(link_to(aces)).sees(aces)
    player.keys("t")
    player.press("Show me")
    expect(player.notice).to_contain_text("cannot lose the game")


def test_a_hint_warns_of_a_trap_and_the_setting_asks_before_it_is_played(visit):
    start = Position.from_json(puzzles_of("easy")[0])
    trap = hint(start).warnings[0]
    player = visit(link_to(start))
    player.sees(start)
    player.settings("Ask before a move that loses")
    player.drag(trap.move)
    expect(player.notice).to_contain_text("loses the game. After that, the")
    player.sees(start)
    assert not player.marked("trapped"), "no card is trapped until the move is made"
    assert '"aid":"warning"' in "".join(player.stored().values())
    player.press("Play it anyway")
    player.sees(after(start, trap.move))
    player.keys("u", "t")
    expect(player.notice).to_contain_text(trap.reason)
    player.sees_arrows(losing=drawn(trap.move))
    player.press("See the trap")
    expect(player.page.locator("#analysis-text")).to_contain_text("After that, the")
    assert not player.marked("trapped")
    player.keys("End")
    expect(player.page.locator(".card.trapped")).to_have_count(len(trap.loss.trapped))
    player.sees(start.play_all(trap.loss.furthest))
    player.keys("Escape")
    player.drag(hint(start).move)
    expect(player.page.locator("#moves")).not_to_have_text("0")


def test_a_loss_is_explained_lit_and_played_out(visit):
    lost = deal(617).play(LOSES_617)
    why = explain(lost)
    player = visit("freecell?ms=617")
    player.sees(deal(617))
    player.keys("3", "a", "w")
    expect(player.notice).to_contain_text(f"This position is lost. {why.reason} The tinted")
    assert player.marked("trapped") == set(why.trapped)
    assert player.marked("wanted") == {why.loss.card}
    expect(player.page.locator("#notice").get_by_text("Report")).to_be_visible()
    player.press("Show me")
    player.keys("End")
    player.sees(lost.play_all(why.furthest))
    expect(player.page.locator("#analysis-text")).not_to_contain_text("would rescue")
    player.press("With one more cell")
    player.keys("End")
    expect(player.page.locator('[data-place="home"]')).to_have_count(52)
    player.press("Close")
    player.sees(lost)
    assert '"kind":"won"' not in "".join(player.stored().values())


def test_the_table_of_moves_explains_itself(visit):
    best = analyse(deal(164)).moves[0]
    player = visit("freecell?ms=164", size=PHONE)
    page = player.page
    player.table()
    player.menu("Every move")
    first = page.locator("#moves-rows tr").first
    expect(first.locator("td")).to_have_text([str(best.length), str(best.fewest_cells)])
    card = page.locator(f'[data-card="{best.move.card}"]')
    expect(card).to_have_attribute("data-badge", str(best.length))
    expect(page.locator("#move-table-key")).to_contain_text("Cells needed is")
    name = "(name) => getComputedStyle(name, '::after').display"
    assert page.locator('[data-name="1"]').evaluate(name) == "block"
    player.keys("Escape")
    expect(page.locator("#move-table, [data-badge]").locator("visible=true")).to_have_count(0)

    player.keys("m")
    first.click()
    player.sees_arrows(advised=drawn(best.move))
    player.press("Hint")
    expect(player.notice).to_contain_text("You can")
    player.sees(deal(164))
    player.keys("m")
    first.click()
    player.press("See the win")
    player.press("Close")
    player.press("Play it")
    expect(card).to_have_attribute("data-place", best.move.target)

    player.go(link_to(endgame("QS KS", rules=Rules(cells=0)))).table()
    player.keys("m")
    expect(page.locator("#move-table")).to_be_visible()
    expect(page.locator("#move-table .cells").locator("visible=true")).to_have_count(0)


def test_the_table_and_the_report_allow_for_the_players_automatic_moves(visit):
    player = visit(SPOILT_BY_ALL)
    player.table()
    player.settings("All")
    player.keys("m")
    row = player.page.locator("#moves-rows tr", has_text="3♠ to column 6")
    expect(row).to_contain_text("Loses")
    row.click()
    expect(player.page.locator("#moves-rows .details")).to_contain_text("After that, the A♠")
    assert not player.marked("trapped")
    player.press("See why")
    expect(player.page.locator("#analysis-moves li").first).to_contain_text("+1 home")
    player.press("Close")
    player.press("Play it")
    player.menu("Game report")
    expect(player.page.locator("#report-summary")).to_contain_text("automatic moves after move 1")
    expect(player.page.locator("#analysis-key")).to_contain_text("Played: 3♠ to column 6")
    expect(player.page.locator("#analysis-key")).not_to_contain_text("Better: 3♠ to column 6")


def test_a_level_gives_a_deal_of_that_level(visit):
    player = visit("freecell?ms=1")
    player.table()
    player.press("New")
    player.page.get_by_text("Expert").click()
    player.press("Random deal")
    expect(player.page.locator("#game-name")).not_to_have_text("Deal 1")
    number = int(player.page.locator("#game-name").inner_text().split()[1])
    assert rate(deal(number), max_states=200_000).level == "expert"

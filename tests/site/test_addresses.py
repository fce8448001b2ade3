import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from freecell import Move, Rules, daily, deal, pick
from tests.site.support import after, endgame, rules_query

CHRISTMAS = datetime(2027, 12, 25, 12, tzinfo=UTC)


def test_numbers_start_their_deals(visit):
    player = visit("rules")
    for address, position, name in [
        ("freecell?ms=617", deal(617), "Deal 617"),
        ("freecell/?MS=1000000", deal(1_000_000), "Deal 1000000"),
        ("?Ms=1&utm_source=x", deal(1), "Deal 1"),
        ("freecell?deal=8589934591", deal(8_589_934_591), "Deal 8589934591"),
        ("freecell?seed=0", deal(0, numbering="seeded"), "Seed 0"),
    ]:
        player.go(address).sees(position)
        expect(player.page.get_by_role("heading", level=1)).to_have_text(name)


def test_a_bad_address_shows_its_fault_and_no_deal(visit):
    player = visit("rules")
    bad_numbers = ["0", "-5", "1.5", "1e3", "", "8589934592", "0x10", "<img src=x>"]
    for query, words in [
        *((f"?ms={text}", "from 1 to 8,589,934,591") for text in bad_numbers),
        ("?deal=8589934592", "from 1 to 8,589,934,591"),
        ("?seed=9007199254740992", "from 0 to 9,007,199,254,740,991"),
        ("?ms=1&MS=2", "more than once"),
        ("?ms=1&seed=2", "only one of"),
        ("?ms=1&game=constructor", "one of freecell, bakers-game"),
        ("?ms=1&game=eight-off&cells=2", "Eight Off must be a whole number from 4 to 8"),
        ("?ms=1#v=1&position=KCQC", "cut short"),
        ("#v=1&position=KC.......-...-11.13.13.13", "lacks QC"),
        ("#v=3&position=anything", "newer version"),
    ]:
        player.go("freecell/" + query)
        expect(player.page.locator("#trouble")).to_contain_text(words)
        assert player.page.locator("[data-card], #trouble img").count() == 0
    player.press("Choose a deal")
    player.page.get_by_label("Or choose by number").fill("twelve")
    player.keys("Enter")
    expect(player.page.locator("#deal-problem")).to_contain_text("from 1 to 8,589,934,591")
    player.page.get_by_label("Or choose by number").fill("seed:12")
    player.keys("Enter")
    player.sees(deal(12, numbering="seeded"))


def test_version_1_links_keep_their_meaning(visit):
    link = "freecell/?game=forecell&cells=5&columns=4&supermove=single&take_back=1"
    rules = Rules("forecell", 5, 4, "single", take_back=True)
    player = visit(link + "#v=1&position=QCKC..JHKH.-.QH...-11.13.10.13")
    player.sees(endgame("QC KC", "", "JH KH", cells=[None, "QH"], rules=rules))
    expect(player.page.locator("#game-rules")).to_have_text(str(rules))


def test_links_reproduce_a_random_game_and_its_position_without_telling_the_host(visit, host):
    rules = Rules("bakers-game", cells=5, supermove="additive", take_back=True)
    player = visit(f"freecell?{rules_query(rules)}")
    title = player.page.get_by_role("heading", level=1)
    expect(title).to_have_text(re.compile(r"Deal \d+"))
    start = deal(int(title.inner_text().split()[1]), rules)
    player.sees(start)
    player.keys("1", "e")
    player.menu("Share")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    links = [player.page.locator(f"#{name}-link").input_value() for name in ("game", "position")]
    assert links[0] == player.page.url

    moved = after(start, Move(start.columns[0][-1], "1", "e"))
    for link, position in zip(links, (start, moved), strict=True):
        friend = visit(link.removeprefix(player.base))
        friend.sees(position)
        expect(friend.page.locator("#game-rules")).to_contain_text(str(rules))
    assert not [path for path in host.requests if "position=" in path]


def test_winnable_only_checks_random_deals_and_never_replaces_a_chosen_one(visit):
    player = visit("freecell?ms=1")
    player.table()
    player.press("New")
    player.page.get_by_label("Winnable deals only").check()
    player.page.locator("#rules summary").click()
    player.page.get_by_label("Free cells").select_option("1")
    rules = Rules(cells=1)
    won = pick(1, rules, seed=4)[0].deal  # the first that this seed draws is lost
    player.page.evaluate("() => { Math.random = () => 4 / 2 ** 52 }")
    player.press("Random deal")
    expect(player.page).to_have_url(re.compile(f"ms={won}&cells=1$"))

    player.go("freecell?ms=11982").sees(deal(11982))
    expect(player.notice).to_be_hidden()
    expect(player.page.locator("#indicator")).to_be_hidden()


def test_the_daily_deal_ignores_settings_and_changes_at_local_midnight(visit):
    late = datetime(2027, 1, 31, 10, 59, tzinfo=UTC)  # 23:59 in Auckland
    player = visit("freecell?ms=1", now=late, timezone_id="Pacific/Auckland")
    player.table()
    player.press("New")
    player.page.locator("#rules summary").click()
    player.page.get_by_label("Game", exact=True).select_option("seahaven")
    player.go("daily?cells=8").sees(daily("2027-01-31"))
    assert player.page.locator(".slot").count() == 16

    player.page.clock.set_fixed_time(late.replace(hour=11, minute=0))
    expect(player.page.get_by_role("heading", level=1)).to_have_text("1 Feb 2027")
    player.sees(daily("2027-02-01"))
    for date in ("2027-02-02", "2027-02-30", "1999-01-01", "soon"):
        player.go(f"daily?date={date}")
        expect(player.page.locator("#trouble")).to_contain_text("to 2027-02-01")


def test_the_calendar_opens_past_days_and_counts_a_streak(visit):
    player = visit("daily", now=CHRISTMAS, timezone_id="UTC")
    player.sees(daily("2027-12-25"))
    player.press("Calendar")
    expect(player.page.locator("#calendar-days a")).to_have_count(25)
    player.press("Earlier month")
    expect(player.page.locator("#calendar-days a")).to_have_count(30)
    player.press("Later month")
    player.page.get_by_role("link", name="24 December 2027").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("24 Dec 2027")
    player.sees(daily("2027-12-24"))

    player.follow_hints()
    expect(player.page.locator("#victory-streak")).to_have_text("Daily streak: 1 day.")
    player.page.locator("#again").click()
    expect(player.page.get_by_role("link", name="24 December 2027, won")).to_be_visible()
    player.page.clock.set_fixed_time(CHRISTMAS.replace(day=26))
    player.go("daily")
    expect(player.page.locator("#game-rules")).to_contain_text("Streak 0")

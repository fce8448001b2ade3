import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from freecell import Move, deal, read_rules
from tests.game.test_own_games import TERRACES
from tests.site.support import after

FROZEN = Path(__file__).with_name("frozen")
BACKUP = FROZEN / "backup-1.json"
FIRST, SECOND = Move("JD", "1", "a"), Move("KS", "2", "b")
ONE_MOVE = after(deal(617), FIRST)


def store(player, entries):
    player.go("rules").page.evaluate("(entries) => Object.assign(localStorage, entries)", entries)


def frozen_entries():
    backup = json.loads(BACKUP.read_text())
    entries = {f"game:{game['id']}": game for game in backup["games"]}
    entries |= {f"result:{result['id']}": result for result in backup["results"]}
    entries["settings"] = backup["settings"]
    return {
        f"freecell:{name}": json.dumps({"version": 1, **data}) for name, data in entries.items()
    }


def figures(player):
    player.menu("Results")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    shown = player.page.locator("#results-dialog dd").all_inner_texts()
    player.keys("Escape")
    return shown[:5]


def exported(player):
    """From the settings, which are open."""
    with player.page.expect_download() as download:
        player.press("Export my data")
    return download.value.path().read_bytes()


def assert_holds(backup, old):
    """Whether a backup has everything that one of version 1 had, and no other game."""
    assert backup["settings"] == {"level": "", "askBeforeLosing": False} | old["settings"]
    games = {game["id"]: game for game in backup["games"]}
    assert games == {game["id"]: game | {"level": "", "restarted": None} for game in old["games"]}
    ended = {event["game"]: event for event in backup["events"] if "game" in event}
    assert len(ended) == len(old["results"])
    for result in old["results"]:
        event = ended[result["id"]]
        named_as_then = {"id": event["game"], "outcome": event["kind"], "endedAt": event["at"]}
        assert (event | named_as_then).items() >= result.items()


def import_file(player, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    player.page.locator("#import-file").set_input_files(file)
    return player.page.locator("#backup-status")


def test_version_1_entries_are_read_and_giving_up_ends_a_streak(visit):
    player = visit("rules")
    store(player, frozen_entries())
    player.go("").sees(ONE_MOVE)
    expect(player.page.locator("body")).to_have_attribute("data-table", "blue")
    assert figures(player) == ["4", "3", "75%", "2", "2"]
    expect(player.page.locator("#results-rows")).to_have_text("FreeCell1:35 Deal 388 Deal 4")
    player.press("Redo")
    player.sees(after(ONE_MOVE, SECOND))

    player.press("New")
    player.press("Random deal")
    player.keys("1", "a")
    assert figures(player) == ["5", "3", "60%", "0", "2"]
    player.settings("Show wins and streaks", "Show time and moves")
    player.press("More")
    expect(player.page.locator("#results")).to_be_hidden()
    expect(player.page.locator("#clock")).to_be_hidden()


def test_a_backup_is_imported_and_exported_whole(visit):
    player = visit("freecell?ms=0")
    expect(player.page.locator("#trouble")).to_be_visible()
    player.menu("Settings")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    backup = json.loads(BACKUP.read_text())
    illegal = json.loads(BACKUP.read_text().replace('"card": "KS"', '"card": "7D"'))
    for content, words in [
        (b"\xff\xfe not json", "not a FreeCell backup"),
        (json.dumps(backup | {"version": 3}).encode(), "newer version"),
        (json.dumps(illegal).encode(), "nothing was imported"),
    ]:
        expect(import_file(player, content)).to_contain_text(words)
        assert player.stored() == {}

    expect(import_file(player, BACKUP.read_bytes())).to_contain_text("4 results and 1 game")
    expect(import_file(player, BACKUP.read_bytes())).to_contain_text("0 results and 0 games")
    assert_holds(json.loads(exported(player)), json.loads(BACKUP.read_text()))


@pytest.mark.parametrize(("release", "best_streak"), [("7a150f4", "3"), ("f03273b", "2")])
@pytest.mark.parametrize("way", ["storage", "backup"])
def test_what_a_release_kept_opens_whole_with_its_best_streak(visit, release, best_streak, way):
    """Each release played the same games, and showed that best streak. One daily deal was won
    twice, which only the first release counted."""
    backup = (FROZEN / f"backup-{release}.json").read_bytes()
    player = visit("rules")
    if way == "storage":
        store(player, json.loads((FROZEN / f"storage-{release}.json").read_bytes()))
    player.go("freecell?ms=0").menu("Settings")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    if way == "backup":
        expect(import_file(player, backup)).to_contain_text("5 results")
    assert_holds(json.loads(exported(player)), json.loads(backup))
    player.page.get_by_label("Sound").click()
    player.go("freecell?ms=24&cells=3")
    expect(player.notice).to_have_text("This is where you left off.")
    assert figures(player) == ["4", "3", "75%", "2", best_streak]


def test_a_backup_of_version_2_opens_whole(visit):
    backup = (FROZEN / "backup-2.json").read_bytes()
    player = visit("freecell?ms=0")
    player.menu("Settings")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    expect(import_file(player, backup)).to_contain_text("8 results and 5 games")
    again, frozen = json.loads(exported(player)), json.loads(backup)
    for each in (again, frozen):
        each["games"].sort(key=lambda game: game["id"])
    frozen["settings"] |= {"askBeforeLosing": False}
    assert again == frozen | {"puzzles": {"tries": [], "place": None}}
    player.keys("Escape")
    assert figures(player) == ["8", "4", "50%", "1", "2"]


@pytest.mark.parametrize("way", ["storage", "backup"])
def test_a_game_from_a_rules_file_opens_whole(visit, way):
    """The settings, two games and a result all have the keys for dealing, and a title."""
    backup = (FROZEN / "backup-own-game.json").read_bytes()
    player = visit("rules")
    if way == "storage":
        store(player, json.loads((FROZEN / "storage-own-game.json").read_bytes()))
    player.go("freecell?ms=0").menu("Settings")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    if way == "backup":
        expect(import_file(player, backup)).to_contain_text("1 result and 2 games")
    assert json.loads(exported(player)) == json.loads(backup)
    start = deal(3, read_rules(TERRACES.read_bytes()))
    player.go("freecell").sees(after(start, Move("8C", "a", "e")))


def test_a_new_game_is_stored_so_that_the_last_release_leaves_it_alone(visit):
    """That release reads version 1, and would set aside a game that it lacks as damaged."""
    player = visit("freecell?ms=1&game=stronghold")
    player.table()
    player.keys("1", "a")
    expect(player.page.locator("#moves")).not_to_have_text("0")
    assert {json.loads(entry)["version"] for entry in player.stored().values()} == {2}


def test_a_damaged_entry_is_set_aside_and_costs_nothing_else(visit):
    player = visit("rules")
    store(player, frozen_entries() | {"freecell:game:torn": '{"version": 1, "steps": [{"mo'})
    player.go("freecell").sees(ONE_MOVE)
    expect(player.notice).to_contain_text("damaged")
    assert "freecell:damaged:game:torn" in player.stored()
    assert figures(player)[1] == "3"


def test_a_game_with_an_illegal_move_does_not_spoil_an_export(visit):
    entries = frozen_entries()
    game = next(text for name, text in entries.items() if ":game:" in name)
    spoilt = json.loads(game.replace('"card": "KS"', '"card": "7D"')) | {"id": "spoilt"}
    player = visit("rules")
    store(player, entries | {"freecell:game:spoilt": json.dumps(spoilt)})
    player.go("freecell?ms=0")
    expect(player.page.locator("#trouble")).to_be_visible()
    player.menu("Settings")
    assert_holds(json.loads(exported(player)), json.loads(BACKUP.read_text()))


def test_a_page_revived_by_the_back_button_takes_up_newer_settings(visit):
    player = visit("freecell?ms=617")
    player.table()
    revive = """(entries) => {
        Object.assign(localStorage, entries);
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }"""
    player.page.evaluate(revive, frozen_entries())
    player.settings("Four-colour deck")
    assert json.loads(player.stored()["freecell:settings"])["table"] == "blue"


def test_a_newer_entry_is_refused_and_never_overwritten(visit):
    newer = {"freecell:settings": '{"version": 3, "table": "velvet"}'}
    player = visit("rules")
    store(player, newer)
    player.go("freecell?ms=617")
    expect(player.notice).to_contain_text("newer version")
    player.settings("Wine")
    expect(player.page.locator("body")).to_have_attribute("data-table", "wine")
    assert player.stored().items() >= newer.items()


def test_the_game_plays_and_discards_nothing_where_storage_is_full(visit):
    torn = {"freecell:game:torn": '{"version": 1, "steps": [{"mo'}
    player = visit("rules")
    store(player, torn)
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.go("freecell?ms=617")
    expect(player.notice).to_contain_text("cannot store")
    player.type(FIRST)
    player.sees(ONE_MOVE)
    assert player.stored() == torn


def test_two_tabs_share_one_game_and_keep_different_ones_apart(visit):
    one = visit("freecell?ms=617")
    one.sees(deal(617))
    one.type(FIRST)
    two = visit("freecell", beside=one)
    two.sees(ONE_MOVE)
    two.type(SECOND)
    expect(one.page.locator("#moves")).to_have_text("2")

    two.go("freecell?ms=1").sees(deal(1))
    two.keys("1", "a")
    two.settings("Four-colour deck")
    expect(one.page.locator('[data-card="7D"]')).to_have_css("color", "rgb(21, 96, 207)")
    one.keys("u")
    for player, position in ((one, ONE_MOVE), (two, after(deal(1), Move("6S", "1", "a")))):
        player.page.reload()
        player.sees(position)

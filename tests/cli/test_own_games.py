"""A game from a file, in every command."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from freecell import Rules, deal, load_table, read_board, read_rules, report
from tests.game.test_own_games import TERRACES

TITLE = "=$x^$ <b>5H to home</b>"
RULES = Rules(read_rules(TERRACES.read_bytes()), title=TITLE)


@pytest.fixture
def mine(run):
    Path("My Game.json").write_text(json.dumps(RULES.to_json()))
    return lambda line, **more: run(line, "--game", "My Game.json", **more)


@pytest.mark.parametrize(
    "line",
    [
        *("deal 1", "show 1", "solve 1 --fast", "audit 1", "hint 1", "explain 1"),
        *("analyse 1 --max-states 500", "pick"),
    ],
)
def test_each_command_takes_the_file(mine, line):
    done = mine(f"{line} --json")
    assert done.code in (0, 1, 3), done.err
    assert done.objects[0]["rules"] == RULES.to_json()


def test_a_printed_win_verifies_and_names_its_deal(mine):
    printed = mine("solve 1 --fast").out
    assert read_board(printed) == deal(1, RULES)
    assert mine("verify 1 -", stdin=printed).code == 0
    assert "This is deal 1 of" in mine("find -", stdin=mine("deal 1").out).out


def test_flags_change_the_file_and_a_mistake_names_it(run, mine):
    changed = mine("deal 1 --json --cells 6 --take-back").objects[0]["rules"]
    assert changed == RULES.to_json() | {"cells": 6, "take_back": True}
    assert not run("deal 1 --json --game raglan --no-take-back").objects[0]["rules"]["take_back"]
    Path("bad.json").write_text('{"reserve": 9}')
    assert "bad.json: reserve must be" in run("deal 1 --game bad.json").err
    assert "no game or file 'spider'" in run("deal 1 --game spider").err


def test_a_report_gives_the_commands_that_repeat_it(run, mine):
    line = "study --game raglan --no-take-back --deals 12 --max-states 3000 --workers 1"
    (made,) = mine(f"{line} --cross-check 1 --out first --json").objects
    assert TITLE not in Path("first/report.html").read_text("utf-8")
    *sweeps, last = (shlex.split(command)[1:] for command in made["commands"])
    for words in sweeps:
        assert run("", *words, "--workers", "1").code == 0
    (again,) = run("", *last, "--cross-check", "1", "--json").objects
    assert again == made
    assert [finding["rules"].get("title") for finding in made["findings"]] == [TITLE, None]
    text = run("report first --cross-check 0").out
    assert f"freecell {made['freecell_version']}" in text
    assert made["commands"][0] in text
    assert max(len(line) for line in text.partition("Made by")[0].splitlines()) <= 96
    assert f'"""{TITLE}"""' in run("report first --cross-check 0 --csv -").out


def test_a_folder_of_version_3_opens_and_resumes(run):
    shutil.copytree(Path(__file__).parents[1] / "study" / "frozen" / "own-game", "rows")
    (finding,) = report("rows", cross_check=0).findings
    assert (finding.rules, finding.rules.title, finding.deals) == (RULES, "Terraces", 10)
    assert "other rules" in run("sweep 1-12 --out rows").err
    assert run("sweep 1-12 --out rows --workers 1 --game rows/_manifest.json").code == 0
    assert len(load_table("rows")) == 12


def test_a_list_of_deals_of_another_game_is_refused(run):
    Path("deals.csv").write_text("deal,Game,Free cells\n1,Baker's Game,3\n2,bakers-game,3\n")
    assert "add --game bakers-game" in run("sweep deals.csv").err
    assert "add --cells 3" in run("sweep deals.csv --game bakers-game").err
    assert run("sweep deals.csv --game bakers-game --cells 3 --workers 1").code == 0

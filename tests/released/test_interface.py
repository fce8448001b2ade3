"""A program written against a release keeps working."""

import re
from pathlib import Path

import freecell
from tests.released.interface import promises

MADE = {
    line
    for path in Path(__file__).parent.glob("*.txt")
    for line in path.read_text("utf-8").splitlines()
}


def required(lines):
    found = (re.fullmatch(r"(.*) requires only \((.*)\)", line) for line in lines)
    return [(match[1], set(match[2].split(", ")) - {""}) for match in found if match]


def test_every_promise_of_every_release_still_holds():
    today = promises()
    assert MADE
    assert sorted(line for line in MADE - today if "requires only" not in line) == []
    needed = dict(required(today))
    assert [name for name, then in required(MADE) if not needed[name] <= then] == []


def test_the_first_six_games_still_move_runs_by_doubling():
    games = ["freecell", "bakers-game", "bakers-solitaire", "eight-off", "seahaven", "forecell"]
    assert {freecell.Rules(game).supermove for game in games} == {"doubling"}

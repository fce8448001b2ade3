"""BOARD arguments, shared flags, and the commands that only show a board."""

import datetime
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import freecell
from freecell import Position, Rules, daily, deal, write_board
from freecell.cli import main, quantities
from freecell.cli.app import COMMANDS


@pytest.mark.parametrize(
    ("name", "position"),
    [
        *((name, deal(617)) for name in ("617", "#617", "ms617", "MS617", "00617")),
        ("11,982", deal(11982)),
        ("seed:739", deal(739, numbering="seeded")),
        ("daily:2027-01-31", daily("2027-01-31")),
    ],
)
def test_ways_to_name_a_deal(run, name, position):
    for command in ("deal", "show"):
        assert run(f"{command} {name} --json").objects == [position.to_json()]


@pytest.mark.parametrize("command", ["deal", "solve"])
@pytest.mark.parametrize(
    "name",
    ["0", "-5", "-1.5", "1.5", "six", "8589934592", "9" * 5000, "1,2", "\u0661"],
    ids=lambda n: n[:12],
)
def test_a_bad_number_gets_one_line_with_the_range(run, command, name):
    code, out, err = run(command, name)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "from 1 to 8,589,934,591" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal 1 --cells 9", "from 0 to 8"),
        ("deal 1 --game eight-off --cells 3", "at least 4"),
        ("deal 1 --game spider", "seahaven"),
        ("deal seed:x", "a seed is"),
        ("daily 2027-02-30", "YYYY-MM-DD"),
        ("show .", "cannot read ."),
        ("show -", "standard input"),
        ("show 1 --json --format svg", "choose one"),
        ("solve", "BOARD"),
        ("solve - -", "only one board"),
        ("solve 1 --fast --optimal", "choose one of --fast and --optimal"),
        ("solve 1 --short --strategy astar", "only the kernel"),
        ("solve 1 --json --steps", "choose one"),
        ("solve 1 --memory 512", "needs a unit"),
        ("solve 1 --max-states 1.5", "whole number"),
        ("solve 1 --time nan", "a time above 0"),
        ("solve 1 --time 0", "a time above 0"),
        ("solve 1 2 --html x.html", "one board"),
        ("solve 1 --html no/x.html", "no folder"),
        ("review - -", "only one"),
        ("review 1 missing.txt", "cannot read missing.txt"),
        ("pick --difficulty 0", "from 1 to 10"),
        ("slove 1", "Did you mean 'solve'"),
    ],
)
def test_bad_input_names_its_cause(run, line, cause):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_name_cannot_send_codes_to_the_terminal(run):
    for line in ("show", "review 1", "show 1"):
        assert "\x1b" not in run(line, "\x1b[2J.txt").err


def test_every_rule_flag_reaches_the_position(run):
    flags = "--game seahaven --cells 3 --columns 9 --supermove additive --take-back"
    (data,) = run(f"deal 5 {flags} --json").objects
    assert Position.from_json(data) == deal(5, Rules("seahaven", 3, 9, "additive", True))


def test_what_is_printed_can_be_read_back(run):
    shown = run("deal 617").out
    assert shown.isascii()
    assert "\x1b" not in shown
    assert run("show - --json", stdin=shown).objects == [Position(deal(617).columns).to_json()]
    assert run("show - --format csv", stdin=shown).out == write_board(deal(617), "csv")


def test_layout_and_reverse_reach_the_reader(run):
    Path("board").write_text("\n".join(" ".join(column[::-1]) for column in deal(1).columns))
    (data,) = run("show board --layout columns --reverse --json").objects
    assert Position.from_json(data) == deal(1)


@pytest.mark.parametrize("form", ["{}", "```json\n// mine\n{}\n```"])
def test_a_flag_changes_only_its_own_rule_of_a_json_board(run, form):
    saved = form.format(json.dumps(deal(1, Rules("bakers-game")).to_json()))
    for flags, rules in (("", Rules("bakers-game")), ("--cells 0", Rules("bakers-game", 0))):
        assert run(f"show - --json {flags}", stdin=saved).objects[0]["rules"] == rules.to_json()


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_symbols_and_colour_unless_told_not_to(run, monkeypatch, no_colour):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_colour)
    out = run("deal 1").out
    assert "J♦" in out
    assert ("\x1b[" in out) == (not no_colour)


def test_daily(run):
    assert run("daily 2027-01-31 --json").objects == [
        daily("2027-01-31").to_json() | {"date": "2027-01-31"}
    ]
    days = {datetime.date.today()}
    out = run("daily").out
    days.add(datetime.date.today())  # midnight may have passed
    assert any(f"{day} (seed:{daily(day).deal})" in out for day in days)


def test_quantities_as_people_type_them():
    assert set(map(quantities.count, ["1100000", "1,100,000", "1.1M", "11e5"])) == {1_100_000}
    assert set(map(quantities.size, ["512M", "0.5GiB", "512 mb", "536870912"])) == {2**29}
    assert set(map(quantities.seconds, ["90", "90s", "1.5m"])) == {90}
    assert quantities.size(quantities.size_text(3 * 2**29)) == 3 * 2**29


def test_help_and_version(run):
    assert run("--version") == (0, f"freecell {freecell.__version__}\n", "")
    listing = run("--help").out
    for command in COMMANDS:
        assert f"\n  {command} " in listing
        usage = "fc-solve" if command == "fc-solve" else f"Usage: freecell {command}"
        assert run(command, "--help").out.startswith(usage)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve lost.txt", "error: there is no file 'lost.txt'"),
        ("solve 1-10", "use sweep"),
        ("617", "'solve 617'"),
        ("solve -h5", "a deal number is"),
        ("solve 1 --json --notation words", "choose one of"),
        ("solve 1 --html=", "name of a file"),
    ],
)
def test_a_slip_gets_advice_and_no_result(run, line, words):
    code, out, err = run(line)
    assert (code, out) == (2, "")
    assert words in err


@pytest.mark.parametrize("flag", ["--reverse", "--layout rows"])
def test_a_flag_for_files_is_not_silently_ignored_on_a_deal(run, flag):
    code, out, err = run(f"show 1 {flag}")
    assert (code, out) == (0, run("show 1").out)
    assert "are for files" in err


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_picture_keeps_its_suits_in_any_locale(monkeypatch, encoding):
    written = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written, encoding))
    assert main(["show", "1", "--format", "svg"]) == 0
    assert "♠" in "".join(ElementTree.fromstring(written.getvalue()).itertext())


def test_a_flag_overrules_only_its_own_part_of_a_title(run):
    printed = run("deal 1 --build any --cells 2").out
    (data,) = run("show - --json --cells 3", stdin=printed).objects
    assert data["rules"] == Rules(cells=3, build="any").to_json()
    foreign = f"Baker's Game\n{write_board(deal(1))}"
    assert "--game bakers-game" in run("show - --cells 3", stdin=foreign).err
    five = write_board(deal(1, Rules(cells=5)), "fc-solve")
    assert "--cells 5" in run("show - --game bakers-game", stdin=five).err


def test_a_verdict_names_its_rules_and_the_cards_taken_to_be_home(run):
    text = "Position (Baker's Game)\n1: KS QS\n2: KH\n3: KC QC JC\n4: " + " ".join(
        f"{rank}D" for rank in "KQJT98765432"
    )
    out = run("solve -", stdin=text).out
    game = "Baker's Game, with AC through TC, AD, AH through QH and AS through JS taken to be home"
    assert f"under the rules of {game}" in out.splitlines()[-1]
    assert freecell.verify(freecell.read_board(text), out)
    assert "no win under the rules of FreeCell (" in run("solve 11982").out

import errno
import io
import json
from pathlib import Path

import duckdb
import pytest

from freecell import Rules, StudyError, deal, load_table, report, run_study, solve, sweep
from freecell.cli import main
from tests.game.positions import small_position, with_cells
from tests.study.support import BUDGET, TWO_CELLS, rows, verdicts

LINES = [json.dumps(deal(number, TWO_CELLS).to_json()) for number in range(1, 41)]


def written(folder, lines, encoding="utf-8", end="\n"):
    (path := folder / "boards.jsonl").write_bytes(end.join([*lines, ""]).encode(encoding))
    return path


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\n")])
def test_boards_get_the_rows_of_the_same_deals(tmp_path, encoding, end):
    path = written(tmp_path, [*LINES, ""], encoding, end)
    sweep(boards=path, max_states=BUDGET, out=tmp_path / "boards", solutions=True)
    sweep("1-40", TWO_CELLS, max_states=BUDGET, out=tmp_path / "deals", solutions=True)
    assert rows(tmp_path / "boards") == rows(tmp_path / "deals")


@pytest.mark.parametrize("strategy", ["kernel", "brute-force"])
def test_a_deal_is_its_lines_number_in_any_form_of_json(tmp_path, strategy):
    rules = Rules(cells=1, columns=4)
    positions = {2 * seed + 1: with_cells(small_position(seed, rules), 1) for seed in range(30)}
    forms = [json.dumps(position.to_json()["start"]) for position in positions.values()]
    forms[3], forms[4] = forms[3].replace("T", "10"), forms[4].lower()
    path = written(tmp_path, [line for form in forms for line in (form, "")])
    lost = [line for line, position in positions.items() if solve(position).verdict != "solved"]
    summary = sweep(rules=rules, boards=path, strategy=strategy)
    assert (summary.deals, summary.unsolvable_deals) == (30, lost)
    assert 0 < len(lost) < 30


def test_a_folder_resumes_and_reports_without_the_file(tmp_path):
    path, out = written(tmp_path, LINES), tmp_path / "out"
    assert sweep(boards=path, max_states=50, out=out).undecided
    assert verdicts(sweep(boards=path, out=out)) == verdicts(sweep("1-40", TWO_CELLS))
    with pytest.raises(StudyError, match="other boards"):
        sweep(boards=written(tmp_path, LINES[::-1]), out=out)
    path.unlink()
    (finding,) = report(out, cross_check=2, cross_check_states=5000).findings
    assert (finding.deals, finding.cross_check.contradicted) == (40, [])


def test_a_stored_folder_of_boards_opens():
    frozen = Path(__file__).parents[1] / "frozen" / "boards"
    (finding,) = report(frozen, cross_check=1).findings
    assert (finding.deals, finding.unsolvable, finding.rules) == (3, 2, Rules(cells=1))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (LINES[0].replace("AH", "AS"), "AS"),
        (LINES[0].replace('"AH", ', ""), "AH"),
        (LINES[0][:50], "not JSON"),
        ("[" * 50_000, "not JSON"),
        ("x" * 200_000, "at most 100,000"),
        (json.dumps(deal(1).to_json()), "first board's are FreeCell, 2 cells"),
    ],
    ids=range(6),
)
def test_a_bad_line_is_named_before_any_work(tmp_path, capsys, line, words):
    path = written(tmp_path, [*LINES, line])
    assert main(["sweep", "--boards", str(path), "--out", str(tmp_path / "out")]) == 2
    assert "line 41: " in (error := capsys.readouterr().err)
    assert words in error
    assert not (tmp_path / "out").exists()


def test_flags_change_the_rules_that_boards_name(tmp_path, capsys):
    assert main(["sweep", "--boards", str(written(tmp_path, LINES)), "--cells", "4"]) == 0
    assert capsys.readouterr().out.startswith("FreeCell: 40 deals")


def test_a_study_loads_as_one_table(tmp_path):
    run_study(deals=5, cells=[4, 3], out=tmp_path, cross_check=0)
    table = load_table(tmp_path)
    assert table.to_pandas().groupby("cells").size().to_dict() == {3: 5, 4: 5}
    assert duckdb.from_arrow(table).aggregate("game, count(*)").fetchall() == [("freecell", 10)]


def test_a_board_is_swept_as_the_game_that_it_shows(tmp_path):
    lost, won = deal(11982).to_json(), deal(1).to_json()
    path = written(tmp_path, [json.dumps(won), json.dumps(won | {"end": lost["start"]})])
    assert sweep(boards=path, workers=1).unsolvable_deals == [2]
    path = written(
        tmp_path, [json.dumps(d.to_json()["start"]) for d in (deal(1), deal(2, TWO_CELLS))]
    )
    with pytest.raises(StudyError, match=r"line 2: .*2 cells.*--cells"):
        sweep(boards=path)


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    class Full(io.BytesIO):
        def write(self, data):
            raise OSError(errno.EFBIG, "File too large")

    monkeypatch.setattr("freecell.study.run.board_files.TemporaryFile", Full)
    with pytest.raises(StudyError, match=r"boards.jsonl.*File too large.*TMPDIR"):
        sweep(boards=written(tmp_path, LINES))

import json
import shutil
from pathlib import Path

import duckdb
import pandas as pd
import pytest

from freecell import Rules, deal, report, sweep, verify
from freecell.solver import kernel
from freecell.study import StudyError
from tests.study.support import BUDGET, TWO_CELLS, contents, rows, verdicts

FROZEN = Path(__file__).parents[1] / "frozen"


def test_pandas_and_duckdb_open_the_folder(tmp_path):
    summary = sweep("1-250", TWO_CELLS, max_states=BUDGET, out=tmp_path)
    counts = {name: getattr(summary, name) for name in ("solved", "unsolvable", "undecided")}
    frame = pd.read_parquet(tmp_path)
    assert list(frame.deal) == list(range(1, 251))
    assert frame.verdict.value_counts().to_dict() == counts
    assert frame.length.count() == summary.solved
    query = f"SELECT verdict, count(*) FROM '{tmp_path}/*.parquet' GROUP BY ALL"
    assert dict(duckdb.sql(query).fetchall()) == counts


@pytest.mark.parametrize(
    ("rules", "workers"), [(Rules("eight-off"), 2), (Rules(cells=2, take_back=True), 1)]
)
def test_stored_solutions_verify(tmp_path, rules, workers):
    options = {"solutions": True, "max_states": BUDGET, "workers": workers, "out": tmp_path}
    sweep("1-5", rules, **options)
    sweep("1-10", rules, **options)
    solved = [row for row in rows(tmp_path) if row["verdict"] == "solved"]
    assert solved
    for row in solved:
        assert verify(deal(row["deal"], rules), row["solution"]).outcome == "won"


@pytest.mark.parametrize("counts_only", [False, True])
@pytest.mark.parametrize("deals", [range(1, 321), range(5, 900, 3)])
def test_a_larger_budget_retries_only_the_undecided(tmp_path, deals, counts_only):
    def run(folder, states):
        out = tmp_path / folder
        return sweep(deals, TWO_CELLS, max_states=states, out=out, counts_only=counts_only)

    small = run("twice", 300)
    large = run("twice", BUDGET)
    assert large.searched == small.undecided > large.undecided
    assert verdicts(large) == verdicts(run("once", BUDGET))
    assert rows(tmp_path / "twice") == rows(tmp_path / "once")
    for states in (BUDGET, 300):
        again = run("twice", states)
        assert (again.searched, verdicts(again)) == (0, verdicts(large))


def test_a_range_can_grow_at_both_ends(tmp_path):
    sweep("seed:130-160", out=tmp_path / "grown")
    assert sweep("seed:0-240", out=tmp_path / "grown").searched == 210
    sweep("seed:0-240", out=tmp_path / "whole")
    assert rows(tmp_path / "grown") == rows(tmp_path / "whole")


def test_counts_only_keeps_just_the_exceptions(tmp_path):
    sweep("1-320", TWO_CELLS, max_states=BUDGET, out=tmp_path / "rows")
    sweep("1-320", TWO_CELLS, max_states=BUDGET, out=tmp_path / "counts", counts_only=True)
    exceptions = [row for row in rows(tmp_path / "rows") if row["verdict"] != "solved"]
    assert rows(tmp_path / "counts") == exceptions


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rules": Rules(cells=3)}, r"other rules \(FreeCell; this run has FreeCell, 3 cells\)"),
        ({"numbering": "seeded"}, "numbering microsoft, not seeded"),
        ({"mode": "short"}, "mode fast, not short"),
        ({"strategy": "astar"}, "strategy kernel, not astar"),
        ({"counts_only": True}, "this run keeps counts only"),
        ({"deals": "2-30"}, "holds deals 1-20"),
        ({"deals": [1, 20, 30]}, "holds deals 1-20"),
    ],
)
def test_another_sweep_is_refused_and_changes_nothing(tmp_path, change, words):
    sweep("1-20", out=tmp_path)
    before = contents(tmp_path)
    with pytest.raises(StudyError, match=words):
        sweep(**{"deals": "1-20", "out": tmp_path, **change})
    assert contents(tmp_path) == before


def test_another_list_is_refused(tmp_path):
    sweep([1, 5, 9], out=tmp_path)
    with pytest.raises(StudyError, match="another list"):
        sweep([1, 6, 9], out=tmp_path)


def test_later_solvers_go_on_in_a_folder_and_are_listed_if_they_add_rows(
    tmp_path, monkeypatch, cli
):
    def run(version, deals):
        monkeypatch.setattr(kernel, "version", lambda: version)
        code, out, err = cli("sweep", deals, "--out", tmp_path, "--json")
        assert (code, json.loads(out)["solved"]) == (0, len(rows(tmp_path)))
        return json.loads((tmp_path / "_manifest.json").read_text())["solver_versions"], err

    assert run("old", "1-5") == (["old"], "")
    first = rows(tmp_path)
    assert run("idle", "1-5")[0] == ["old"]
    assert "solver versions" not in cli("report", tmp_path)[1]
    versions, note = run("new", "1-9")
    assert versions == ["old", "new"]
    assert "another solver version (old)" in note
    assert run("old", "1-12")[0] == ["old", "new"]
    assert (rows(tmp_path)[:5], len(rows(tmp_path))) == (first, 12)
    assert "2 solver versions" in cli("report", tmp_path)[1]


def test_other_peoples_files_are_left_alone(tmp_path):
    (tmp_path / "sales.parquet").write_text("theirs")
    with pytest.raises(StudyError, match=r"holds sales\.parquet"):
        sweep("1-5", out=tmp_path)
    with pytest.raises(StudyError, match="is a file"):
        sweep("1-5", out=tmp_path / "sales.parquet")
    assert contents(tmp_path) == {"sales.parquet": b"theirs"}


@pytest.mark.parametrize(
    ("change", "words"),
    [({"version": 4}, "newer freecell"), ({"version": "x"}, "damaged"), ({"first": 0}, "damaged")],
)
def test_a_newer_or_damaged_manifest_is_refused(tmp_path, change, words):
    sweep("1-5", out=tmp_path)
    manifest = tmp_path / "_manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    before = contents(tmp_path)
    with pytest.raises(StudyError, match=words):
        sweep("1-5", out=tmp_path)
    with pytest.raises(StudyError, match=words):
        report(tmp_path)
    assert contents(tmp_path) == before


def test_a_damaged_part_is_named_and_can_be_made_again(tmp_path):
    sweep("1-250", out=tmp_path)
    whole = rows(tmp_path)
    part = tmp_path / "deals-0000000000000101.parquet"
    part.write_bytes(part.read_bytes()[:-20])
    with pytest.raises(StudyError, match=f"{part.name} is damaged"):
        sweep("1-250", out=tmp_path)
    part.unlink()
    assert sweep("1-250", out=tmp_path).searched == 100
    assert rows(tmp_path) == whole


@pytest.mark.parametrize("name", ["rows", "counts"])
def test_version_1_folders_are_still_read_and_resumed(tmp_path, name):
    folder = shutil.copytree(FROZEN / name, tmp_path / name)
    (finding,) = report(folder, cross_check=0).findings
    assert (finding.solved, finding.unsolvable, finding.undecided) == (27, 1, 12)
    assert finding.to_json()["length"]["min"] == 78
    deals = [*range(1, 40), 45]
    options = {"solutions": name == "rows", "counts_only": name == "counts"}
    resumed = sweep(deals, TWO_CELLS, max_states=BUDGET, out=folder, **options)
    assert (resumed.deals, resumed.searched) == (40, finding.undecided)
    assert len(resumed.other_versions) == 1
    assert report(folder, cross_check=0).findings[0].deals == 40

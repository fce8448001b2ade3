import csv
import io
import json
import re
import statistics
import threading

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from freecell import Rules, deal, load_table, report, run_study, sweep
from freecell.study import StudyError, studies
from freecell.study.reports.estimates import exact_ace_share, wilson
from tests.study.support import BUDGET, TWO_CELLS, contents, rows

NO_CELLS = Rules(cells=0)


def two_cells(folder, deals, max_states=BUDGET, **options):
    return sweep(deals, TWO_CELLS, max_states=max_states, out=folder, **options)


def finding_in(*folders, without=()):
    (finding,) = report(*folders, cross_check=0).to_json()["findings"]
    return {key: value for key, value in finding.items() if key not in without}


def call_impossible(folder, number):
    (path,) = folder.glob("*.parquet")
    table = pq.ParquetFile(path).read()
    said = ["unsolvable" if row["deal"] == number else row["verdict"] for row in table.to_pylist()]
    table = table.set_column(1, "verdict", pa.array(said))
    footer = {"freecell": pq.read_metadata(path).metadata[b"freecell"]}
    pq.write_table(table.replace_schema_metadata(footer), path)


def test_wilson_intervals_match_published_ones():
    assert wilson(9968, 10_000) == pytest.approx((0.9955, 0.9977), abs=5e-5)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=5e-5)
    assert wilson(10, 10) == pytest.approx((0.7225, 1), abs=5e-5)
    assert exact_ace_share(Rules()) == pytest.approx(0.4986, abs=5e-5)


def test_figures_are_those_of_the_rows(tmp_path):
    summary = two_cells(tmp_path, "1-200")
    before = contents(tmp_path)
    finding = finding_in(tmp_path)
    assert contents(tmp_path) == before
    most = summary.solved + summary.undecided
    assert finding["winnable"] == [summary.solved / 200, most / 200]
    assert finding["interval"] == [wilson(summary.solved, 200)[0], wilson(most, 200)[1]]
    assert finding["first_unsolvable"] == summary.unsolvable_deals
    solved = [row for row in rows(tmp_path) if row["verdict"] == "solved"]
    for key in ("length", "manual_length", "states"):
        values = [row[key] for row in solved]
        assert finding[key]["mean"] == pytest.approx(statistics.mean(values), rel=0.005)
        assert finding[key]["median"] == pytest.approx(statistics.median_low(values), rel=0.005)
    assert finding["hardest"][0]["states"] == max(row["states"] for row in solved)
    assert finding["easiest"][0]["states"] == min(row["states"] for row in solved)
    aces = sum(any(m.target == "home" for m in deal(n).legal_moves()) for n in range(1, 201))
    assert finding["ace_at_once"]["share"] == aces / 200
    assert (finding["published"]["share"], finding["published"]["agrees"]) == (0.79544, True)


def test_a_published_figure_can_disagree_or_not_apply(tmp_path):
    sweep([11982], out=tmp_path / "lost")
    sweep([1, 3], out=tmp_path / "listed")
    sweep("1-3", Rules(take_back=True), out=tmp_path / "other")
    assert finding_in(tmp_path / "lost")["published"]["agrees"] is False
    assert finding_in(tmp_path / "listed")["published"]["agrees"] is None
    assert finding_in(tmp_path / "other")["published"] is None


def test_chosen_deals_are_judged_only_inside_a_range(tmp_path):
    for name, deals in {"range": "1-9", "inside": [2, 4], "outside": [2, 11982]}.items():
        sweep(deals, out=tmp_path / name)
    assert finding_in(tmp_path / "range", tmp_path / "inside")["published"]["agrees"] is True
    assert finding_in(tmp_path / "range", tmp_path / "outside")["published"]["agrees"] is None


def test_a_vast_unfinished_range_is_reported(tmp_path):
    sweep("seed:0-250", out=tmp_path)
    cancel = threading.Event()
    cancel.set()
    sweep(range(2**53), numbering="seeded", out=tmp_path, cancel=cancel)
    finding = finding_in(tmp_path)
    assert (finding["deals"], finding["gaps"]) == (251, [[251, 2**53 - 1]])


def test_nothing_else_is_written_into_a_sweeps_folder(tmp_path, cli):
    sweep("1-5", out=tmp_path)
    before = contents(tmp_path)
    for *arguments, name in [
        ("report", tmp_path, "--csv", "table.csv"),
        ("report", tmp_path, "--html", "_manifest.json"),
        ("sweep", "1-9", "--out", "more/nested"),
    ]:
        code, _, err = cli(*arguments, tmp_path / name)
        assert (code, "inside a sweep's folder" in err) == (2, True)
    assert contents(tmp_path) == before
    assert cli("report", tmp_path, "--csv", tmp_path / "_table.csv")[0] == 0
    assert len(rows(tmp_path)) == 5


def test_counts_only_reports_the_same(tmp_path):
    two_cells(tmp_path / "rows", "1-320")
    two_cells(tmp_path / "counts", "1-320", 300, counts_only=True)
    two_cells(tmp_path / "counts", "1-320", counts_only=True)
    unlike = ("easiest", "hardest", "budgets")
    counted = finding_in(tmp_path / "counts", without=unlike)
    assert counted == finding_in(tmp_path / "rows", without=unlike)


def test_folders_merge_with_each_deal_once_and_a_verdict_beats_none(tmp_path):
    two_cells(tmp_path / "whole", "1-300")
    two_cells(tmp_path / "jobs" / "a", "1-140")
    rough = two_cells(tmp_path / "jobs" / "b", "120-300", 300)
    two_cells(tmp_path / "again", rough.undecided_deals)
    merged = finding_in(tmp_path / "jobs", tmp_path / "again", tmp_path / "jobs" / "a")
    overlapping = {n for first, last in merged.pop("overlaps") for n in range(first, last + 1)}
    assert overlapping == {*range(120, 141), *rough.undecided_deals}
    del merged["budgets"]
    assert merged == finding_in(tmp_path / "whole", without=("overlaps", "budgets"))


def test_gaps_and_overlaps_are_named(tmp_path, cli):
    for deals in ("1-50", "41-60", "71-310"):
        sweep(deals, out=tmp_path / deals, counts_only=deals == "1-50")
    (tmp_path / "71-310" / "deals-0000000000000101.parquet").unlink()
    code, out, _ = cli("report", tmp_path)
    assert code == 0
    assert "no rows for 61-70, 101-200." in out
    assert "more than one folder has 41-50;" in out
    assert finding_in(tmp_path)["deals"] == 200


def test_the_cross_check_confirms_what_is_small_enough(tmp_path):
    lost = sweep("1-30", NO_CELLS, out=tmp_path).unsolvable_deals
    made = report(tmp_path, cross_check=12, cross_check_states=12, workers=1)
    check = made.findings[0].cross_check
    assert made.sound
    assert min(len(check.confirmed), len(check.too_large)) > 0
    assert len({*check.confirmed, *check.too_large} & set(lost)) == 12


def test_a_wrong_verdict_fails_the_report(tmp_path, cli):
    for name in ("wrong", "right"):
        sweep("1-5", out=tmp_path / name)
    call_impossible(tmp_path / "wrong", 2)
    code, out, _ = cli("report", tmp_path / "wrong")
    assert code == 4
    assert "the auditor wins 2," in out
    code, _, err = cli("report", tmp_path)
    assert code == 4
    assert "deal 2 is solved in one folder and unsolvable in another" in err


def test_the_classic_study_in_every_format(tmp_path, cli, monkeypatch):
    monkeypatch.setattr(studies, "USUAL_SAMPLE", 40)
    monkeypatch.setattr(studies, "OTHER_SAMPLE", 12)
    out, quick = tmp_path / "<script>", ("--cross-check-states=200", "--workers=1")
    code, text, _ = cli("study", "--out", out, "--max-states", BUDGET, *quick)
    assert code == 0
    for words in ("What each cell is worth", "79.544 ± 0.091%", "Cross-check", "An ace"):
        assert words in text

    made = json.loads(cli("report", out, "--json", *quick)[1])
    sizes = [(f["rules"]["cells"], f["deals"], f["numbering"]) for f in made["findings"]]
    assert sizes == [(4, 40, "seeded"), *((cells, 12, "seeded") for cells in (3, 2, 1, 0))]
    *_, three, four = made["cell_curves"][0]["points"]
    assert four["worth"][1] == four["winnable"][1] - three["winnable"][0]

    table = list(csv.DictReader(io.StringIO(cli("report", out, "--csv=-", *quick)[1])))
    assert [int(row["solved"]) for row in table] == [f["solved"] for f in made["findings"]]

    page = (out / "report.html").read_text("utf-8")
    sources = re.findall(r'(?:src|href)="([^,"]*)', page)
    assert sources == ["data:image/svg+xml;base64"] * 4
    assert "<script" not in page


def test_a_study_crosses_its_choices(cli):
    choices = ["--game=freecell,bakers-game", "--columns=9-10", "--deals=3,4,5,6", "--first=7"]
    _, out, _ = cli("study", *choices, "--cross-check=0", "--json")
    assert [(f["label"], f["ranges"]) for f in json.loads(out)["findings"]] == [
        ("FreeCell, 10 columns", [[7, 10]]),
        ("FreeCell, 9 columns", [[7, 9]]),
        ("Baker's Game, 10 columns", [[7, 12]]),
        ("Baker's Game, 9 columns", [[7, 11]]),
    ]


def test_a_study_reads_suffixes_and_the_home_folder(tmp_path, cli, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    flags = ["--cells=4", "--deals=2", "--first=1M", "--cross-check=1k", "--json"]
    code, out, _ = cli("study", *flags, "--out=~/kept", "--csv=~/table.csv")
    assert (code, json.loads(out)["findings"][0]["ranges"]) == (0, [[10**6, 10**6 + 1]])
    assert (tmp_path / "kept" / "report.html").exists()
    assert (tmp_path / "table.csv").read_text().startswith("game,")


def test_a_cell_is_never_worth_less_than_nothing():
    made = run_study(cells=[3, 4], deals=5, max_states=1, workers=1).to_json()
    assert [point["worth"] for point in made["cell_curves"][0]["points"]] == [None, [0, 1]]


def test_labels_tell_the_two_shuffles_apart(tmp_path):
    for numbering in ("microsoft", "seeded"):
        alone = run_study(tmp_path, cells=[4, 5], deals=2, numbering=numbering)
        assert alone.findings[1].label == "FreeCell"
    both = report(tmp_path).to_json()
    assert [curve["label"] for curve in both["cell_curves"]] == ["FreeCell", "FreeCell, seeded"]
    assert len({finding["label"] for finding in both["findings"]}) == 4


def test_studies_of_two_strategies_share_a_folder(tmp_path):
    options = {"cells": 4, "deals": 2, "max_states": 200, "workers": 1}
    run_study(tmp_path, **options)
    assert len(run_study(tmp_path, strategy="astar", **options).findings) == 1
    assert [f.label for f in report(tmp_path).findings] == ["FreeCell", "FreeCell, astar"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["study", "--deals=1,2"], "2 sample sizes for 5 sweeps"),
        (["study", "--deals=0"], "above 0"),
        (["study", "--cells=two"], "0-4"),
        (["study", "--cells=9"], "from 0 to 8"),
        (["study", "--cells=2,2"], "twice"),
        (["study", "--game=klondike"], "no game or file"),
        (["study", "--html=nowhere/page.html"], "no folder nowhere"),
        (["study", "--json", "--csv=-"], "only one format"),
        (["study", "--html=x", "--csv=./x"], "a file of its own"),
        (["study", "--site-summary=x"], "--numbering microsoft"),
        (["report", "~nobody-at-all/x"], "not a folder"),
        (["study", "--site-summary=x", "--numbering=microsoft", "--counts-only"], "the rows"),
        (["study", "--out=new", "--csv=new/report.html"], "a file of its own"),
        (["study", "--out=new", "--csv=new"], "new is a folder"),
        (["study", "--first=soon"], "a seed is a whole number"),
        (["report", ".", "--html="], "name of a file"),
        (["report", ".", "--workers=0"], "workers must be from 1"),
        (["report", "nowhere"], "not a folder"),
        (["report", "."], "holds no sweep"),
    ],
)
def test_bad_input_gets_one_line(cli, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    code, out, err = cli(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_folder_with_no_rows_is_not_reported_as_empty_of_wins(tmp_path):
    sweep("1-5", out=tmp_path)
    next(tmp_path.glob("*.parquet")).unlink()
    with pytest.raises(StudyError, match="no rows yet"):
        report(tmp_path)


def test_a_sweep_audits_every_loss_and_keeps_the_outcome(tmp_path, cli):
    first = sweep("1-20", NO_CELLS, out=tmp_path, audit=True, workers=1)
    assert first.audit.confirmed == first.unsolvable_deals != []
    kept = (tmp_path / "_audit" / "1" / "deals-0000000000000001.parquet").stat().st_mtime_ns
    code, out, _ = cli("sweep", "1-30", "--cells=0", "--audit", "--json", "--out", tmp_path)
    said = json.loads(out)
    assert (code, said["audit"]) == (0, {"confirmed": said["unsolvable"], "too_large_deals": []})
    stored = load_table(tmp_path).to_pylist()
    audited = pq.read_table(tmp_path / "_audit" / "2").to_pylist()
    assert len(stored) == 30
    assert [row["deal"] for row in audited] == [d for d in said["unsolvable_deals"] if d > 20]
    assert kept == next((tmp_path / "_audit" / "1").glob("*.parquet")).stat().st_mtime_ns
    assert finding_in(tmp_path)["deals"] == 30


def test_an_audit_that_runs_out_confirms_nothing():
    summary = sweep("seed:500021", Rules("bakers-solitaire"), max_states=100_000, audit=True)
    assert (summary.audit.confirmed, summary.audit.too_large) == ([], [500021])
    assert "confirmed 0 of the 1" in str(summary)


def test_a_sweep_fails_if_the_auditor_wins_a_loss(tmp_path, cli):
    sweep("1-5", out=tmp_path)
    call_impossible(tmp_path, 2)
    code, out, err = cli("sweep", "1-5", "--audit", "--out", tmp_path)
    assert (code, out) == (4, "")
    assert "the auditor wins deal 2" in err

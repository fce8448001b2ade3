import json
import re
from pathlib import Path

import pytest

import freecell
from freecell import sweep
from freecell.game import FreeCellError
from freecell.site import statistics
from freecell.site.render import site_files
from freecell.site.statistics import read_summary
from tests.study.support import rows

FROZEN = Path(__file__).parents[1] / "frozen" / "statistics.json"


def page_from(summary, monkeypatch):
    monkeypatch.setattr(statistics, "SUMMARY", summary)
    return site_files()["statistics/index.html"].decode()


def test_the_page_shows_the_sweep_it_was_made_from(tmp_path, cli, monkeypatch):
    sweep("11801-12000", out=tmp_path / "4")
    file = tmp_path / "statistics.json"
    study = ["--numbering=microsoft", "--first=11801", "--cells=4,3", "--deals=200,20"]
    assert cli("study", *study, "--cross-check=0", "--site-summary", file)[0] == 0

    solved = [row for row in rows(tmp_path / "4") if row["verdict"] == "solved"]
    levels = json.loads(file.read_text())["difficulty"]
    assert sum(level["deals"] for level in levels) == len(solved)
    for level in levels:
        lengths = [
            r["length"]
            for r in solved
            if level["states"][0]
            <= round(r["states"], 3 - len(str(r["states"])))
            <= level["states"][1]
        ]
        assert level["mean_length"] == pytest.approx(sum(lengths) / len(lengths), abs=0.01)

    page = page_from(file, monkeypatch)
    assert "from 11,801 to 12,000" in page
    linked = [int(deal) for deal in re.findall(r'href="\.\./freecell/\?ms=(\d+)"', page)]
    assert linked[8] == max(solved, key=lambda row: row["states"])["deal"]
    assert linked[16:] == [11982]
    assert page.count('<svg class="chart"') == 3
    assert not re.search(r"<style|\sstyle=|<script(?![^>]*\ssrc=)", page)


def test_a_summary_needs_a_standard_sweep(tmp_path, cli):
    sweep("seed:1-5", out=tmp_path / "seeds")
    code, _, err = cli("report", tmp_path, "--site-summary", tmp_path / "statistics.json")
    assert (code, (tmp_path / "statistics.json").exists()) == (2, False)
    assert "Microsoft deals" in err


def test_version_1_is_still_read_and_a_newer_one_is_refused(tmp_path, monkeypatch):
    assert "from 11,801 to 12,000" in page_from(FROZEN, monkeypatch)
    newer = tmp_path / "statistics.json"
    newer.write_text('{"version": 2}')
    monkeypatch.setattr(statistics, "SUMMARY", newer)
    with pytest.raises(FreeCellError, match="newer freecell"):
        statistics.context()


def test_the_sites_statistics_are_this_kernels():
    """If not, rebuild them as docs/rebuilding.md says."""
    stored = read_summary()
    for row in (*stored["easiest"], *stored["hardest"][-3:]):
        result = freecell.solve(freecell.deal(row["deal"]))
        assert (result.states, len(result.moves)) == (row["states"], row["length"])

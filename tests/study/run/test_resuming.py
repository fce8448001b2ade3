"""However a sweep is grown, stopped and resumed, it ends as one clean run does."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

import freecell
from freecell import StudyError, sweep
from freecell.solver.kernel import memory
from tests.study.support import BUDGET, TWO_CELLS, rows, verdicts

FROZEN = Path(__file__).parents[1] / "frozen"


class After:
    """A cancel flag that is set once it has been asked so many times."""

    def __init__(self, looks):
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


def outcome(summary, folder):
    found = freecell.report(folder, cross_check=0).to_json()["findings"][0]
    return verdicts(summary), rows(folder), found["length"], found["states"]


@pytest.mark.parametrize("counts_only", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_any_history_ends_as_a_clean_run(tmp_path, seed, counts_only):
    random = Random(seed)
    options = {"workers": 1, "counts_only": counts_only}
    first = random.randrange(160, 190)
    last = first + random.randrange(5, 10)
    for budget in (40, 60, 100, 100, 300, 1000, BUDGET):
        sweep(
            range(first, last + 1),
            TWO_CELLS,
            out=tmp_path / "stormy",
            max_states=random.choice([budget, budget, budget, 40]),
            cancel=After(random.randrange(3, 9)),
            **options,
        )
        if random.random() < 0.5:
            first, last = max(1, first - random.randrange(70)), last + random.randrange(20)
    ends = []
    for folder in (tmp_path / "stormy", tmp_path / "clean"):
        summary = sweep(range(first, last + 1), TWO_CELLS, out=folder, max_states=BUDGET, **options)
        ends.append(outcome(summary, folder))
    assert ends[0] == ends[1]


@pytest.mark.parametrize("kept", ["rows", "counts"])
def test_a_folder_with_skipped_deals_is_mended(tmp_path, cli, caplog, kept):
    folder = shutil.copytree(FROZEN / f"skipped-{kept}", tmp_path / "damaged")
    flags = ["--cells", 2, "--max-states", BUDGET, *["--counts-only"] * (kept == "counts")]
    if kept == "counts":
        with pytest.raises(StudyError, match="never searched"):
            freecell.report(folder)
    code, mended, _ = cli("sweep", "1-100", *flags, "--json", "--out", folder)
    assert (code, "Mended the folder" in caplog.text) == (0, True)
    assert json.loads((folder / "_manifest.json").read_text())["version"] == 2
    _, clean, _ = cli("sweep", "1-100", *flags, "--json", "--out", tmp_path / "clean")
    assert json.loads(mended) | {"seconds": 0} == json.loads(clean) | {"seconds": 0}
    assert [row["deal"] for row in rows(folder)] == [r["deal"] for r in rows(tmp_path / "clean")]
    assert freecell.report(folder, cross_check=0).findings[0].deals == 100


def test_memory_that_the_system_refused_is_asked_for_again(tmp_path, monkeypatch):
    reserve = memory._reserve
    with monkeypatch.context() as short_of_memory:
        short_of_memory.setattr(memory, "_reserve", lambda size: reserve(min(size, 2**19)))
        assert sweep([11982], out=tmp_path).ran_out == {"memory": 1}
    assert sweep([11982], out=tmp_path).unsolvable_deals == [11982]


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("strategy", '"=1+1"'),
        ("mode", r'"$\\bad{$"'),
        ("numbering", '"=1+1"'),
        ("budgets", '[{"passes": [[[]]]}]'),
        ("solver_versions", "[[[]]]"),
        pytest.param("budgets", "[" * 100_000 + "]" * 100_000, id="nested"),
    ],
)
def test_an_edited_manifest_is_refused(tmp_path, cli, key, text):
    sweep("1-5", out=tmp_path)
    path = tmp_path / "_manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {key: "?"}).replace('"?"', text))
    code, output, error = cli("report", tmp_path, "--csv", "-")
    assert (code, output) == (2, "")
    assert "damaged" in error

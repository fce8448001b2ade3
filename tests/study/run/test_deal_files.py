import io
import json
import sys

import pytest
from hypothesis import given, settings, strategies as st

from freecell import sweep
from freecell.game import DealError
from freecell.study.run import deal_files


def read(folder, content, **options):
    """With one state each, every deal is undecided, so the summary lists what was read."""
    path = folder / "deals.txt"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return sweep(path, max_states=1, workers=1, **options).undecided_deals


@pytest.mark.parametrize(
    "content",
    [
        "617\n11982\n146692\n",
        "146692\r\n617\r\n\r\n11982\r\n617",
        "617\r11982\r146692\r",
        "617, 11982, 146692",
        "617,11982,146692",
        "[617, 11982, 146692]",
        "617 11982\n146692",
        "# 3 hard ones\n#617  # famous\nms11982\nDeal 146692\n",
        "My hard deals of 2026\n---\n617\n11982\n146692",
        "Hard deals\n617\n11982\n146692",
        'deal\n617\n"11,982"\n"146,692"\n',
        "617.0\n11982.0\n1.466920E+05",
        "```text\n617\n11982\n146692\n```",
        'deal,note\n617,"two\n3 lines"\n11982,\n146692,',
        "617\n11\u202f982\n146\u00a0692",
        "MS 617\nFreeCell #11982\n146692",
        "617,,\n11982,,\n,,\n146692,,\n",
        'cells,Deal number,note\n2,617,"hard, they say"\n5,11982,\n5,146692,\n',
        "Results\nsep=;\ndeal;cells\n617;2\n11982;5\n146692;5\n",
        "game,deal\n1,617\n2,11982\n3,146692\n",
        "Number;Deal\n1;617\n2;11982\n3;146692\n",
        "Game,Game ID\n1,617\n2,11982\n3,146692\n",
        "Game #,Game ID\n1,617\n2,11982\n3,146692\n",
        "# drawn with seed 42\n617\n11982\n146692\n",
        "Game number,Game\n617,0\n11982,1\n146692,2\n",
        "deal,numbering\n617,microsoft\n11982,Microsoft\n146692,microsoft\n",
        "| deal | note |\n|---|---|\n| 617 | |\n| 11982 | lost |\n| 146692 | |",
        "Hard deals, by number\n617\n11982\n146692",
        "deal cells\n617 2\n11982 5\n146692 5\n",
        "\ufeff617\n11982\n146692",
        "\x1b[1m617\x1b[0m\n11982\n146692",
        "617\r\n11982\r\n146692".encode("utf-16"),
        "617\n11982\n146692".encode("utf-16-be"),
        "Donnes célèbres\n617\n11982\n146692".encode("cp1252"),
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == [617, 11982, 146692]


def test_ranges_thousands_and_seeds(tmp_path):
    assert read(tmp_path, "1-3\n7 – 8\n1,024\n11,982") == [1, 2, 3, 7, 8, 1024, 11982]
    assert read(tmp_path, "seed:0\nseed:9", numbering="seeded") == [0, 9]
    assert read(tmp_path, "deal,seed\n1,50\n2,70", numbering="seeded") == [50, 70]
    assert read(tmp_path, "1k - 1001\n1999..2k") == [1000, 1001, 1999, 2000]


def test_a_list_is_swept_under_its_own_numbering(tmp_path):
    text = "deal,numbering,moves\n1,seeded,80\n2,seeded,90"
    assert read(tmp_path, text, out=tmp_path / "out") == [1, 2]
    assert json.loads((tmp_path / "out/_manifest.json").read_text())["numbering"] == "seeded"
    with pytest.raises(DealError, match="the sweep's is microsoft"):
        read(tmp_path, text, numbering="microsoft")
    assert read(tmp_path, "seed\n5\n7", numbering="microsoft") == [5, 7]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no deal numbers"),
        ("only a title", "no deal numbers"),
        ("617\n0", "line 2, a deal number is a whole number from 1"),
        ("617\n-5", "line 2"),
        ("6l7\n5", "line 1"),
        ("617\n11.982", "line 2"),
        ("617\n1.000", "line 2"),
        ("617\nabc", "line 2"),
        ("617\n1.20E+04", "line 2"),
        ("617\n#N/A", "line 2"),
        ("deal\nNaN\n5", "line 2"),
        ("deal,cells\n5,1\n,2", "line 3"),
        ('deal,note\n5,"open\n6,shut', "quote is out of place"),
        ("617\n11,982", "line 2, '11,982' could be one deal or several"),
        ("310 84\n1422\n2675 91", "line 1 holds 2 values"),
        ("310 84\n1422 9\n2675", "may be a table"),
        ("Hardest: 4466\n25", "line 1 could be a title or deals"),
        ("Win 617\n25", "line 1 could be a title or deals"),
        ("Try the famous #617 first\n25", "line 1 could be a title or deals"),
        ("1 3\n2 1\n3 2", "may be a table"),
        ("deal,cells\n11,982,5", "line 2 has more columns"),
        ("id,cells\n7,5\n8,", "line 1 may be the heading of a table"),
        ("Impossible: 11982, 146692\n617", "line 1 could be a title or deals"),
        ("617\n1.2M", "line 2, '1.2M' could be one deal or that many"),
        ("seed\n5\n7", "--numbering seeded"),
        ("Number;Seed\n1;617\n2;11982", "--numbering seeded"),
        ("My hard seeds\n5\n7", "--numbering seeded"),
        ("PySolFC deals\ndeal,moves\n40000,5\n50000,7", "--numbering pysol"),
        ("deal,numbering\n5,seeded\n7,pysol", "line 3 has the numbering pysol"),
        ("deal,numbering\n5,boards", "line 2, the numbering must be"),
        ("Game,Layout\n1,617\n2,11982", "either 'game' or 'layout'"),
        ("# PySolFC deals\n40000", "--numbering pysol"),
        ("RandomSeed\n617", "--numbering seeded"),
        ("deal,shuffle\n617,seeded", "--numbering seeded"),
        ("Game,Board\n1,#617\n2,#11982", "either 'game' or 'board'"),
        ("Deal,Game ID\n1,617\n2,11982", "either 'deal' or 'game id'"),
        ("Game no,Game ID\n5,617\n9,11982", "either 'game no' or 'game id'"),
        ("seed:5", "--numbering seeded"),
        ("1-8000000000", "at most 10,000,000"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
    ],
)
def test_unclear_files_say_why(tmp_path, content, words):
    with pytest.raises(DealError, match=words):
        read(tmp_path, content)


def test_a_file_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(deal_files, "MOST_BYTES", 10)
    with pytest.raises(DealError, match="larger than"):
        read(tmp_path, "1\n" * 6)


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"5\n3\n")))
    assert sweep("-", max_states=1).undecided_deals == [3, 5]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from([*'17²,;"-. \n#\x1b', "deal", "seed:", "000", "e9"]), max_size=9))
def test_any_text_gives_deals_or_a_clean_error(tmp_path_factory, pieces):
    try:
        outcome = read(tmp_path_factory.getbasetemp(), "".join(pieces))
    except DealError as error:
        outcome = str(error)
    assert outcome.isprintable() if isinstance(outcome, str) else outcome == sorted(set(outcome))

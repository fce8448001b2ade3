import datetime
import hashlib

import pytest

from freecell import DealError, Rules, daily, deal, solve
from freecell.analysis import build_daily
from freecell.analysis.daily import FIRST_DAY, LAST_DAY, daily_seed, library_for_page
from freecell.solver import Result

DAYS = [FIRST_DAY + datetime.timedelta(n) for n in range((LAST_DAY - FIRST_DAY).days + 1)]


def test_no_dates_deal_ever_changes():
    """The library may grow past 2055, but this digest is for good."""
    seeds = " ".join(str(daily_seed(day)) for day in DAYS if day.year <= 2055)
    assert hashlib.sha256(seeds.encode()).hexdigest()[:16] == "726ce1ad9e81dd51"
    assert " ".join(daily("2027-01-31").columns[0]) == "TH JH TC KH 2C QC 9C"


def test_daily_deals_are_winnable_under_the_standard_rules():
    for day in DAYS[::365]:
        assert daily(day).rules == Rules()
        assert solve(daily(day)).verdict == "solved"


def test_the_page_can_work_out_every_seed():
    library = library_for_page()
    assert (library["version"], library["first_day"]) == (1, "2026-01-01")
    for day in DAYS:
        assert daily_seed(day) == int(f"{day:%Y%m%d}00") + library["skips"].get(str(day), 0)


def test_a_date_may_be_text_or_a_moment():
    assert daily("2030-05-06") == daily(datetime.datetime(2030, 5, 6, 23, 59))


@pytest.mark.parametrize("date", ["2025-12-31", "2999-01-01", "2027-02-30", "1/2/2027", 20270131])
def test_a_bad_date_gets_the_valid_range(date):
    with pytest.raises(DealError, match=f"from 2026-01-01 to {LAST_DAY}"):
        daily(date)


def with_first_day(monkeypatch, verdict):
    """Makes the solver give `verdict` for the library's first deal."""
    first = deal(daily_seed(FIRST_DAY), numbering="seeded")

    def fake(position):
        return Result(position, verdict, (), 0, 0) if position == first else solve(position)

    monkeypatch.setattr(build_daily, "solve", fake)
    return first.deal


def test_the_builder_agrees_with_the_library():
    built = build_daily.build_library(DAYS[30])
    assert built == library_for_page() | {"last_day": "2026-01-31", "skips": {}}


def test_the_builder_passes_over_a_proved_loss_but_never_changes_a_day(monkeypatch):
    assert build_daily.lost_candidates(with_first_day(monkeypatch, "unsolvable")) == 1
    with pytest.raises(RuntimeError, match="would change"):
        build_daily.build_library(FIRST_DAY)


def test_the_builder_stops_at_an_undecided_deal(monkeypatch):
    with pytest.raises(RuntimeError, match="first winnable"):
        build_daily.lost_candidates(with_first_day(monkeypatch, "undecided"))

"""The daily deal: the same for everyone, always winnable, and fixed for good.

A day has a hundred candidate seeds, its date as YYYYMMDD followed by 00 to 99, and its deal is
the first that can be won. That is a fact about the cards, so no change of solver can alter it.
The library lists only the rare days whose first candidate is lost.
"""

from __future__ import annotations

import datetime
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from freecell.game import DealError, Position, deal
from freecell.game.errors import is_one_of, quote

LIBRARY_PATH = Path(__file__).with_name("data") / "daily.json"
LIBRARY_VERSION = 1
CANDIDATES = 100

_LIBRARY = json.loads(LIBRARY_PATH.read_text(encoding="utf-8"))
FIRST_DAY = datetime.date.fromisoformat(_LIBRARY["first_day"])
LAST_DAY = datetime.date.fromisoformat(_LIBRARY["last_day"])
_SKIPS: Mapping[str, int] = _LIBRARY["skips"]


def daily(date: datetime.date | str | None = None) -> Position:
    """The deal for a date, today by default, under the standard rules."""
    return deal(daily_seed(date), numbering="seeded")


def daily_seed(date: datetime.date | str | None = None) -> int:
    """The number of a date's deal in our own shuffle."""
    day = checked_day(date)
    return first_candidate(day) + _SKIPS.get(day.isoformat(), 0)


def first_candidate(day: datetime.date) -> int:
    return (day.year * 10_000 + day.month * 100 + day.day) * CANDIDATES


def checked_day(date: datetime.date | str | None) -> datetime.date:
    """The calendar day meant, which must be in the library. None is today, by the local clock."""
    day = datetime.date.today() if date is None or is_one_of(date, ["today"]) else date
    if isinstance(day, datetime.datetime):
        day = day.date()
    if isinstance(day, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", day):
        with suppress(ValueError):
            day = datetime.date.fromisoformat(day)
    if not isinstance(day, datetime.date) or not FIRST_DAY <= day <= LAST_DAY:
        raise DealError(
            f"a daily deal's date is a real day from {FIRST_DAY} to {LAST_DAY}, "
            f"written YYYY-MM-DD, not {quote(str(day))}"
        )
    return day


def library_for_page() -> dict[str, Any]:
    """`{version, first_day, last_day, skips}`, with days as YYYY-MM-DD.

    A day's seed is `YYYYMMDD * 100 + (skips[day] or 0)`.
    """
    return {**_LIBRARY, "skips": dict(_SKIPS)}

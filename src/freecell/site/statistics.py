"""The statistics page's figures and charts, from the summary that `--site-summary` writes.

Charts are laid out in percentages of their box, so they fit any width and their text does not
shrink with it.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from math import ceil, floor, log10
from pathlib import Path
from typing import Any, NamedTuple

from freecell.game import FreeCellError
from freecell.site.tables import MICROSOFT_DEALS

VERSION = 1
SUMMARY = Path(__file__).with_name("data") / "statistics.json"
ALGORITHMS_PATH = Path(__file__).with_name("data") / "algorithms.json"

LEFT, RIGHT, TOP, BOTTOM = 11.0, 97.0, 6.0, 80.0
SHOWN_SHARE = 0.999  # the thin tail beyond this would squeeze the rest of a chart

Scale = Callable[[float], float]


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    series: str
    title: str


class Tick(NamedTuple):
    at: float
    label: str


def read_summary() -> dict[str, Any]:
    summary: dict[str, Any] = json.loads(SUMMARY.read_text(encoding="utf-8"))
    if summary["version"] > VERSION:
        raise FreeCellError(f"{SUMMARY.name} was written by a newer freecell: upgrade to use it")
    return summary


def share_won(row: Mapping[str, int]) -> str:
    return _percent(row["solved"] / row["deals"])


def context() -> Mapping[str, object]:
    summary = read_summary()
    return {
        "summary": summary,
        "algorithms": json.loads(ALGORITHMS_PATH.read_bytes()),
        "last_microsoft": MICROSOFT_DEALS[-1],
        "box": {"left": LEFT, "right": RIGHT, "bottom": BOTTOM},
        "length_chart": _length_chart(summary),
        "effort_chart": _effort_chart(summary),
        "cell_chart": _cell_chart(summary["cells"]),
        "percent": _percent,
    }


def _percent(*shares: float) -> str:
    """A share or a range. Only a share that is whole may read as 100%."""
    decimals = 2 if all(share == 1 or share < 0.9999 for share in shares) else 4
    return "–".join(dict.fromkeys(f"{100 * share:.{decimals}f}" for share in shares)) + "%"


def _length_chart(summary: dict[str, Any]) -> dict[str, object]:
    series = {name: dict(summary[name]["histogram"]) for name in ("length", "manual_length")}
    first = min(series["manual_length"]) // 10 * 10
    last = _end_of_bulk(series["length"])
    x = _scale(first - 0.5, last + 0.5, LEFT, RIGHT)
    y, y_ticks = _share_axis(max(max(c.values()) for c in series.values()) / summary["solved"])
    bars = [
        _bar(x(moves - 0.5), x(moves + 0.5), y(count / summary["solved"]), name, title)
        for name, counts in series.items()
        for moves, count in counts.items()
        if moves <= last
        for title in [f"{moves} moves: {count:,}"]
    ]
    x_ticks = [Tick(x(moves), str(moves)) for moves in range(first, last + 1) if moves % 20 == 0]
    return {"bars": bars, "x_ticks": x_ticks, "y_ticks": y_ticks}


def _effort_chart(summary: dict[str, Any]) -> dict[str, object]:
    counts, steps = dict(summary["states"]["bins"]), summary["states"]["bins_a_decade"]
    first, last = min(counts) // steps * steps, _end_of_bulk(counts)
    x = _scale(first, last + 1, LEFT, RIGHT)
    y, y_ticks = _share_axis(max(counts.values()) / summary["solved"])
    bars = [
        _bar(x(step + 0.04), x(step + 0.96), y(count / summary["solved"]), "length", title)
        for step, count in counts.items()
        if step <= last
        for title in [f"From {ceil(10 ** (step / steps)):,} positions: {count:,}"]
    ]
    x_ticks = [Tick(x(step), f"{10 ** (step // steps):,}") for step in range(first, last, steps)]
    return {"bars": bars, "x_ticks": x_ticks, "y_ticks": y_ticks}


def _cell_chart(rows: list[dict[str, Any]]) -> dict[str, object]:
    x = _scale(rows[0]["cells"] - 0.5, rows[-1]["cells"] + 0.5, LEFT, RIGHT)
    y = _scale(0, 1, BOTTOM, TOP + 4)
    points = [
        {
            "x": x(row["cells"]),
            "y": y(row["winnable"][0]),
            "interval": [y(end) for end in row["interval"]],
            "label": share_won(row),
        }
        for row in rows
    ]
    return {
        "points": points,
        "x_ticks": [Tick(x(row["cells"]), str(row["cells"])) for row in rows],
        "y_ticks": _percent_ticks(y, range(0, 101, 25)),
    }


def _end_of_bulk(counts: Mapping[int, int]) -> int:
    left = SHOWN_SHARE * sum(counts.values())
    return next(value for value in sorted(counts) if (left := left - counts[value]) <= 0)


def _share_axis(highest: float) -> tuple[Scale, list[Tick]]:
    size = 10 ** max(0, floor(log10(100 * highest / 4)))
    step = next(size * m for m in (1, 2, 5, 10) if 4 * size * m >= 100 * highest)
    top = ceil(100 * highest / step) * step
    y = _scale(0, top / 100, BOTTOM, TOP)
    return y, _percent_ticks(y, range(0, top + 1, step))


def _percent_ticks(y: Scale, percents: Iterable[int]) -> list[Tick]:
    return [Tick(y(percent / 100), f"{percent}%") for percent in percents]


def _scale(low: float, high: float, start: float, end: float) -> Scale:
    return lambda value: round(start + (end - start) * (value - low) / (high - low), 2)


def _bar(left: float, right: float, top: float, series: str, title: str) -> Bar:
    return Bar(left, top, round(right - left, 2), round(BOTTOM - top, 2), series, title)

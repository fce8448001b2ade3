"""A report's plots, drawn by Matplotlib as SVG images to put in the page."""

from __future__ import annotations

import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from textwrap import fill
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from freecell.study.reports.tables import Json

# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#009E73", "#0072B2", "#E69F00", "#CC79A7", "#D55E00", "#56B4E9", "#000000")
DASHES = ("-", "--", ":", "-.")
SOLVED, UNDECIDED, LOST = "#14684a", "#f2c55c", "#d9d4c7"
WIDTH = 8.4
LABEL_LETTERS = 50  # on one line beside a bar
LEGEND_LETTERS = 100  # that fit across a plot, where each entry's key takes as much as eight


class Plot(NamedTuple):
    source: str  # a data: address
    description: str


@contextmanager
def labels_as_text() -> Iterator[None]:
    """A game's title may have dollar signs, or letters that the font lacks. The tables show it."""
    with matplotlib.rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def winnability(findings: list[Json]) -> Plot:
    figure = Figure((WIDTH, 1.1 + 0.38 * len(findings)), layout="constrained")
    axes = _tidy(figure.subplots())
    axes.grid(False)
    places = np.arange(len(findings))
    low, high = np.array([finding["winnable"] for finding in findings]).T
    axes.barh(places, low, 0.62, color=SOLVED, label="solved")
    axes.barh(places, high - low, 0.62, left=low, color=UNDECIDED, label="undecided")
    axes.barh(places, 1 - high, 0.62, left=high, color=LOST, label="impossible")
    known = [(f["published"]["share"], y) for y, f in enumerate(findings) if f["published"]]
    if known:
        shares, rows = zip(*known, strict=True)
        axes.plot(shares, rows, "D", mfc="white", mec="black", clip_on=False, label="published")
    axes.set_yticks(places, [fill(finding["label"], LABEL_LETTERS) for finding in findings])
    axes.set(xlim=(0, 1), ylim=(len(findings) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside upper right", ncols=4, frameon=False)
    return _plot(figure, "Bars of the shares solved, undecided and impossible")


def cell_curves(curves: list[Json]) -> Plot:
    figure = Figure((WIDTH, 3.8), layout="constrained")
    axes = _tidy(figure.subplots())
    for index, curve in enumerate(curves):
        points = curve["points"]
        cells = [point["cells"] for point in points]
        solved = np.array([point["winnable"][0] for point in points])
        errors = np.abs(np.array([point["interval"] for point in points]).T - solved)
        colour, dashes = _style(index)
        axes.errorbar(
            cells,
            solved,
            errors,
            c=colour,
            ls=dashes,
            marker=".",
            capsize=5,
            label=fill(curve["label"], LEGEND_LETTERS),
        )
    points = [point for curve in curves for point in curve["points"] if point["published"]]
    if points:
        cells, shares = [p["cells"] for p in points], [p["published"]["share"] for p in points]
        axes.plot(cells, shares, "D", mfc="none", mec="black", ms=8, label="published")
    axes.set(xlabel="Free cells", ylabel="Proved winnable, with 95% interval", ylim=(-0.04, 1.04))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _legend_below(figure)
    return _plot(figure, "The share of deals that can be won, by the number of free cells")


def lengths(findings: list[Json]) -> Plot:
    figure = Figure((WIDTH, 3.2), layout="constrained")
    names = {"length": "All moves", "manual_length": "Moves that are not automatic"}
    for axes, (key, name) in zip(figure.subplots(1, 2, sharey=True), names.items(), strict=True):
        _cumulative(_tidy(axes), findings, key)
        first = min(finding[key]["min"] for finding in findings)
        axes.set(xlabel=name, xlim=(first - 1, max(f[key]["p99"] for f in findings) + 5))
    figure.axes[0].set_ylabel("Solved in this many or fewer")
    _legend_below(figure)
    return _plot(figure, "The distribution of the lengths of solutions")


def effort(findings: list[Json]) -> Plot:
    figure = Figure((WIDTH, 3.2), layout="constrained")
    axes = _tidy(figure.subplots())
    _cumulative(axes, findings, "states")
    axes.set(xlabel="States searched", ylabel="Solved within this many", xscale="log")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    _legend_below(figure)
    return _plot(figure, "The distribution of the states searched in solved deals")


def _cumulative(axes: Axes, findings: list[Json], key: str) -> None:
    """Unlike histograms, these need no bins, and small samples stay readable beside large ones."""
    for index, finding in enumerate(findings):
        values, counts = np.array(finding[key]["histogram"]).T
        shares = np.append(0, counts.cumsum() / counts.sum())
        colour, dashes = _style(index)
        steps = np.append(values[0], values)
        axes.step(
            steps,
            shares,
            where="post",
            c=colour,
            ls=dashes,
            label=fill(finding["label"], LEGEND_LETTERS),
        )
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _legend_below(figure: Figure) -> None:
    """In as many columns as the longest label allows. The figure grows to hold it."""
    handles, labels = figure.axes[0].get_legend_handles_labels()
    columns = max(1, LEGEND_LETTERS // (max(map(len, labels)) + 8))
    figure.set_figheight(figure.get_figheight() + 0.22 * ceil(len(labels) / columns))
    figure.legend(handles, labels, loc="outside lower center", ncols=columns, frameon=False)


def _style(index: int) -> tuple[str, str]:
    return COLOURS[index % len(COLOURS)], DASHES[index // len(COLOURS) % len(DASHES)]


def _tidy(axes: Axes) -> Axes:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e8e4d8")
    axes.set_axisbelow(True)
    return axes


def _plot(figure: Figure, description: str) -> Plot:
    image = BytesIO()
    # With no date and a fixed salt for its ids, the same rows give the same page.
    with matplotlib.rc_context({"svg.hashsalt": "freecell"}):
        figure.savefig(image, format="svg", transparent=True, metadata={"Date": None})
    return Plot(f"data:image/svg+xml;base64,{b64encode(image.getvalue()).decode()}", description)

"""`freecell study`."""

from __future__ import annotations

import re
from typing import Any

import click

from freecell.cli import quantities
from freecell.cli.games import chosen_game, is_rules_file
from freecell.cli.options import named_rule_options
from freecell.cli.output import print_note
from freecell.cli.reporting import Outputs, report_options
from freecell.cli.sweeping import (
    numbering_option,
    search_arguments,
    step_progress,
    stoppable,
    sweep_options,
)
from freecell.formats.numbers import parse_number
from freecell.game import GAMES, Rules
from freecell.game.errors import listed, quote
from freecell.solver import Budget
from freecell.study.studies import run_study


def _words(values: tuple[str, ...]) -> list[str]:
    return [word for value in values for word in re.split(r"[,\s]+", value.strip())]


def _games(
    _: click.Context, __: click.Parameter, values: tuple[str, ...]
) -> list[str | Rules] | None:
    names: list[str] = []
    for value in values:
        words = [value] if value != "all" and is_rules_file(value) else _words((value,))
        for word in words:
            names += GAMES if word.lower() == "all" else [word]
    return [chosen_game(name) for name in names] or None


def _counts(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[int] | None:
    counts: list[int] = []
    for word in _words(values):
        if not (match := re.fullmatch(r"(\d\d?)(?:(?:-|\.\.)(\d\d?))?", word)):
            raise click.BadParameter(f"{quote(word)} is not like 2, 4,3,2 or 0-4.")
        first, last = int(match[1]), int(match[2] or match[1])
        step = 1 if first <= last else -1
        counts += range(first, last + step, step)
    return counts or None


def _sizes(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[int] | None:
    # Commas part thousands as well as sizes, but no size begins with a zero.
    joined = (re.sub(r"(?<=\d),(?=0\d\d\b)", "", value) for value in values)
    return [quantities.count(word) for word in _words(tuple(joined))] or None


@click.command(short_help="Measure how winnable a game is.")
@click.option(
    "--game",
    "games",
    multiple=True,
    callback=_games,
    metavar="NAMES",
    help=f"Rules files, any of {listed(GAMES)}, or all.  [default: freecell]",
)
@click.option(
    "--cells", multiple=True, callback=_counts, metavar="LIST", help="Such as 2, 4,3,2 or 0-4."
)
@click.option("--columns", multiple=True, callback=_counts, metavar="LIST", help="Such as 4-8.")
@named_rule_options
@click.option(
    "--deals",
    multiple=True,
    callback=_sizes,
    metavar="SIZES",
    help="One sample size, or one for each sweep, such as 10k,3k.  "
    "[default: 10k with a game's own cells, else 3k]",
)
@click.option(
    "--first", default="1", metavar="N", help="The first deal of each sample.  [default: 1]"
)
@numbering_option("seeded")
@sweep_options
@report_options
def command(
    out: str | None,
    first: str,
    numbering: str | None,
    mode: str | None,
    budget: Budget,
    named_rules: dict[str, Any],
    **options: Any,
) -> int:
    """Sweep random deals under each set of rules, and report how winnable they are.

    With no options, this is the classic study: FreeCell on 10,000 deals with four cells, and on
    3,000 each with 3, 2, 1 and 0. --out keeps the rows, to resume from or to report on again.
    """
    outputs = Outputs.taken_from(options, out)
    numbering = numbering or "seeded"
    if outputs.site_summary and numbering != "microsoft":
        raise click.UsageError("--site-summary needs --numbering microsoft.")
    if outputs.site_summary and options["counts_only"]:
        raise click.UsageError("--site-summary needs the rows that --counts-only drops.")
    with stoppable(out) as status:
        made = run_study(
            out,
            first=parse_number(first, numbering),
            numbering=numbering,
            progress=step_progress(status),
            **search_arguments(mode, budget),
            **named_rules,
            **options,
        )
    code = outputs.write(made)
    if outputs.html is None and not outputs.as_json:
        print_note("\nWith --out DIR, a study keeps its rows and a page with plots.")
    return code

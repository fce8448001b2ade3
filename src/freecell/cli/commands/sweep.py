"""`freecell sweep`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from freecell.cli import exits
from freecell.cli.options import given_rule_options, json_option
from freecell.cli.output import print_note, wrong_verdict
from freecell.cli.sweeping import (
    numbering_option,
    progress_text,
    search_arguments,
    stoppable,
    sweep_options,
)
from freecell.cli.verdicts import SYSTEM_REFUSED, system_grants
from freecell.game import Rules
from freecell.solver import Budget
from freecell.study.errors import VERSIONS_DIFFER, WrongVerdictError, shown
from freecell.study.sweeps import sweep
from freecell.study.workers.allocation import GIB

_RAISED_BY = {"states": "--max-states", "time": "--time", "memory": "--memory"}


@click.command(short_help="Solve a range or a file of deals.")
@click.argument("deals", required=False)
@click.option("--boards", metavar="FILE", help="In place of DEALS, a board in JSON on each line.")
@given_rule_options
@numbering_option("microsoft")
@sweep_options
@click.option("--audit", is_flag=True, help="Have the auditor check every loss.")
@json_option
def command(
    deals: str | None,
    boards: str | None,
    rule_flags: dict[str, Any],
    mode: str | None,
    budget: Budget,
    as_json: bool,
    **options: Any,
) -> int:
    """Solve every deal in DEALS, and count the verdicts.

    DEALS is a range (1-32000, 1-1M, or seed:1-1000 for our own shuffle), a list (1,5,20-30), a
    file of deal numbers, or - for standard input. Each deal gets 200,000 states, then 1,000,000,
    then --max-states, until it is decided. --memory is for all workers together. With --boards,
    a board's deal is the number of its line.
    """
    if (deals is None) == (boards is None) or (boards and options["numbering"]):
        raise click.UsageError("Give DEALS, or else --boards FILE with no --numbering.")
    with stoppable(options["out"]) as status, ExitStack() as stack:
        chosen: Sequence[int] | str | None = deals
        if boards is None:
            rules = Rules(**rule_flags)
        else:
            from freecell.study.run.board_files import read_board_file

            status.show("Checking the boards")
            options["boards"], chosen = stack.enter_context(
                read_board_file(Path(boards), rule_flags)
            )
            rules = options["boards"].rules
        try:
            summary = sweep(
                chosen,
                rules,
                progress=lambda progress: status.show(progress_text(progress)),
                **search_arguments(mode, budget),
                **options,
            )
        except WrongVerdictError as error:
            return wrong_verdict(str(error))
    if summary.other_versions:
        others = ", ".join(map(shown, summary.other_versions))
        print_note(f"The folder has rows from another solver version ({others}). {VERSIONS_DIFFER}")
    if as_json:
        summary.write_json(sys.stdout)
        return exits.OK
    print(f"{rules}: {summary}", flush=True)
    if summary.searched < summary.deals:
        print_note(f"The folder already had {summary.deals - summary.searched:,} of them.")
    for limit, count in sorted(summary.ran_out.items()):
        local = limit == "memory" and not options["scheduler"]
        if local and not system_grants(budget.memory or GIB):
            print_note(f"{count:,} ran out of memory. {SYSTEM_REFUSED}")
        else:
            print_note(f"{count:,} ran out of {limit}: try a larger {_RAISED_BY[limit]}.")
    if summary.undecided and options["out"]:
        print_note("With the same --out, only the undecided are tried again.")
    return exits.OK

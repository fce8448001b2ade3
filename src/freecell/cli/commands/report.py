"""`freecell report`, and the outputs that `freecell study` shares with it."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

import click

from freecell.cli import exits, quantities
from freecell.cli.commands.sweep import progress_text
from freecell.cli.options import Command, json_option
from freecell.cli.output import print_error, print_json, print_note
from freecell.cli.running import StatusLine
from freecell.study import cross_check
from freecell.study.errors import StudyError, WrongVerdictError
from freecell.study.manifest import refuse_inside_sweep
from freecell.study.reports import Report, StepProgress, report

_FLAGS = (
    click.option(
        "--cross-check",
        type=int,
        default=cross_check.SAMPLE,
        metavar="N",
        show_default=True,
        help="Impossible deals to prove again by brute force, for each set of rules.",
    ),
    click.option(
        "--cross-check-states",
        type=quantities.count,
        default=cross_check.MAX_STATES,
        metavar="N",
        show_default=True,
        help="The most states for each of them.",
    ),
    click.option("--html", metavar="FILE", help="Write a self-contained page with plots."),
    click.option("--csv", metavar="FILE", help="Write a table; - for standard output."),
    click.option(
        "--site-summary", metavar="FILE", help="Write the data of the site's statistics page."
    ),
    json_option,
)


def report_options(command: Command) -> Command:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


class Outputs(NamedTuple):
    html: str | None
    csv: str | None
    site_summary: str | None
    as_json: bool

    @classmethod
    def taken_from(cls, options: dict[str, Any], to_be_made: str | None = None) -> Outputs:
        """Checked now, so that a mistyped path does not waste a long run."""
        outputs = cls(*(options.pop(name) for name in cls._fields))
        if outputs.as_json + outputs.count("-") > 1:
            raise StudyError("only one format can go to standard output")
        paths = [Path(name) for name in outputs[:3] if isinstance(name, str) and name != "-"]
        if len({path.resolve() for path in paths}) < len(paths):
            raise StudyError("each format needs a file of its own")
        for path in paths:
            refuse_inside_sweep(path)
            if path.is_dir():
                raise StudyError(f"{path} is a folder: name a file to write")
            if not path.parent.is_dir() and path.parent != Path(to_be_made or "."):
                raise StudyError(f"{path} cannot be written: there is no folder {path.parent}")
        return outputs

    def write(self, made: Report) -> int:
        if self.as_json:
            print_json(made.to_json())
        elif "-" not in self:
            # A console or pipe that lacks a dash or a plus-minus sign should not lose the report.
            encoding = sys.stdout.encoding or "utf-8"
            print(str(made).encode(encoding, "replace").decode(encoding), flush=True)
        if self.as_json or "-" in self:
            from freecell.study.report_tables import warnings

            for warning in warnings(made.to_json()):
                print_note(warning)
        if self.csv:
            _write(self.csv, made.to_csv())
        if self.html:
            _write(self.html, made.to_html())
        if not made.sound:
            return wrong_verdict("brute force won a deal that is stored as impossible")
        if self.site_summary:
            from freecell.study.site_summary import site_summary

            _write(self.site_summary, json.dumps(site_summary(made)) + "\n")
        return exits.OK


def _write(name: str, text: str) -> None:
    if name == "-":
        sys.stdout.write(text)
    else:
        Path(name).write_text(text, "utf-8")
        print_note(f"Wrote {name}")


def wrong_verdict(what: str) -> int:
    print_error(f"{what}. Unless the rows were edited, this is a fault in freecell")
    return exits.INTERNAL_ERROR


def step_progress(status: StatusLine) -> StepProgress:
    return lambda step, progress: status.show(f"{step}: {progress_text(progress)}")


@click.command(short_help="Report on stored sweeps.")
@click.argument("folders", metavar="DIR...", nargs=-1, required=True)
@report_options
@click.option("--workers", type=int, metavar="N", help="Processes for the cross-check.")
def command(folders: tuple[str, ...], **options: Any) -> int:
    """Report the winnability, length and effort in the sweeps stored in DIR or below it.

    Sweeps with the same rules are merged, and any gap or overlap is named. A sample of the
    impossible deals is proved again by brute force; if it wins one, the exit code is 4.
    """
    outputs = Outputs.taken_from(options)
    try:
        with StatusLine() as status:
            made = report(*folders, progress=step_progress(status), **options)
    except WrongVerdictError as error:
        return wrong_verdict(str(error))
    return outputs.write(made)

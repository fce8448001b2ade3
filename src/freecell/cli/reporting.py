"""What `report` and `study` share: their flags, and where a report is written."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

import click

from freecell.cli import exits, quantities
from freecell.cli.options import Command, json_option
from freecell.cli.output import print_json, print_note, wrong_verdict
from freecell.study import cross_check
from freecell.study.errors import StudyError, folder_path
from freecell.study.reports.report import Report
from freecell.study.store.manifest import refuse_inside_sweep


def _sample_size(text: str | int) -> int:
    return 0 if text in (0, "0") else quantities.count(text)


_FLAGS = (
    click.option(
        "--cross-check",
        type=_sample_size,
        default=cross_check.SAMPLE,
        metavar="N",
        show_default=True,
        help="Impossible deals to have the auditor prove again, for each set of rules; 0 for none.",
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
    def taken_from(cls, options: dict[str, Any], out: str | None = None) -> Outputs:
        """Checked now, so that a mistyped path does not waste a long run.

        `out` is a study's folder, which may not be made yet, and is where its page goes.
        """
        outputs = cls(*(options.pop(name) for name in cls._fields))
        folder = None if out is None else folder_path(out)
        if folder and outputs.html is None:
            outputs = outputs._replace(html=str(folder / "report.html"))
        if outputs.as_json + outputs.count("-") > 1:
            raise StudyError("only one format can go to standard output")
        names = (outputs.html, outputs.csv, outputs.site_summary)
        paths = [_file_path(name) for name in names if name is not None and name != "-"]
        if len({path.resolve() for path in paths}) < len(paths):
            raise StudyError("each format needs a file of its own")
        for path in paths:
            if path.is_dir() or path == folder:
                raise StudyError(f"{path} is a folder: name a file to write")
            if not path.parent.is_dir() and path.parent != folder:
                raise StudyError(f"{path} cannot be written: there is no folder {path.parent}")
            refuse_inside_sweep(path)
        return outputs

    def write(self, made: Report) -> int:
        if self.as_json:
            print_json(made.to_json())
        elif "-" not in self:
            # A console or pipe that lacks a dash or a plus-minus sign should not lose the report.
            encoding = sys.stdout.encoding or "utf-8"
            print(str(made).encode(encoding, "replace").decode(encoding), flush=True)
        if self.as_json or "-" in self:
            from freecell.study.reports.tables import warnings

            for warning in warnings(made.to_json()):
                print_note(warning)
        if self.csv:
            _write(self.csv, made.to_csv())
        if self.html:
            _write(self.html, made.to_html())
        if not made.sound:
            return wrong_verdict("the auditor won a deal that is stored as impossible")
        if self.site_summary:
            from freecell.study.reports.site_summary import site_summary

            _write(self.site_summary, json.dumps(site_summary(made)) + "\n")
        return exits.OK


def _file_path(name: str) -> Path:
    if not name:
        raise StudyError("expected the name of a file, not ''")
    # A shell leaves the ~ in --html=~/page.html. Path would raise for an unknown user.
    return Path(os.path.expanduser(name))  # noqa: PTH111


def _write(name: str, text: str) -> None:
    if name == "-":
        sys.stdout.write(text)
    else:
        _file_path(name).write_text(text, "utf-8")
        print_note(f"Wrote {name}")

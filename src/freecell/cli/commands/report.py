"""`freecell report`."""

from __future__ import annotations

from typing import Any

import click

from freecell.cli.output import wrong_verdict
from freecell.cli.progress import StatusLine
from freecell.cli.reporting import Outputs, report_options
from freecell.cli.sweeping import step_progress
from freecell.study.errors import WrongVerdictError
from freecell.study.reporting import report


@click.command(short_help="Report on stored sweeps.")
@click.argument("folders", metavar="DIR...", nargs=-1, required=True)
@report_options
@click.option(
    "--workers",
    type=int,
    metavar="N",
    help="Processes for the cross-check.  [default: one for each core]",
)
def command(folders: tuple[str, ...], **options: Any) -> int:
    """Report the winnability, length and effort in the sweeps stored in DIR or below it.

    Sweeps with the same rules are merged, and any gap or overlap is named. A sample of the
    impossible deals is proved again by the auditor; if it wins one, the exit code is 4.
    """
    outputs = Outputs.taken_from(options)
    try:
        with StatusLine() as status:
            made = report(*folders, progress=step_progress(status), **options)
    except WrongVerdictError as error:
        return wrong_verdict(str(error))
    return outputs.write(made)

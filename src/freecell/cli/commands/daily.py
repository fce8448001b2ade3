"""`freecell daily`."""

import click

from freecell.analysis.daily import checked_day, daily
from freecell.cli.options import json_option
from freecell.cli.output import board_text, print_json


@click.command()
@click.argument("date", required=False)
@json_option
def command(date: str | None, as_json: bool) -> None:
    """Show the daily deal, which is the same for everyone.

    DATE is written YYYY-MM-DD, and is today by default. The rules are always the standard ones.
    """
    day = checked_day(date)
    position = daily(day)
    if as_json:
        print_json({**position.to_json(), "date": day.isoformat()})
    else:
        print(f"Daily deal for {day} (seed:{position.deal})", board_text(position), sep="\n")

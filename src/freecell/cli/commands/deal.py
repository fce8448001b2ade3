"""`freecell deal`."""

import click

from freecell.cli.boards import named_deal, parse_number
from freecell.cli.options import json_option, rule_options
from freecell.cli.output import print_position
from freecell.game import Rules, deal


@click.command()
@click.argument("number")
@rule_options
@json_option
def command(number: str, rules: Rules, as_json: bool) -> None:
    """Show a deal.

    NUMBER is from 1 to 8,589,934,591, or seed:N for our own shuffle, or daily:DATE, or pysol:N
    for PySolFC's, which from 32,000 on are not Microsoft's.
    """
    position = named_deal(number, rules) or deal(parse_number(number), rules)
    print_position(position, as_json=as_json)

"""`freecell pick`."""

import click

from freecell.analysis.picks import picked_deals
from freecell.cli.boards import parse_number
from freecell.cli.options import json_option, rule_options
from freecell.cli.output import print_json
from freecell.game import Rules
from freecell.quantities import whole_number


@click.command()
@click.option("--count", "-n", default=1, metavar="N", help="How many deals.  [default: 1]")
@click.option("--difficulty", metavar="LEVEL", help="1 to 10, or easy, medium, hard or expert.")
@click.option("--seed", metavar="N", help="The same seed picks the same deals.")
@rule_options
@json_option
def command(
    count: int, difficulty: str | None, seed: str | None, rules: Rules, as_json: bool
) -> None:
    """Pick winnable deals at random, and print their numbers."""
    number = None if seed is None else parse_number(seed, "seeded")
    level = difficulty and (whole_number(difficulty) or difficulty.lower())
    for position in picked_deals(count, rules, difficulty=level, seed=number):
        if as_json:
            print_json(position.to_json())
        else:
            print(position.deal, flush=True)

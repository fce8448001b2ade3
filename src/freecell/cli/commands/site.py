"""`freecell site`."""

import click

from freecell.cli.options import json_option
from freecell.cli.output import harmless, print_json
from freecell.site import build_site


@click.command()
@click.argument("directory", metavar="DIR")
@json_option
def command(directory: str, as_json: bool) -> None:
    """Write the site for any static host.

    It works under any path. An earlier build in DIR is replaced, and other files are left alone.
    """
    folder = build_site(directory)
    if as_json:
        print_json({"directory": str(folder)})
    else:
        print(harmless(f"Wrote the site to {folder}/ for any static host."))

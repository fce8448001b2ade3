"""`freecell npm`."""

import click

from freecell.cli.options import json_option
from freecell.cli.output import harmless, print_json
from freecell.site.package import NAME, build_package


@click.command()
@click.argument("directory", metavar="DIR")
@json_option
def command(directory: str, as_json: bool) -> None:
    """Write the engine as a package for JavaScript.

    An earlier build in DIR is replaced, and other files are left alone.
    """
    folder = build_package(directory)
    if as_json:
        print_json({"directory": str(folder)})
    else:
        print(
            harmless(f"Wrote {NAME} to {folder}/. Run npm pack there, and install what it makes.")
        )

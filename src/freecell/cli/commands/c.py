"""`freecell c`."""

import click

from freecell.c_library import build_library
from freecell.cli.options import json_option
from freecell.cli.output import harmless, print_json


@click.command()
@click.argument("directory", metavar="DIR")
@json_option
def command(directory: str, as_json: bool) -> None:
    """Write the engine as a library for C and C++.

    DIR gets freecell.h, freecell.c, CMakeLists.txt and example.c. An earlier build there is
    replaced, and other files are left alone.
    """
    folder = build_library(directory)
    if as_json:
        print_json({"directory": str(folder)})
    else:
        build = "cc -O2 example.c freecell.c -o example"
        print(harmless(f"Wrote the library to {folder}/. To try it, run there: {build}"))

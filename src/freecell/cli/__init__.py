"""The `freecell` command: thin commands over the library."""

from freecell.cli.app import main

__all__ = ["main"]

"""Lets `python -m freecell` stand for the `freecell` command."""

from freecell.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

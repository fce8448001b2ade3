"""The command line: thin commands over the library."""

import atexit
import gc

# A command is over so soon that looking for garbage, as modules load and again at exit, would be a
# tenth of its time.
gc.set_threshold(50_000)
atexit.register(gc.freeze)

from freecell.cli.app import main  # noqa: E402

__all__ = ["main"]

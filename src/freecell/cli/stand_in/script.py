"""The script named `fc-solve`, which hands its arguments to this Python."""

import os
import shlex
import sys
from pathlib import Path

from freecell.game import FreeCellError

_MARK = "Written by freecell fc-solve --install, which may replace it."


def install(directory: str) -> Path:
    if not directory:
        raise FreeCellError("--install needs a folder: name one, or . for the current one")
    # -P keeps a folder named freecell, where the caller happens to be, from being imported.
    if sys.platform == "win32":
        python = sys.executable.replace("%", "%%")
        name, text = "fc-solve.cmd", f'@rem {_MARK}\n@"{python}" -P -m freecell fc-solve %*\n'
    else:
        command = f'exec {shlex.quote(sys.executable)} -P -m freecell fc-solve "$@"'
        name, text = "fc-solve", f"#!/bin/sh\n# {_MARK}\n{command}\n"
    path = Path(directory, name)
    if os.path.lexists(path) and not _is_ours(path):
        raise FreeCellError(f"{path} is not ours, so it was left alone: choose another folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    path.chmod(0o755)
    return path


def _is_ours(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and _MARK.encode() in path.read_bytes()[:100]

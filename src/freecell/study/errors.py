"""What can go wrong in a sweep or a report."""

import os
from importlib.util import find_spec
from pathlib import Path

from freecell.game import FreeCellError
from freecell.game.errors import quote

VERSIONS_DIFFER = "Versions agree on verdicts, but may differ in lengths and states."
_EXTRAS = {"study": ("numpy", "pyarrow", "matplotlib", "filelock"), "cluster": ("distributed",)}


class StudyError(FreeCellError):
    """A sweep or a report cannot go on as asked. Nothing that was stored is lost."""


class WrongVerdictError(RuntimeError):
    """An independent check contradicts the solver, which is a fault in this package."""


def require_extra(extra: str, purpose: str) -> None:
    if not all(find_spec(module) for module in _EXTRAS[extra]):
        raise StudyError(
            f"{purpose} needs the '{extra}' extra: "
            f'in a copy of the project, run pip install ".[{extra}]"'
        )


def folder_path(name: str | os.PathLike[str]) -> Path:
    # An empty name, such as an unset shell variable gives, would mean the current folder.
    if not isinstance(name, str | os.PathLike) or name == "":
        raise StudyError(f"expected the name of a folder, not {quote(name)}")
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path would raise for an unknown user


def shown(name: object) -> str:
    """A path or an address as it may appear in a message: whole, but with no escape codes."""
    text = str(name)
    return text if text.isprintable() else repr(text)

"""What can go wrong in a sweep or a report."""

from importlib.util import find_spec

from freecell.game import FreeCellError

_EXTRAS = {"study": ("numpy", "pyarrow", "matplotlib"), "cluster": ("distributed",)}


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


def shown(name: object) -> str:
    """A path or an address as it may appear in a message: whole, but with no escape codes."""
    text = str(name)
    return text if text.isprintable() else repr(text)

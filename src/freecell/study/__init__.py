"""Sweeps of many deals, their store, and the winnability studies made of them.

Names are imported on first use, so that a plain sweep loads nothing that only a report needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from freecell.study.errors import StudyError
    from freecell.study.reports import Report, report
    from freecell.study.running import SweepProgress
    from freecell.study.studies import run_study
    from freecell.study.summary import SweepSummary
    from freecell.study.sweeps import sweep

__all__ = ["Report", "StudyError", "SweepProgress", "SweepSummary", "report", "run_study", "sweep"]

_MODULES = {
    "Report": "reports",
    "StudyError": "errors",
    "SweepProgress": "running",
    "SweepSummary": "summary",
    "report": "reports",
    "run_study": "studies",
    "sweep": "sweeps",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

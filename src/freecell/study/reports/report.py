"""`report`: what stored sweeps show, as text, JSON, CSV or a page."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any

from freecell import __version__
from freecell.game.rules import FILE_RULES
from freecell.study.reports.cell_curves import cell_curves

if TYPE_CHECKING:
    from freecell.study.reports.findings import Finding

VERSION = 1


@dataclass(frozen=True, repr=False)
class Report:
    """One finding for each set of rules. `not_started` names the folders that have no rows yet."""

    findings: Sequence[Finding]
    not_started: Sequence[str] = ()

    @property
    def sound(self) -> bool:
        """False if the cross-check won a deal that was called impossible."""
        return not any(finding.cross_check.contradicted for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        from freecell.study.reports.repeating import commands

        findings = [finding.to_json() for finding in self.findings]
        return {
            "version": VERSION,
            "sound": self.sound,
            "findings": findings,
            "cell_curves": cell_curves(zip(self.findings, findings, strict=True)),
            "not_started": list(self.not_started),
            "freecell_version": __version__,
            "commands": commands(findings),
        }

    def to_csv(self) -> str:
        """A row for each finding. Shares are fractions of 1."""
        rows = [_csv_row(finding.to_json()) | _dealing(finding) for finding in self.findings]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def to_html(self) -> str:
        """A whole page with its plots, which needs no other file."""
        from freecell.study.reports.page import render_html

        return render_html(self.to_json())

    def _repr_html_(self) -> str:
        frame = 'sandbox title="Winnability report" style="width: 100%; height: 40em; border: 0"'
        return f'<iframe {frame} srcdoc="{escape(self.to_html())}"></iframe>'

    def __str__(self) -> str:
        from freecell.study.reports.text import render_text

        return render_text(self.to_json())

    def __repr__(self) -> str:
        return f"<Report: {'; '.join(finding.label for finding in self.findings)}>"


def _dealing(finding: Finding) -> dict[str, object]:
    row = {rule: getattr(finding.rules, rule) for rule in FILE_RULES}
    row["dealt_cells"] = finding.rules.filled_cells
    if title := finding.rules.title:
        row["title"] = f'"{title}"'  # so that no spreadsheet takes it for a formula or a date
    return {rule: " ".join(map(str, v)) if isinstance(v, tuple) else v for rule, v in row.items()}


def _csv_row(finding: dict[str, Any]) -> dict[str, object]:
    row = {
        key: finding["rules"][key] for key in ("game", "cells", "columns", "supermove", "take_back")
    }
    for key in ("numbering", "strategy", "mode", "deals", "solved", "unsolvable", "undecided"):
        row[key] = finding[key]
    for key in ("winnable", "interval"):
        row[f"{key}_low"], row[f"{key}_high"] = finding[key]
    published = finding["published"] or {}
    row["published"] = published.get("share")
    row["published_low"], row["published_high"] = published.get("interval", (None, None))
    row["agrees"] = published.get("agrees")
    for key in ("length", "manual_length", "states"):
        for figure in ("mean", "median", "p99", "max"):
            row[f"{key}_{figure}"] = (finding[key] or {}).get(figure)
    row["ace_at_once"] = finding["ace_at_once"]["share"]
    for key in ("confirmed", "too_large", "contradicted"):
        row[f"cross_check_{key}"] = len(finding["cross_check"][key])
    for key in ("gaps", "overlaps"):
        row[key] = len(finding[key])
    return row | {key: finding["rules"][key] for key in ("build", "spaces")}

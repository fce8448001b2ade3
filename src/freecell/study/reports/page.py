"""A report as one page that needs no other file."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from freecell.study.reports import plots
from freecell.study.reports.tables import Json, repeating, tables, warnings


def render_html(report: Json) -> str:
    findings = report["findings"]
    solved = [finding for finding in findings if finding["length"]]
    with plots.labels_as_text():
        figures = {"winnability": plots.winnability(findings)}
        if report["cell_curves"]:
            figures["cells"] = plots.cell_curves(report["cell_curves"])
        if solved:
            figures |= {"length": plots.lengths(solved), "effort": plots.effort(solved)}
    environment = Environment(
        loader=PackageLoader("freecell.study.reports", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return environment.get_template("report.html").render(
        repeating=repeating(report),
        commands=report["commands"],
        findings=findings,
        tables=tables(report),
        figures=figures,
        warnings=list(warnings(report)),
    )

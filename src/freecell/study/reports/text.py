"""A report for the terminal."""

from itertools import zip_longest
from textwrap import fill, wrap

from freecell.study.reports.tables import Json, Table, repeating, tables, warnings

WIDTH = 96
GAP = "  "


def render_text(report: Json) -> str:
    sections = [_table_text(table) for table in tables(report).values()]
    sections.append("\n  ".join([fill(repeating(report), WIDTH), *report["commands"]]))
    # Last, where a terminal leaves them in view.
    sections += [fill(warning, WIDTH, break_on_hyphens=False) for warning in warnings(report)]
    return "\n\n".join(sections)


def _table_text(table: Table) -> str:
    rows = [[table.title, *table.headings[1:]], *table.rows]
    widths = _widths(rows)
    heading, *body = (_row_text(row, widths) for row in rows)
    rule = "-" * len(GAP.join(" " * width for width in widths))
    return "\n".join([heading, rule, *body, *(fill(note, WIDTH) for note in table.notes)])


def _widths(rows: list[list[str]]) -> list[int]:
    """The widest columns give way until the table fits."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + len(GAP) * (len(widths) - 1) > WIDTH:
        widths[widths.index(max(widths))] -= 1
    return widths


def _row_text(row: list[str], widths: list[int]) -> str:
    """A cell that is too long for its column goes on over more lines."""
    lines = zip_longest(*map(wrap, row, widths), fillvalue="")
    return "\n".join(
        GAP.join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for label, *cells in lines
    )

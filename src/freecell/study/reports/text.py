"""A report for the terminal."""

from textwrap import fill

from freecell.study.reports.tables import Json, Table, repeating, tables, warnings

WIDTH = 96


def render_text(report: Json) -> str:
    sections = [_table_text(table) for table in tables(report).values()]
    sections.append("\n  ".join([fill(repeating(report), WIDTH), *report["commands"]]))
    # Last, where a terminal leaves them in view.
    sections += [fill(warning, WIDTH, break_on_hyphens=False) for warning in warnings(report)]
    return "\n\n".join(sections)


def _table_text(table: Table) -> str:
    rows = [[table.title, *table.headings[1:]], *table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for label, *cells in rows
    ]
    lines.insert(1, "-" * len(lines[0]))
    return "\n".join(lines + [fill(note, WIDTH) for note in table.notes])

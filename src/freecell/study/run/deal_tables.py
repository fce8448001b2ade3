"""A table with a heading that names its column of deals."""

import csv
import re
from collections.abc import Iterator

from freecell.game import DealError

Line = tuple[int, str]

HEADING = re.compile(r"(deal|game|seed)s?(?:[ _]?(?:number|no\.?|#|id))?|numbers?")


def deal_column(heading: str, rows: list[Line], numbering: str) -> Iterator[Line] | None:
    """The deals under `heading`, if it is one. Beside them, a "game" is likely to count rows."""
    best_first = ["seed", "deal"] if numbering == "seeded" else ["deal", "seed"]
    for delimiter in "\t;,| " if rows and re.search(r"\d", rows[0][1]) else "":
        names = _cells(heading, delimiter)
        ranks = {
            column: [*best_first, "game", None].index(match[1])
            for column, name in enumerate(names)
            if (match := HEADING.fullmatch(name.lower()))
        }
        # With spaces, "Hard deals" is as likely a title as a heading of two columns.
        fits = delimiter != " " or len(rows[0][1].split()) == len(names)
        if ranks and len(names) > 1 and fits:
            return _column(rows, delimiter, min(ranks, key=ranks.__getitem__), heading)
    return None


def refuse_unnamed_table(title: Line, first_row: str) -> None:
    number, line = title
    for delimiter in "\t;,|":
        names = _cells(line, delimiter)
        if sum(map(bool, names)) > 1 and len(names) == len(_cells(first_row, delimiter)):
            raise DealError(
                f"line {number} may be the heading of a table: name the column of deals 'deal', "
                "or begin the line with # and a space if it is a title"
            )


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [line]
    return [cell.strip() for cell in row]


def _column(lines: list[Line], delimiter: str, column: int, heading: str) -> Iterator[Line]:
    width = len(_cells(heading, delimiter))
    texts = (line.strip(" ") for _, line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            number, line = lines[reader.line_num - 1]
            if "".join(cells[width:]).strip():
                raise DealError(f"line {number} has more columns than the heading")
            if line != heading:
                yield number, "".join(cells[column : column + 1]).strip()
    except csv.Error:
        raise DealError(
            f"a quote is out of place by line {lines[reader.line_num - 1][0]}"
        ) from None

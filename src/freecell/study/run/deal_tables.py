"""A table with a heading that names its column of deals."""

import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from freecell.formats.boards.titles import plain
from freecell.game import GAMES, NUMBERINGS, DealError, Rules
from freecell.game.errors import listed, quote

Line = tuple[int, str]

HEADING = re.compile(r"(deal|game|seed)s?(?:[ _]?(?:number|no\.?|#|id))?|numbers?")
# A word for deals that need not be Microsoft's. Programs differ in what they call a seed.
_OTHER_SHUFFLE = re.compile(r"(pysol)|seed(?:s|ed)?(?![a-z])", re.IGNORECASE)
_MEASURE = re.compile(r"moves|time|seconds|score|states|length|won|wins|tries|attempts")
_ROWS_SAMPLED = 50
_RULE_HEADINGS = {
    **dict.fromkeys(["game", "variant"], "game"),
    **dict.fromkeys(["cells", "freecells"], "cells"),
    "columns": "columns",
}
_GAME_NAMES = {plain(name): game for game in GAMES for name in (game, GAMES[game].title)}


class Listed(NamedTuple):
    """The words that should be deals, with their numbering if the user or the list gives it."""

    words: Iterator[Line]
    numbering: str | None
    rule_columns: tuple[tuple[str, Iterator[Line]], ...] = ()  # each with the rule that it gives


def deal_column(heading: Line, rows: list[Line], numbering: str | None) -> Listed | None:
    """The deals under `heading`, if it is the heading of a table."""
    number, text = heading
    for delimiter in "\t;,| " if rows and re.search(r"\d", rows[0][1]) else "":
        names = [name.lower() for name in _cells(text, delimiter)]
        # With spaces, "Hard deals" is as likely a title as a heading of two columns.
        fits = delimiter != " " or len(rows[0][1].split()) == len(names)
        if len(names) < 2 or not fits or not any(map(HEADING.fullmatch, names)):
            continue
        column = partial(_column, rows, delimiter, text)
        if "numbering" in names:
            numbering = _one_numbering(column(names.index("numbering")), numbering)
        tops = [
            [word for _, word in islice(column(index), _ROWS_SAMPLED)]
            for index in range(len(names))
        ]
        chosen = _choose_column(names, tops, numbering, number)
        check_shuffle((number, names[chosen]), numbering)
        for words in tops:  # a column that names the shuffle, under any heading
            if words and all(map(_OTHER_SHUFFLE.match, words)):
                check_shuffle((rows[0][0], words[0]), numbering)
        rules = [(_RULE_HEADINGS.get(plain(name)), index) for index, name in enumerate(names)]
        rule_columns = tuple((rule, column(i)) for rule, i in rules if rule and i != chosen)
        return Listed(column(chosen), numbering, rule_columns)
    return None


def check_rules(listing: Listed, rules: Rules) -> None:
    """A table that says which game its deals are of must not be swept as another."""
    for rule, cells in listing.rule_columns:
        lines: dict[object, int] = {}  # the first with each value
        for number, word in cells:
            count = int(word) if re.fullmatch("[0-9]{1,2}", word) else None
            lines.setdefault(_GAME_NAMES.get(plain(word)) if rule == "game" else count, number)
        lines.pop(None, None)
        if rule != "game" and len(lines) > 1:
            continue  # a figure for each deal, such as the fewest cells that win it
        for value, number in lines.items():
            if value != getattr(rules, rule):
                raise DealError(
                    f"line {number} has {rule} {value}, but the sweep is of {rules}: list the "
                    f"deals of one game and add --{rule} {value}, or rename that column"
                )


def _choose_column(
    names: list[str], tops: list[list[str]], numbering: str | None, line: int
) -> int:
    """The column with the likeliest name, unless it only counts the rows."""
    best_first = ["seed", "deal"] if numbering == "seeded" else ["deal", "seed"]
    ranks = {
        column: ([*best_first, "game", None].index(match[1]), _counts_rows(tops[column]))
        for column, name in enumerate(names)
        if (match := HEADING.fullmatch(name))
    }
    chosen = min(ranks, key=ranks.__getitem__)
    is_counter = _counts_rows(tops[chosen])
    is_vague = not names[chosen].startswith(tuple(best_first))
    is_told = numbering is not None
    for column, words in enumerate(tops):
        are_numbers = all(re.fullmatch(r"#?[\d,]+", word) for word in words)
        if not are_numbers or _MEASURE.fullmatch(names[column]):
            continue
        if words == tops[chosen] or _counts_rows(words):
            continue
        # Deals 1 to 100 look like a count too, so only a vague name yields to any other numbers.
        may_outrank = is_vague or (column in ranks and not is_told)
        if ranks.get(column) == ranks[chosen] or (is_counter and may_outrank):
            raise DealError(
                f"on line {line}, either {quote(names[chosen])} or {quote(names[column])} could "
                "head the deals: name that column 'deal', and the other something else"
            )
    return chosen


def _counts_rows(words: list[str]) -> bool:
    counts = ([str(first + row) for row in range(len(words))] for first in (0, 1))
    return len(words) > 1 and words in counts


def _one_numbering(cells: Iterator[Line], asked: str | None) -> str | None:
    """What a column headed "numbering" says. A sweep has one, so every row must agree."""
    found = asked
    for number, word in cells:
        name = word.lower()
        if name not in NUMBERINGS:
            choices = listed(NUMBERINGS, "or")
            raise DealError(f"on line {number}, the numbering must be {choices}, not {quote(word)}")
        if found not in (None, name):
            raise DealError(
                f"line {number} has the numbering {name}, but the sweep's is {found}: "
                "list the deals of one numbering, and let --numbering agree"
            )
        found = name
    return found


def check_shuffle(heading: Line, numbering: str | None) -> None:
    """A heading or title that speaks of another shuffle must not pass for Microsoft's."""
    number, text = heading
    if numbering is None and (match := _OTHER_SHUFFLE.search(text)):
        flag = "pysol for PySolFC's" if match[1] else "seeded for our own"
        raise DealError(
            f"{quote(match[0])} on line {number} leaves open which shuffle is meant: add "
            f"--numbering {flag}, or --numbering microsoft"
        )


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


def _column(lines: list[Line], delimiter: str, heading: str, column: int) -> Iterator[Line]:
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

"""Files of deal numbers, as people type them and as spreadsheets save them."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import click

from freecell.formats.numbers import MOST_LISTED, TOO_MANY, parse_range
from freecell.formats.patterns import pattern
from freecell.formats.text import decode
from freecell.game import NUMBERINGS, DealError, Rules
from freecell.game.errors import quote
from freecell.study.errors import shown
from freecell.study.run.deal_tables import (
    HEADING,
    Line,
    Listed,
    check_rules,
    check_shuffle,
    deal_column,
    refuse_unnamed_table,
)

MOST_BYTES = 128_000_000
MOST_COLUMNS = 4  # of a table with no heading; longer lines are a list, in any order


# #617, a spreadsheet's #N/A and the heading "Game #,Won" hold no comment.
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#(?![\d,;|]|N/A|[A-Z/0]+[!?])|//|```).*")
# In a comment, "seed" alone more likely tells how the list was drawn.
_NAMES_A_SHUFFLE = re.compile(r"pysol|seeds|seeded|^\W*seed\W*$", re.IGNORECASE)
_LABEL = re.compile(r"\b(?:deal|game|freecell|microsoft|ms)\s+(?=#?\d)", re.IGNORECASE)
_WORD = re.compile(r"\b[^\W\d_]{2,}\b(?!:\d)")
# A title may hold a year or a count, but a number after a tag or a lone word may be a deal.
_TAGGED = re.compile(r"(?:[:#=]|^\W*\w+\s)[\s#]*(?:\d+[\s.,;#]*)+$|#\d")
_GROUPED = re.compile(r"(?<![\d,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])|^[1-9]\d{0,2}(?: \d{3})+$")
_QUOTED = re.compile(r'"\s*([1-9]\d{0,2}(?:[, ]\d{3})+)\s*"')
_FIXED_SPACE = re.compile(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}\b)")
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufeff\x1a]")
_SEPARATORS = re.compile(r"""[\s,;|"“”\[\]]+""")


def read_deal_file(path: Path, numbering: str | None, rules: Rules) -> tuple[list[int], str]:
    """The numbers in a file, or in standard input for '-', and their numbering."""
    try:
        return read_deal_list(_read(path), numbering, rules)
    except DealError as error:
        raise DealError(f"{shown(path)}: {error}") from None


def read_deal_list(text: str, asked: str | None, rules: Rules) -> tuple[list[int], str]:
    """In the order written. The numbering is the one asked for or listed, or else Microsoft's."""
    lines = _lines(text)
    listing = _words(lines, asked)
    check_rules(listing, rules)
    words, named = listing.words, listing.numbering
    for comment in _opening_comments(text, lines):
        if _NAMES_A_SHUFFLE.search(comment[1]):
            check_shuffle(comment, named)
    numbering = named or "microsoft"
    valid = NUMBERINGS[numbering]
    numbers: list[int] = []
    for line, word in words:
        if len(word) < 20 and word.isdecimal() and int(word) in valid:
            numbers.append(int(word))
        else:
            numbers += _parse(line, word, numbering, room=MOST_LISTED - len(numbers))
    if not numbers:
        raise DealError("it holds no deal numbers")
    return numbers, numbering


def _read(path: Path) -> str:
    try:
        with click.open_file(str(path), "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise DealError("there is no such file, and it is not a range like 1-32000") from None
    except OSError as error:
        raise DealError(f"it cannot be read ({error.strerror})") from None
    if len(data) > MOST_BYTES:
        raise DealError(f"it is larger than {MOST_BYTES // 10**6} MB: sweep a range instead")
    if (text := decode(data)) is None or "\0" in text:
        raise DealError("it is not a text file: save it as plain text or CSV")
    return text


def _lines(text: str) -> list[Line]:
    text = pattern("escape").sub("", text)
    text = unicodedata.normalize("NFKC", _FIXED_SPACE.sub("", _INVISIBLE.sub("", text)))
    lines = enumerate(text.splitlines(), 1)
    bare = ((number, _LABEL.sub("", _COMMENT.sub("", line))) for number, line in lines)
    return [(number, line) for number, line in bare if _SEPARATORS.sub("", line).strip("-=")]


def _opening_comments(text: str, lines: list[Line]) -> Iterator[Line]:
    count = lines[0][0] - 1 if lines else 0
    return enumerate(text.split("\n", count)[:count], 1)


def _words(lines: list[Line], numbering: str | None) -> Listed:
    """Skip any titles. A heading among them makes the rest a table."""
    after_heading = 0
    for index, (number, line) in enumerate(lines):
        if not _WORD.search(line) or line.lstrip()[0].isdigit():
            if index and not after_heading:
                refuse_unnamed_table(lines[index - 1], line)
            for title in lines[:index]:
                check_shuffle(title, numbering)
            return Listed(_list_words(lines[after_heading or index :]), numbering)
        if _TAGGED.search(line):
            raise DealError(
                f"line {number} could be a title or deals: put its deals on a line of their own, "
                "or begin it with # and a space"
            )
        if HEADING.fullmatch(line.strip('" ').lower()):
            after_heading = index + 1
        if column := deal_column((number, line), lines[index + 1 :], numbering):
            for title in lines[:index]:
                check_shuffle(title, column.numbering)
            return column
    return Listed(iter(()), numbering)


def _list_words(lines: list[Line]) -> Iterator[Line]:
    # Nobody writes a deal as 024, so one such group shows that the file separates thousands.
    groups = (match[0] for _, line in lines for match in _GROUPED.finditer(line))
    thousands = any(re.search("[, ]0", group) for group in groups)
    rows = []
    for number, line in lines:
        line = _QUOTED.sub(lambda match: _digits(match[1]), line).strip()
        if thousands:
            line = _GROUPED.sub(lambda match: _digits(match[0]), line)
        elif match := _GROUPED.search(line):
            raise DealError(
                f"on line {number}, {quote(match[0])} could be one deal or several: write "
                f"{_digits(match[0])}, or put a comma and a space between deals"
            )
        line = re.sub(r"(?<=[\dkKmMgG]) +[-–] +(?=\d)", "-", line)
        rows.append((number, [word for word in _SEPARATORS.split(line) if word]))
    widths = [len(words) for _, words in rows]
    is_table = (
        len(rows) > 1
        and max(widths) > 1
        and not _WORD.search(rows[widths.index(max(widths))][1][0])
    )
    if is_table and not _is_wrapped(widths, [words for _, words in rows]):
        raise DealError(
            f"line {rows[widths.index(max(widths))][0]} holds {max(widths)} values, so it may be "
            "a table: name the column of deals 'deal' in a heading line, or write one deal a line"
        )
    return ((number, word) for number, words in rows for word in words)


def _is_wrapped(widths: list[int], rows: list[list[str]]) -> bool:
    """Whether uneven lines are one list. A table's second column would break its order."""
    numbers = [int(_digits(word.partition("-")[0])[:20] or 0) for row in rows for word in row]
    return len(set(widths)) > 1 and (numbers == sorted(numbers) or min(widths[:-1]) > MOST_COLUMNS)


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _plain(word: str) -> str:
    """Spreadsheets write '617, 617.0 and 6.17E+02. But 617.000 or 6.2E+02 could be another."""
    if match := re.fullmatch(r"([1-9])\.(\d+)E\+?(\d\d?)", word, re.IGNORECASE):
        places = int(match[3])
        if len(match[2].rstrip("0")) <= places <= len(match[2]):
            return match[1] + match[2][:places]
    return re.sub(r"(?<=\d)\.00?$", "", word.strip("'"))


def _parse(line: int, word: str, numbering: str, room: int) -> range:
    try:
        deals = parse_range(_plain(word), numbering)
    except DealError as error:
        raise DealError(f"on line {line}, {error}") from None
    if len(deals) > room:
        raise DealError(TOO_MANY)
    return deals

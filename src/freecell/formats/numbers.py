"""Deal numbers and ranges of them, as people type them."""

import re

from freecell.game import DealError, check_number
from freecell.game.errors import quote
from freecell.quantities import whole_number

MOST_LISTED = 10_000_000
TOO_MANY = f"a list holds at most {MOST_LISTED:,} deals: sweep a range instead"
RANGE = re.compile(r"(.+?)\s*(?:[-–]|\.\.)\s*(.+)")
SUFFIX = re.compile(r"(?<=\d)(?:[kmg]|e\d\d?)\b", re.IGNORECASE)


def parse_range(text: str, numbering: str) -> range:
    """'617', '1-32000', '1-1M' or 'seed:1-1,000'."""
    match = RANGE.fullmatch(text)
    ends = match.groups() if match else (text, text)
    first, last = (parse_number(end, numbering) for end in ends)
    if not match and SUFFIX.search(text):
        raise DealError(f"{quote(text)} could be one deal or that many: write {first} or 1-{first}")
    if first > last:
        raise DealError(f"the range {first}-{last} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def parse_number(text: str, numbering: str) -> int:
    """'617', '#617', '32,000', '32k', '1.5M' or '1e6'."""
    prefix, number = prefix_and_number(text)
    if number is None:
        return check_number(text, numbering)
    if prefix == "seed:" and numbering != "seeded":
        raise DealError(f"{quote(text)} is a deal of our own shuffle: add --numbering seeded")
    if prefix == "pysol:" and numbering != "pysol":
        raise DealError(f"{quote(text)} is a deal of PySolFC's: add --numbering pysol")
    if prefix == "ms" and numbering != "microsoft":
        raise DealError(f"{quote(text)} is a Microsoft deal, but the numbering is {numbering}")
    return check_number(number, numbering)


def prefix_and_number(text: str) -> tuple[str, int | None]:
    prefix = next(filter(text.lower().startswith, ("#", "ms", "seed:", "pysol:")), "")
    return prefix, whole_number(text[len(prefix) :])

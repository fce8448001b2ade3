"""The deals of a sweep, always held as a range or as an ascending array with no repeats."""

import os
import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from freecell.game import DealError, check_number
from freecell.game.errors import quote
from freecell.quantities import whole_number

MOST_LISTED = 10_000_000
TOO_MANY = f"a list holds at most {MOST_LISTED:,} deals: sweep a range instead"

_RANGE = re.compile(r"(.+?)\s*(?:[-–]|\.\.)\s*(.+)")
_DIGITS_ONLY = re.compile(r"(?:#|ms|seed:|[\d\s,_.–-])*", re.IGNORECASE)
_SUFFIX = re.compile(r"(?<=\d)(?:[kmg]|e\d\d?)\b", re.IGNORECASE)


def choose_deals(
    deals: Iterable[int] | str | os.PathLike[str], numbering: str | None
) -> tuple[Sequence[int], str]:
    """The numbers meant by a range, a list, a text like '1-32000' or a file, and their shuffle."""
    if numbering is None:
        seeded = isinstance(deals, str) and deals.strip().lower().startswith("seed:")
        numbering = "seeded" if seeded else "microsoft"
    check_number(1, numbering)
    if isinstance(deals, str) and not _names_a_file(deals):
        deals = _typed_deals(deals.strip(), numbering)
    elif isinstance(deals, str | os.PathLike):
        from freecell.study.deal_files import read_deal_file

        deals = read_deal_file(Path(deals), numbering)
    return _in_order(deals, numbering), numbering


def parse_range(text: str, numbering: str) -> range:
    """'617', '1-32000', '1-1M' or 'seed:1-1,000'."""
    match = _RANGE.fullmatch(text)
    ends = match.groups() if match else (text, text)
    first, last = (parse_number(end, numbering) for end in ends)
    if not match and _SUFFIX.search(text):
        raise DealError(f"{quote(text)} could be one deal or that many: write {first} or 1-{first}")
    if first > last:
        raise DealError(f"the range {first}-{last} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def parse_number(text: str, numbering: str) -> int:
    """'617', '#617', '32,000', '32k', '1.5M' or '1e6'."""
    prefix, number = _prefix_and_number(text)
    if number is None:
        return check_number(text, numbering)
    if prefix == "seed:" and numbering != "seeded":
        raise DealError(f"{quote(text)} is a deal of our own shuffle: add --numbering seeded")
    if prefix == "ms" and numbering == "seeded":
        raise DealError(f"{quote(text)} is a Microsoft deal, but the numbering is seeded")
    return check_number(number, numbering)


def _prefix_and_number(text: str) -> tuple[str, int | None]:
    prefix = next(filter(text.lower().startswith, ("#", "ms", "seed:")), "")
    return prefix, whole_number(text[len(prefix) :])


def _typed_deals(text: str, numbering: str) -> Iterable[int]:
    """Commas part thousands in a single range. Elsewhere, they mean what they would in a file."""
    ends = _RANGE.fullmatch(text)
    is_range = ends and all(_prefix_and_number(end)[1] is not None for end in ends.groups())
    if is_range or not re.search(r"[,\s]", text):
        return parse_range(text, numbering)
    from freecell.study.deal_files import read_deal_list

    return read_deal_list(text, numbering)


def _names_a_file(text: str) -> bool:
    # Digits are always deals, even beside a folder that is named after them.
    if _DIGITS_ONLY.fullmatch(text):
        return text == "-"
    if _DIGITS_ONLY.fullmatch(_SUFFIX.sub("", text)):
        return os.path.isfile(text)  # noqa: PTH113 - Path would raise for a long list
    return True


def _in_order(deals: Iterable[int], numbering: str) -> Sequence[int]:
    if not isinstance(deals, Iterable):
        raise DealError(f"deals must be a range, a list of numbers or a file, not {quote(deals)}")
    numbers: Sequence[int]
    if isinstance(deals, range) and deals.step == 1:
        numbers = deals
    else:
        listed = list(islice(deals, MOST_LISTED + 1))
        if len(listed) > MOST_LISTED:
            raise DealError(TOO_MANY)
        numbers = array("Q", sorted({check_number(deal, numbering) for deal in listed}))
    if not numbers:
        raise DealError("there are no deals to sweep")
    whole = range(check_number(numbers[0], numbering), check_number(numbers[-1], numbering) + 1)
    return whole if len(whole) == len(numbers) else numbers

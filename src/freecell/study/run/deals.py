"""The deals of a sweep, always held as a range or as an ascending array with no repeats."""

import os
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from io import BufferedReader
from itertools import islice
from pathlib import Path
from typing import NamedTuple, cast

from freecell.formats.numbers import (
    MOST_LISTED,
    RANGE,
    SUFFIX,
    TOO_MANY,
    parse_range,
    prefix_and_number,
)
from freecell.game import DealError, Rules, check_number
from freecell.game.errors import quote
from freecell.game.position import checked_rules
from freecell.game.shuffles import PREFIXES
from freecell.study.records.boards import NUMBERING, Boards

_BY_PREFIX = {prefix: numbering for numbering, prefix in PREFIXES.items()}
_DIGITS_ONLY = re.compile(r"(?:#|ms|seed:|pysol:|[\d\s,_.–-])*", re.IGNORECASE)


class Chosen(NamedTuple):
    numbers: Sequence[int]
    numbering: str
    rules: Rules
    boards: Boards | None = None
    digest: str | None = None


@contextmanager
def choose(
    deals: Iterable[int] | str | os.PathLike[str] | None,
    numbering: str | None,
    boards: str | os.PathLike[str] | Boards | None,
    rules: Rules | None,
) -> Iterator[Chosen]:
    """Boards that have been read already come with the numbers of their lines, as `deals`."""
    if boards is None and deals is not None:
        rules = checked_rules(rules)
        yield Chosen(*choose_deals(deals, numbering, rules), rules)
        return
    from hashlib import file_digest

    from freecell.study.run.board_files import read_board_file

    with ExitStack() as stack:
        if isinstance(boards, Boards):
            lines = cast("Sequence[int]", deals)
        elif isinstance(boards, str | os.PathLike) and deals is None and numbering is None:
            flags = {} if rules is None else checked_rules(rules).to_json()
            boards, lines = stack.enter_context(read_board_file(Path(boards), flags))
        else:
            raise DealError("give deals and their numbering, or else a file of boards")
        boards.file.seek(0)
        digest = file_digest(cast("BufferedReader", boards.file), "sha256").hexdigest()[:16]
        yield Chosen(lines, NUMBERING, boards.rules, boards, digest)


def choose_deals(
    deals: Iterable[int] | str | os.PathLike[str], numbering: str | None, rules: Rules
) -> tuple[Sequence[int], str]:
    """The numbers meant by a range, a list, a text like '1-32000' or a file, and their shuffle."""
    if numbering is not None:
        check_number(1, numbering)
    if isinstance(deals, str) and not _names_a_file(deals):
        prefix = prefix_and_number(deals.strip())[0]
        numbering = numbering or _BY_PREFIX.get(prefix, "microsoft")
        deals = _typed_deals(deals.strip(), numbering, rules)
    elif isinstance(deals, str | os.PathLike):
        from freecell.study.run.deal_files import read_deal_file

        deals, numbering = read_deal_file(Path(deals), numbering, rules)
    numbering = numbering or "microsoft"
    return _in_order(deals, numbering), numbering


def _typed_deals(text: str, numbering: str, rules: Rules) -> Iterable[int]:
    """Commas part thousands in a single range. Elsewhere, they mean what they would in a file."""
    ends = RANGE.fullmatch(text)
    is_range = ends and all(prefix_and_number(end)[1] is not None for end in ends.groups())
    if is_range or not re.search(r"[,\s]", text):
        return parse_range(text, numbering)
    from freecell.study.run.deal_files import read_deal_list

    return read_deal_list(text, numbering, rules)[0]


def _names_a_file(text: str) -> bool:
    # Digits are always deals, even beside a folder that is named after them.
    if _DIGITS_ONLY.fullmatch(text):
        return text == "-"
    if _DIGITS_ONLY.fullmatch(SUFFIX.sub("", text)):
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
        numbers = array("Q", sorted({_storable(deal, numbering) for deal in listed}))
    if not numbers:
        raise DealError("there are no deals to sweep")
    whole = range(_storable(numbers[0], numbering), _storable(numbers[-1], numbering) + 1)
    return whole if len(whole) == len(numbers) else numbers


def _storable(deal: object, numbering: str) -> int:
    if (number := check_number(deal, numbering)) >= 2**63 - 1:
        raise DealError(f"a sweep's table holds numbers of up to 18 digits: solve {number} alone")
    return number

"""The one grammar of numbers as people type them: 32000, 32,000, 1.5M, 2e7, 512 MiB."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

_AMOUNT = (
    r"(?=\.?\d)"
    r"((?:\d{1,3}(?:[,_'’]\d{3}){1,9}|\d{0,30})(?:\.\d{1,20})?(?:e-?\d{1,2})?)"
    r" ?([a-z]*)"
)
_COUNT_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}


def amount(text: str, units: Mapping[str, int]) -> Fraction | None:
    """The exact value of a number and one of these units, or None if the text is not that."""
    match = re.fullmatch(_AMOUNT, text.strip().lower(), re.ASCII)
    if not match or match[2] not in units:
        return None
    from fractions import Fraction  # slow to import, and most commands are given no amount

    return Fraction(re.sub("[,_'’]", "", match[1])) * units[match[2]]


def whole_number(text: str) -> int | None:
    """What '617', '32,000', '32k', '1.5M' or '1e6' counts, or None if the text is no count."""
    if re.fullmatch("[0-9]{1,30}", text):
        return int(text)
    if re.fullmatch(r"\d{1,3}\.\d{3}", text.strip()):
        return None  # 32.000 is thirty-two in some countries and thirty-two thousand in others
    value = amount(text, _COUNT_UNITS)
    return int(value) if value is not None and value.denominator == 1 else None

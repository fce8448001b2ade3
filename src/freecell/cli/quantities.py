"""Counts, sizes and times, as people type and read them."""

from __future__ import annotations

import re
from collections.abc import Mapping

import click

from freecell.game.errors import quote
from freecell.solver.budget import UNLIMITED

_QUANTITY = re.compile(
    r"((?:\d{1,3}(?:[,_]\d{3}){1,6}|\d{1,20})?(?:\.\d{1,20})?(?:e-?\d\d?)?) ?([a-z]*)", re.ASCII
)
_COUNT_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}
_TIME_UNITS = {"": 1, "ms": 0.001, "s": 1, "m": 60, "min": 60, "h": 3600}
_SIZE_UNITS = {"": 1, "b": 1} | {
    prefix + ending: 1024**power
    for power, prefix in enumerate("kmgt", 1)
    for ending in ("", "b", "ib")
}
_LEAST_BARE_BYTES = 2**16  # below this, someone who gave no unit cannot have meant bytes


def _amount(text: str, units: Mapping[str, float], expected: str) -> float:
    match = _QUANTITY.fullmatch(text.strip().lower())
    if match and match[2] in units and re.match(r"[\d.]", match[1]):
        amount = float(match[1].replace(",", "")) * units[match[2]]
        if 0 < amount <= UNLIMITED:
            return amount
    raise click.BadParameter(f"{quote(text)} is not {expected}.")


def count(text: str | int) -> int:
    """20000000, 20,000,000, 2e7 or 20M."""
    expected = "a whole number above 0, such as 500000 or 20M"
    amount = round(_amount(str(text), _COUNT_UNITS, expected), 6)
    if amount < 1 or amount % 1:
        raise click.BadParameter(f"{quote(text)} is not {expected}.")
    return int(amount)


def seconds(text: str | float) -> float:
    """0.5, 500ms, 10m or 1h."""
    return _amount(str(text), _TIME_UNITS, "a time above 0, such as 0.5 (seconds) or 10m")


def size(text: str | int) -> int:
    """512M, 2GiB or a number of bytes. Units are powers of 1,024."""
    amount = _amount(str(text), _SIZE_UNITS, "a size, such as 512M or 2G")
    if amount < _LEAST_BARE_BYTES and not str(text)[-1].isalpha():
        raise click.BadParameter(f"{quote(text)} needs a unit, such as {text}M or {text}G.")
    return max(1, int(amount))


def size_text(size: int) -> str:
    """'512MiB' or '1.5GiB', which `--memory` accepts."""
    power = min((size.bit_length() - 1) // 10, 4)
    return f"{size / 1024**power:.4g}{('B', 'KiB', 'MiB', 'GiB', 'TiB')[power]}"

"""The counts, sizes and times that flags take."""

import click

from freecell.game.errors import quote
from freecell.quantities import amount, whole_number
from freecell.solver.budget import UNLIMITED

_MILLISECONDS = {"": 1000, "ms": 1, "s": 1000, "m": 60_000, "min": 60_000, "h": 3_600_000}
_BYTES = {"": 1, "b": 1} | {
    prefix + ending: 1024**power
    for power, prefix in enumerate("kmgt", 1)
    for ending in ("", "b", "ib")
}
_LEAST_BARE_BYTES = 2**16  # below this, someone who gave no unit cannot have meant bytes


def _require(value: float, text: object, expected: str) -> None:
    if not 0 < value <= UNLIMITED:
        raise click.BadParameter(f"{quote(text)} is not {expected}.")


def count(text: str | int) -> int:
    """20000000, 20,000,000, 2e7 or 20M."""
    value = whole_number(str(text)) or 0
    _require(value, text, "a whole number above 0, such as 500000 or 20M")
    return value


def seconds(text: str | float) -> float:
    """0.5, 500ms, 10m or 1h."""
    value = float((amount(str(text), _MILLISECONDS) or 0) / 1000)
    _require(value, text, "a time above 0, such as 0.5 (seconds) or 10m")
    return value


def size(text: str | int) -> int:
    """512M, 2GiB or a number of bytes. Units are powers of 1,024."""
    value = float(amount(str(text), _BYTES) or 0)
    _require(value, text, "a size, such as 512M or 2G")
    if value < _LEAST_BARE_BYTES and not str(text)[-1].isalpha():
        raise click.BadParameter(f"{quote(text)} needs a unit, such as {text}M or {text}G.")
    return max(1, int(value))


def size_text(size: int) -> str:
    """'512MiB' or '1.5GiB', which `--memory` accepts."""
    power = min((size.bit_length() - 1) // 10, 4)
    return f"{size / 1024**power:.4g}{('B', 'KiB', 'MiB', 'GiB', 'TiB')[power]}"

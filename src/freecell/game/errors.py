"""The errors that bad input raises, and the wording they share."""

from collections.abc import Container, Iterable

_LONGEST_QUOTE = 40


class FreeCellError(ValueError):
    """Bad input. The message names the cause and is fit to show to a person."""


class CardError(FreeCellError):
    """Something that should be a card is not one."""


class RulesError(FreeCellError):
    """No such game can be played."""


class DealError(FreeCellError):
    """There is no such deal."""


class NotationError(FreeCellError):
    """Moves cannot be read, or a notation cannot express them."""


class PositionError(FreeCellError):
    """The cards are not one whole deck, laid out as the rules allow."""


class IllegalMoveError(FreeCellError):
    """A move breaks a rule."""


def quote(value: object) -> str:
    """Someone's input as it may appear in a message: short, on one line, with no escape codes."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"
    text = repr(str(value)) if isinstance(value, str) else " ".join(repr(value).split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def is_one_of(value: object, names: Container[str]) -> bool:
    """Unlike `in` alone, this is safe for a list or a NumPy array."""
    return isinstance(value, str) and value in names


def check_switches(**switches: object) -> None:
    """An array is neither on nor off."""
    for name, value in switches.items():
        if getattr(value, "ndim", 0):
            raise FreeCellError(f"{name} must be true or false, not {quote(value)}")


def counted(number: int, noun: str) -> str:
    """'1 free cell', '2 free cells'."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *first, last = map(str, items)
    return f"{', '.join(first)} {conjunction} {last}" if first else last

"""What commands print: results on standard output, all else on standard error."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable

from freecell.cli import exits
from freecell.game import Position, describe_start, draw_text

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """`text` with the characters that a terminal would act on spelt out instead."""
    text = _CONTROL_CHARACTERS.sub(lambda match: ascii(match[0])[1:-1], text)
    return text.encode(errors="backslashreplace").decode()


def print_note(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


def print_assumptions(notes: Iterable[str]) -> None:
    """After the answer, where a terminal leaves them in view."""
    sys.stdout.flush()
    for note in notes:
        print_note(f"note: {note}")


def print_error(message: str) -> None:
    print_note(f"error: {message}")


def wrong_verdict(what: str) -> int:
    print_error(f"{what}. Unless the rows were edited, this is a fault in freecell")
    return exits.INTERNAL_ERROR


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def board_text(position: Position) -> str:
    """Suit symbols and colour on a terminal, unless NO_COLOR is set; plain when piped."""
    terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    symbols = terminal and (sys.stdout.encoding or "").lower().startswith("utf")
    return draw_text(position, symbols=symbols, colour=terminal and not os.environ.get("NO_COLOR"))


def print_position(position: Position, *, as_json: bool = False) -> None:
    if as_json:
        print_json(position.to_json())
    else:
        print(describe_start(position), board_text(position), sep="\n")

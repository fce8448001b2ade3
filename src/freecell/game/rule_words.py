"""Each rule in words, as a board's title has it. The readers take these words back."""

from typing import Any

from freecell.game.errors import counted
from freecell.game.moves import CELL_NAMES

RULE_WORDS = {
    "build": {
        "alternate": "alternate colours",
        "suit": "built by suit",
        "any": "built on any suit",
    },
    "spaces": {
        "any": "any card in a space",
        "kings": "kings in spaces",
        "none": "no filling spaces",
    },
    "supermove": {
        "doubling": "doubling run moves",
        "additive": "additive run moves",
        "single": "one card a move",
        "unlimited": "unlimited run moves",
    },
}
DEALING_WORDS = {
    "heights": {"even": "even columns", "stairs": "stairs"},
    "dealing": {
        "round": "dealt round",
        "aces-home": "aces at home",
        "eagerly-home": "dealt home where possible",
        "kings-sink": "kings sunk",
        "last-alone": "last card alone",
        "two-aces-home": "kings sunk and two aces at home",
    },
}


def in_words(rule: str, value: Any) -> str:
    match rule:
        case "cells" | "columns":
            return counted(value, rule.removesuffix("s"))
        case "take_back":
            return "taking back" if value else "no taking back"
        case "reserve":
            return f"{value} in reserve"
        case "dealt_cells":
            return f"dealt to {'+'.join(CELL_NAMES[cell] for cell in value) or 'no cell'}"
        case "heights" if isinstance(value, tuple):
            return f"heights {'+'.join(map(str, value))}"
    return (RULE_WORDS | DEALING_WORDS)[rule][value]

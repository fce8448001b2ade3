"""What the page's scripts take from Python, written out as JavaScript modules."""

import json
from collections.abc import Mapping

from freecell.analysis.daily import CANDIDATES, library_for_page
from freecell.formats.vocabulary import for_page
from freecell.game import DECK, GAMES, NUMBERINGS, SUPERMOVES, Rules
from freecell.game.cards import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS
from freecell.game.rules import CELL_COUNTS, COLUMN_COUNTS
from freecell.solver.kernel import POLISH_STATES

MICROSOFT_DEALS = range(1, 1_000_001)
SOLVER_BYTES = 120 * 2**20  # the worker's whole memory: under 128 MB, which a phone can spare
TABLES = ("green", "teal", "blue", "wine", "slate")
ZOOMS = range(60, 161, 10)

# The tests hold these to the words of `freecell.game`, refusal for refusal.
_CANNOT_BUILD = "{card} cannot go on {onto}: columns build down one rank at a time, "
_TOO_LONG = "{count} cards cannot move from {card} down: "
MESSAGES = {
    "move": "Move {cards} from {from} to {to}",
    "move_onto": "Move {cards} from {from} onto {onto} in {to}",
    "move_to_space": "Move {cards} from {from} to empty {to}",
    "automatic": "{words} (automatic)",
    "no_such_move": "{card} cannot move from {from} to {to}: this position has no such move",
    "no_take_back": "{card} cannot leave the foundation: "
    "these rules do not allow taking cards back",
    "covered": "{card} cannot move: it is covered by {cards}",
    "not_a_run": "{cards} cannot move as a run: {upper} does not fit on {lower}",
    "buried": "{card} is buried: {upper} does not fit on {lower}",
    "one_at_a_time": "{card} cannot move to {to} in a run: it takes one card at a time",
    "not_next": "{card} cannot go home: the {suit} foundation needs {needed} next",
    "cell_taken": "{card} cannot move to {to}: it already holds {onto}",
    "kings_only": "{card} cannot move to {to}: only a king may fill an empty column",
    "build_alternate": _CANNOT_BUILD + "in alternating colours",
    "build_suit": _CANNOT_BUILD + "by suit",
    "limit_any": _TOO_LONG + "{cells} and {spaces} allow {limit}",
    "limit_kings": _TOO_LONG + "with {cells} the limit is {limit}",
    "limit_single": _TOO_LONG + "these rules allow one card a move",
}


def generated_files() -> dict[str, str]:
    """By path. Each module's types are in the `.d.ts` file of the same name."""
    daily = {"LIBRARY": library_for_page(), "CANDIDATES": CANDIDATES}
    return {
        "static/js/tables.js": _module(_tables()),
        "static/js/play/library.js": _module(daily),
        "static/js/formats/vocabulary.json": _compact(for_page()),
    }


def _tables() -> dict[str, object]:
    ranges = {
        "ms": MICROSOFT_DEALS,
        "deal": NUMBERINGS["microsoft"],
        "seed": NUMBERINGS["seeded"],
        "cells": CELL_COUNTS,
        "columns": COLUMN_COUNTS,
    }
    return {
        "GAMES": {name: variant._asdict() for name, variant in GAMES.items()},
        "FITS": {variant.build: _fits(Rules(name)) for name, variant in GAMES.items()},
        "SUPERMOVES": SUPERMOVES,
        "RANGES": {name: [numbers[0], numbers[-1]] for name, numbers in ranges.items()},
        "DECK": DECK,
        "RANK_NAMES": RANK_NAMES,
        "SUIT_NAMES": SUIT_NAMES,
        "SUIT_SYMBOLS": SUIT_SYMBOLS,
        "MESSAGES": MESSAGES,
        "TABLES": TABLES,
        "ZOOMS": list(ZOOMS),
        "POLISH_STATES": POLISH_STATES,
        "SOLVER_BYTES": SOLVER_BYTES,
    }


def _fits(rules: Rules) -> dict[str, str]:
    return {card: " ".join(onto for onto in DECK if rules.fits(card, onto)) for card in DECK}


def _module(values: Mapping[str, object]) -> str:
    return "".join(f"export const {name} = {_compact(value)};\n" for name, value in values.items())


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))

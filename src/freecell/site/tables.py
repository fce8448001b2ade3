"""What the page's scripts take from Python, written out as JavaScript modules."""

import json
from collections.abc import Mapping
from pathlib import Path

from freecell.analysis import words
from freecell.analysis.daily import CANDIDATES, library_for_page
from freecell.analysis.facts import shape_of, words_of
from freecell.analysis.picks import MOST_PICKS
from freecell.analysis.puzzles import LEVELS as PUZZLE_LEVELS
from freecell.analysis.ratings import LEVELS
from freecell.formats.vocabulary import for_page
from freecell.game import DECK, GAMES, NUMBERINGS, Rules
from freecell.game.cards import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS
from freecell.game.moves import MESSAGES
from freecell.game.rule_words import DEALING_WORDS, RULE_WORDS
from freecell.game.rules import (
    ACES_DEALT_HOME,
    BUILDS,
    CELL_COUNTS,
    CHOICES,
    COLUMN_COUNTS,
    SHAPED_DEALINGS,
    TITLE,
)
from freecell.game.shuffles import PREFIXES
from freecell.game.words import DEAL_NOUNS
from freecell.solver.kernel import POLISH_STATES
from freecell.solver.kernel.library import ffi, lib
from freecell.vision import files, screenshots
from freecell.vision.signatures import HEIC, MAX_BYTES

PUZZLES = Path(__file__).with_name("data") / "puzzles.jsonl"  # see docs/rebuilding.md
MICROSOFT_DEALS = range(1, 1_000_001)
SOLVER_BYTES = 120 * 2**20  # the worker's whole memory: under 128 MB, which a phone can spare
TABLES = ("green", "teal", "blue", "wine", "slate")
ZOOMS = range(60, 161, 10)

# What the page's binding takes from kernel/freecell.h.
_BOARD_FIELDS = ("home", "cell", "height", "column")
_CONSTANTS = ("NO_CARD", "CELL", "HOME", "MAX_LEGAL_MOVES")


def generated_files() -> dict[str, str]:
    """By path. Each module's types are in the `.d.ts` file of the same name."""
    daily = {"LIBRARY": library_for_page(), "CANDIDATES": CANDIDATES}
    return {
        "static/js/tables.js": _module(_tables()),
        "static/js/picture/words.js": _module(_picture_words()),
        "static/js/puzzles/library.js": _module({"PUZZLES": _puzzles()}),
        "static/js/play/library.js": _module(daily),
        "static/js/formats/shared.js": _module({"VOCABULARY": for_page()}),
        "static/js/analysis/shared.js": _module(_analysis()),
        "static/js/engine/layouts.js": _module(_coach_layouts()),
    }


def _puzzles() -> dict[str, list[object]]:
    shown = ("start", "winning_move", "wrong_moves", "rating", "reason", "plan")
    found = list(map(json.loads, PUZZLES.read_bytes().splitlines()))
    return {
        level: [{key: one[key] for key in shown} for one in found if one["level"] == level]
        for level in PUZZLE_LEVELS
    }


def _analysis() -> dict[str, object]:
    wording = {"WORDS": words.WORDS, "COUNTS": words.COUNTS, "NOUNS": words.NOUNS}
    return {**wording, "LEVELS": LEVELS, "MOST_PICKS": MOST_PICKS}


def _coach_layouts() -> dict[str, object]:
    fields = ffi.typeof("fc_question").fields
    questions = enumerate(words_of("fc_ask"))
    return {
        "ANSWERS": {ask: [code, shape_of(f"fc_{ask}")] for code, ask in questions},
        "QUESTION": {name: [field.offset, ffi.sizeof(field.type)] for name, field in fields},
        "BYTES": {name: ffi.sizeof(f"fc_{name}") for name in ("question", "scale", "move")},
    }


def _picture_words() -> dict[str, object]:
    codes = ("TAKEN_AS_HOME", "PICTURE_MEMORY", "ALTERNATIVES")
    fields = [*ffi.typeof("fc_reading").fields, *ffi.typeof("fc_sighting").fields]
    return {
        **{name: getattr(lib, f"FC_{name}") for name in codes},
        "WORDS": {**screenshots.REFUSALS, **screenshots.NOTES, **files.MESSAGES},
        "DOUBTS": screenshots.DOUBTS,
        "LIKELY_GAMES": [rules.to_json() for rules in screenshots.LIKELY_GAMES],
        "HEIC": HEIC,
        "MAX_PIXELS": files.MAX_PIXELS,
        "MAX_BYTES": MAX_BYTES,
        "BYTES": {name: ffi.sizeof(f"fc_{name}") for name in ("rules", "reading", "sighting")},
        "AT": {name: field.offset for name, field in fields},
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
        "FITS": {build: _suits_beneath(Rules(build=build)) for build in BUILDS},
        "RULE_WORDS": RULE_WORDS | DEALING_WORDS,
        "ACES_DEALT_HOME": ACES_DEALT_HOME,
        "SHAPED_DEALINGS": SHAPED_DEALINGS,
        "TITLE": TITLE,
        "NUMBERINGS": {
            name: {"noun": DEAL_NOUNS[name], "prefix": PREFIXES[name]} for name in NUMBERINGS
        },
        "CHOICES": CHOICES | {"dealing": tuple(ACES_DEALT_HOME)},
        "KERNEL": {
            "rules": [name for name, _ in ffi.typeof("fc_rules").fields],
            "at": {name: ffi.offsetof("fc_board", name) for name in _BOARD_FIELDS},
            "bytes": {name: ffi.sizeof(f"fc_{name}") for name in ("board", "move")},
            **{name: getattr(lib, f"FC_{name}") for name in _CONSTANTS},
        },
        "RANGES": {name: [numbers[0], numbers[-1]] for name, numbers in ranges.items()},
        "DECK": DECK,
        "RANK_NAMES": RANK_NAMES,
        "SUIT_NAMES": SUIT_NAMES,
        "SUIT_SYMBOLS": SUIT_SYMBOLS,
        "MESSAGES": MESSAGES,
        "TABLES": TABLES,
        "LEVEL_NAMES": list(LEVELS),
        "ZOOMS": list(ZOOMS),
        "POLISH_STATES": POLISH_STATES,
        "SOLVER_BYTES": SOLVER_BYTES,
    }


def _suits_beneath(rules: Rules) -> dict[str, str]:
    aces, twos = DECK[:4], DECK[4:8]
    return {ace.suit: "".join(two.suit for two in twos if rules.fits(ace, two)) for ace in aces}


def _module(values: Mapping[str, object]) -> str:
    return "".join(f"export const {name} = {_compact(value)};\n" for name, value in values.items())


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=list)

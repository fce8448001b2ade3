"""Reads the game in a screenshot. kernel/picture.c does the work, here and on the page."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from freecell.game import DECK, Card, Position, Rules
from freecell.game.errors import counted, listed
from freecell.game.moves import place_name
from freecell.game.position import checked_rules, with_notes
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.structs import pack_rules, unpack_board
from freecell.vision.files import ScreenshotError, open_picture

WEIGHTS = Path(__file__).with_name("weights.bin")
# By the kernel's codes. The page is given the same words.
REFUSALS = {
    lib.FC_NO_GAME: "no game was found in the picture: it should show the whole table, face on",
    lib.FC_TOO_MANY_COLUMNS: "the picture shows more than {columns} (see --columns and --game)",
    lib.FC_TOO_MANY_CELLS: "the picture shows more cards outside the columns than the foundations "
    "and {cells} hold (see --cells and --game)",
}
MESSAGES = {
    "taken_as_home": "Took the cards that are nowhere to be seen to be home: {cards}.",
}


class Doubt(NamedTuple):
    """A card that may not be where the position has it. `point` is where its rank was seen."""

    card: Card
    place: str
    point: tuple[int, int] | None

    def __str__(self) -> str:
        return (
            f"{self.card} in {place_name(self.place)}" if self.point else f"{self.card} (not found)"
        )


class Screenshot(NamedTuple):
    """The likeliest position. It is not to be trusted unless there are no `doubts`."""

    position: Position
    doubts: tuple[Doubt, ...]


def read_screenshot(
    source: str | os.PathLike[str] | bytes, rules: Rules | None = None
) -> Screenshot:
    """Reads a picture of a game in any app, from its path or its bytes."""
    rules = checked_rules(rules)
    picture = open_picture(source)
    board, sightings = (
        ffi.new("fc_board *", {"rules": pack_rules(rules)}),
        ffi.new("fc_sighting[52]"),
    )
    memory = ffi.new("char[]", lib.FC_PICTURE_MEMORY)
    pixels, weights = picture.tobytes("raw", "RGBX"), WEIGHTS.read_bytes()
    if refusal := lib.fc_read_picture(board, sightings, pixels, *picture.size, weights, memory):
        room = {"columns": counted(rules.columns, "column"), "cells": counted(rules.cells, "cell")}
        raise ScreenshotError(REFUSALS[refusal].format(**room))
    position, seen = unpack_board(board, rules), dict(zip(DECK, sightings, strict=True))
    doubts = tuple(
        Doubt(card, position.place_of(card), (at.x, at.y) if at.size else None)
        for card, at in seen.items()
        if at.doubt in (lib.FC_UNCLEAR, lib.FC_NOT_FOUND)
    )
    if hidden := [card for card, at in seen.items() if at.doubt == lib.FC_TAKEN_AS_HOME]:
        position = with_notes(position, [MESSAGES["taken_as_home"].format(cards=listed(hidden))])
    return Screenshot(position, doubts)

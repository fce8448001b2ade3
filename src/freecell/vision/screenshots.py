"""Reads the game in a screenshot. kernel/picture.c does the work, here and on the page."""

from __future__ import annotations

import os
import warnings
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from freecell.game import DECK, Card, FreeCellError, Position, Rules
from freecell.game.errors import counted, listed, quote
from freecell.game.moves import place_name
from freecell.game.position import checked_rules, with_notes
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.structs import pack_rules, unpack_board
from freecell.vision.signatures import MAX_BYTES

WEIGHTS = Path(__file__).with_name("weights.bin")
MAX_PIXELS = 40_000_000
# By the kernel's codes. The page is given the same words.
REFUSALS = {
    lib.FC_NO_GAME: "no game was found in the picture: it should show the whole table, face on",
    lib.FC_TOO_MANY_COLUMNS: "the picture shows more than {columns} (see --columns and --game)",
    lib.FC_TOO_MANY_CELLS: "the picture shows more cards outside the columns than the foundations "
    "and {cells} hold (see --cells and --game)",
}
MESSAGES = {
    "too_large": f"the picture is over {MAX_PIXELS // 10**6} megapixels or {MAX_BYTES // 10**6} MB",
    "broken": "the picture is damaged, or is not a PNG, JPEG or WebP file",
    "taken_as_home": "Took the cards that are nowhere to be seen to be home: {cards}.",
}


class ScreenshotError(FreeCellError):
    """A picture cannot be opened, or holds no game."""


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
    """Reads a PNG, JPEG or WebP picture of a game in any app, from its path or its bytes."""
    rules = checked_rules(rules)
    picture = _opened(source)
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


def _opened(source: object) -> Image.Image:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise ScreenshotError(f"cannot read {quote(str(source))}: {error.strerror}") from None
    if not isinstance(source, bytes | bytearray):
        raise ScreenshotError(f"a picture is given as a path or as bytes, not {quote(source)}")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(source), formats=["PNG", "JPEG", "WEBP"])
            if len(source) > MAX_BYTES or picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise ScreenshotError(MESSAGES["too_large"]) from None
    except (OSError, ValueError, SyntaxError):
        raise ScreenshotError(MESSAGES["broken"]) from None
    opaque = Image.new("RGB", upright.size)  # on black, as the page draws it
    opaque.paste(upright, mask=upright)
    return opaque

"""Reads the game in a picture. kernel/picture.c does the work, here and on the page."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple

from freecell.game import DECK, GAMES, Card, Position, Rules, deal
from freecell.game.errors import counted, listed
from freecell.game.moves import place_name
from freecell.game.position import checked_rules, with_notes
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.structs import pack_rules, unpack_board
from freecell.vision.files import ScreenshotError, open_picture

WEIGHTS = Path(__file__).with_name("weights.bin")
# What a table is taken for when no rules are given. Of those with one shape, the first is usual.
LIKELY_GAMES = (
    *(Rules(cells=cells) for cells in (4, 1, 2, 3, 5, 6, 7)),
    *(Rules(game) for game in GAMES if game != "freecell"),
    *(Rules(cells=cells) for cells in (0, 8)),
    *(Rules(columns=columns) for columns in (6, 7, 9, 10, 12)),
)
# By the kernel's codes. The page is given the same words.
REFUSALS = {
    lib.FC_NO_GAME: "no game was found in the picture: it should show the whole table",
    lib.FC_TOO_MANY_COLUMNS: "the picture shows more than {columns} ({see})",
    lib.FC_TOO_MANY_CELLS: "the picture shows more cards outside the columns than the foundations "
    "and {cells} hold ({see})",
    lib.FC_WHICH_GAME: "the picture does not make plain how many columns and cells the game has "
    "({see})",
}
DOUBTS = {
    lib.FC_CARD_DOUBT: "card",
    lib.FC_PLACE_DOUBT: "place",
    lib.FC_DEPTH_DOUBT: "depth",
    lib.FC_MISSING: "missing",
}
NOTES = {
    "taken_as_home": "Took the cards that are nowhere to be seen to be home: {cards}.",
    "settled": "The game is deal {deal}, which settled what the picture left open: {cards}.",
    "other_game": "Took the game to be {game}, from the look of its table.",
}


class Doubt(NamedTuple):
    """A card that may not be where the position has it.

    `point` is the middle of what shows of it. Its `kind` is "card" if it may be one of its
    `alternatives`; "place" if it may lie in another pile; "depth" if its column may have a card
    more or fewer just there; or "missing" if it was not found.
    """

    card: Card
    place: str
    point: tuple[int, int] | None
    kind: str = "card"
    alternatives: tuple[Card, ...] = ()

    def __str__(self) -> str:
        if self.kind == "missing":
            return f"{self.card} (not found)"
        why = {
            "card": f"or {self.alternatives[0]}" if self.alternatives else "unclear",
            "place": "or elsewhere",
            "depth": "a card beside it is unclear",
        }
        return f"{self.card} in {place_name(self.place)} ({why[self.kind]})"


class Screenshot(NamedTuple):
    """The likeliest position. It is not to be trusted unless there are no `doubts`."""

    position: Position
    doubts: tuple[Doubt, ...]


def read_screenshot(
    source: str | os.PathLike[str] | bytes, rules: Rules | None = None
) -> Screenshot:
    """Reads a picture of a game in any app, from its path or its bytes.

    Without `rules`, the game is FreeCell unless the table has the shape of another.
    """
    games = LIKELY_GAMES if rules is None else (checked_rules(rules),)
    picture = open_picture(source)
    board, reading = ffi.new("fc_board *"), ffi.new("fc_reading *")
    refusal = lib.fc_read_picture(
        board,
        reading,
        ffi.new("fc_rules[]", [pack_rules(game) for game in games]),
        len(games),
        picture.tobytes("raw", "RGBX"),
        *picture.size,
        WEIGHTS.read_bytes(),
        ffi.new("char[]", lib.FC_PICTURE_MEMORY),
    )
    if refusal:
        columns, cells = counted(board.rules.columns, "column"), counted(board.rules.cells, "cell")
        see = "see --game, --columns and --cells"
        raise ScreenshotError(REFUSALS[refusal].format(columns=columns, cells=cells, see=see))
    position = unpack_board(board, games[reading.game])
    doubts = tuple(
        _doubt(card, position.place_of(card), sighting)
        for card, sighting in zip(DECK, reading.sightings, strict=True)
        if sighting.doubt in DOUBTS
    )
    if reading.deal and (dealt := deal(reading.deal, position.rules)) == position:
        position = dealt
    return Screenshot(_noted(position, reading), doubts)


def _doubt(card: Card, place: str, seen: Any) -> Doubt:
    point = (seen.x + seen.width // 2, seen.y + seen.height // 2) if seen.width else None
    others = tuple(DECK[code] for code in seen.alternatives if code != lib.FC_NO_CARD)
    return Doubt(card, place, point, DOUBTS[seen.doubt], others)


def _noted(position: Position, reading: Any) -> Position:
    sightings = dict(zip(DECK, reading.sightings, strict=True))
    notes = [NOTES["other_game"].format(game=position.rules)] if reading.game else []
    if settled := [card for card, seen in sightings.items() if seen.is_settled]:
        notes.append(NOTES["settled"].format(deal=reading.deal, cards=listed(settled)))
    if unseen := [card for card, seen in sightings.items() if seen.doubt == lib.FC_TAKEN_AS_HOME]:
        notes.append(NOTES["taken_as_home"].format(cards=listed(unseen)))
    return with_notes(position, notes, unseen)

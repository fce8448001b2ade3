"""A screenshot of our own site, which took no part in training, and what it shows."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from freecell import Position

GAME = Path(__file__).with_name("game.webp")
TABLES = Path(__file__).with_name("tables")  # more of our site, each with its board as text
COLUMNS = [
    *("7D TD TH KD 4C 4S 3D 2C", "AD 7S QC JD TS", "5C QD 3H 9S 9C 2H KC QH JS", "3S AC 9D 3C 2D"),
    *("5S 6D 6S 8S 7C JC", "8C 8H 8D 7H 6H 6C 5H", "4D", "KH QS JH TC 9H"),
]
SHOWN = Position(COLUMNS, "KS 5D 4H -", {"H": 1, "S": 2})


def saved(picture, kind="PNG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def with_a_card_blotted_out():
    picture = Image.open(GAME).convert("RGB")
    picture.paste("white", (440, 212, 520, 250))
    return saved(picture)


def with_suits_hidden():
    """Those of 8H and 8D, which lie where they were dealt."""
    picture = Image.open(GAME).convert("RGB")
    for top in (202, 227):
        picture.paste(picture.getpixel((478, 212)), (488, top, 511, top + 19))
    return saved(picture)

"""Ace to king in a design chosen at random: from a font, from pen strokes, or in pixels."""

from __future__ import annotations

from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageOps

from training.vision.glyphs import Font, Glyphs, Mask

# Ways to write each sign. A stroke is a run of points, each a digit across and a digit down on a
# grid from 0 to 8. Its bends are rounded, except at a point that is given twice.
_STROKES = {
    "A": ["08 40 40 88, 26 66", "08 00 80 88, 05 85", "08 03 40 40 83 88, 05 85"],
    "2": ["02 00 80 84 04 08 08 88", "02 00 80 83 08 08 88", "02 00 80 83 06 08 08 88 88 86"],
    "3": ["01 00 80 84 34, 34 84 88 08 07", "00 80 80 33 33 83 88 08 06"],
    "4": ["68 60 60 06 06 86", "10 05 05 85, 62 68"],
    "5": ["80 00 00 03 03 83 88 08 06", "70 10 10 04 04 42 84 88 08 07"],
    "6": ["81 80 00 08 88 83 03", "60 00 08 88 83 03 05"],
    "7": ["00 80 80 38", "02 00 00 80 80 44 38"],
    "8": ["44 04 00 80 84 44, 44 04 08 88 84 44", "43 13 10 70 73 43, 43 03 08 88 83 43"],
    "9": ["07 08 88 80 00 05 85", "28 88 80 00 05 85 83"],
    "0": ["04 00 80 88 08 04"],
    "1": ["40 48", "22 40 40 48"],
    "T": ["00 80, 40 48"],
    "J": ["60 68 08 05", "60 68 08 06, 30 80"],
    "Q": [
        "04 00 70 78 08 04, 45 89",
        "04 00 70 78 08 04, 05 45 58 88",
        "04 00 80 87 07 04, 46 49 89",
    ],
    "K": ["10 18, 70 15, 34 88", "10 18, 80 24 24 88"],
}
_SERIFS = {"A": "08 88", "K": "10 18 70 88", "J": "60", "4": "68", "T": "48"}
# The ace and the courts: English, with a one, German twice, and French.
_NAMES, _NAME_ODDS = ("AJQK", "1JQK", "ABDK", "AUOK", "1VDR"), (88, 3, 4, 2, 3)
_STEP, _BORDER = 7, 16  # of the strokes' grid, in pixels


def _stroked(random: Random) -> Font:
    """From the square signs of printed cards to an unsteady hand's."""
    pen, bend = random.randint(6, 14), random.uniform(0.12, 0.5)
    shake, has_serifs = random.choice([0, 0, 0.1, 0.45]), random.random() < 0.5
    font = {}
    for sign, ways in _STROKES.items():
        mask = Image.new("L", (9 * _STEP + 2 * _BORDER,) * 2)
        draw = ImageDraw.Draw(mask)
        for stroke in random.choice(ways).split(","):
            spots = {
                name: complex(*(random.gauss(int(digit), shake) for digit in name))
                for name in stroke.split()
            }
            points = [spots[name] for name in stroke.split()]
            for share in (bend * 0.7, 0.25):
                cut = [a + (b - a) * t for a, b in pairwise(points) for t in (share, 1 - share)]
                points = [points[0], *cut, points[-1]]
            line = [(p.real * _STEP * 0.8 + _BORDER, p.imag * _STEP + _BORDER) for p in points]
            draw.line(line, 255, pen)
            for x, y in line[1:-1]:
                draw.ellipse((x - pen / 2 + 1, y - pen / 2 + 1, x + pen / 2, y + pen / 2), 255)
        for spot in _SERIFS.get(sign, "").split() if has_serifs else ():
            x, y = int(spot[0]) * _STEP * 0.8 + _BORDER, int(spot[1]) * _STEP + _BORDER
            draw.line((x - pen - 2, y, x + pen + 2, y), 255, pen * 3 // 4)
        font[sign] = mask.crop(mask.getbbox())
    return font


def bolder(mask: Mask, across: int, down: int) -> Mask:
    mask = ImageOps.expand(mask, (0, 0, across, down))
    for step in [(1, 0)] * across + [(0, 1)] * down:
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, *step))
    return mask


def in_pixels(mask: Mask, rows: int) -> Mask:
    size = max(3, round(rows * mask.width / mask.height)), rows
    coarse = ImageOps.autocontrast(mask.resize(size, Image.Resampling.BOX))
    return coarse.point(lambda level: 255 * (level > 105)).resize(
        mask.size, Image.Resampling.NEAREST
    )


def rank_masks(random: Random, glyphs: Glyphs) -> list[tuple[Mask, float]]:
    """Each with its height, where a capital's is 1."""
    font = glyphs.letters(random)
    if random.random() < 0.22:
        font = font | _stroked(random)
    ace, *courts = list(random.choices(_NAMES, _NAME_ODDS)[0])
    names = [ace, *"23456789T", *courts]
    across = random.choice([0, 0, 0, 2, 4, 6])
    down = random.choice([across, across // 2])
    signs = {name: bolder(font[name], across, down) for name in [*names, "0", "1"]}
    if random.random() < 0.07:
        rows = random.randint(7, 11)
        signs = {name: in_pixels(mask, rows) for name, mask in signs.items()}
    capital = signs[names[-1]].height
    if random.random() < 0.95:
        signs["T"] = _ten(random, signs["1"], signs["0"], capital)
    return [(signs[n], signs[n].height / capital if n in "JQ" else 1) for n in names]


def _ten(random: Random, one: Mask, zero: Mask, high: int) -> Mask:
    if random.random() < 0.3:
        one = Image.new("L", (round(high * random.uniform(0.12, 0.2)), high), 255)
    gap = round(high * random.uniform(0.02, 0.2))
    ten = Image.new("L", (one.width + gap + zero.width, high))
    ten.paste(one.resize((one.width, high)), (0, 0))
    ten.paste(zero.resize((zero.width, high)), (one.width + gap, 0))
    return ten.resize((round(ten.width * random.uniform(0.55, 1)), high))

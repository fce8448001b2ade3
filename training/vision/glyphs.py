"""Ranks and suits as ink, from open fonts and from shapes of our own."""

from __future__ import annotations

import subprocess
from functools import cache
from math import cos, pi, sin
from random import Random

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont

# Debian's packages, each after "fonts-". Only pictures of their letters are used.
FONT_PACKAGES = """dejavu-core dejavu-extra liberation freefont-ttf urw-base35 open-sans lato go
    hack roboto-unhinted roboto-slab crosextra-carlito crosextra-caladea cantarell comfortaa
    ebgaramond linuxlibertine oxygen quicksand inter league-spartan vollkorn cabin
    comic-neue b612 sil-charis oldstandard adf-accanthis adf-gillius karla paratype lemonada
    play jura tuffy dosis yanone-kaffeesatz symbola noto-mono averia-serif-gwf manrope"""
SUITS = "♣♦♥♠"
SIZE = 96
_UNUSABLE = ("D050000L", "StandardSymbols", "Initials", "_I.", "_K.", "Math", "Hairline", "Thin")

Mask = Image.Image


@cache
def families(letters: str) -> list[list[str]]:
    """For each package, its font files that have these letters."""
    found = []
    for package in FONT_PACKAGES.split():
        listing = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True)
        paths = [path for path in sorted(listing.splitlines()) if path.endswith((".ttf", ".otf"))]
        paths = [path for path in paths if not any(word in path for word in _UNUSABLE)]
        has_all = set(map(ord, letters)).issubset
        found.append([p for p in paths if has_all(TTFont(p, lazy=True).getBestCmap() or ())])
    return [paths for paths in found if paths]


def any_font(random: Random) -> str:
    """Mostly upright, as cards are."""
    while True:
        path = random.choice(random.choice(families("AJQKT0123456789")))
        if not any(word in path for word in ("Ital", "Obli", "I.otf")) or random.random() < 0.1:
            return path


@cache
def ink(text: str, path: str, weight: int = 0) -> Mask:
    mask = Image.new("L", (SIZE * (len(text) + 1), 2 * SIZE))
    font = ImageFont.truetype(path, SIZE)
    ImageDraw.Draw(mask).text((SIZE // 4, SIZE // 4), text, 255, font, stroke_width=weight)
    return mask.crop(mask.getbbox())


def suit_masks(random: Random) -> list[Mask]:
    """Clubs, diamonds, hearts and spades of one design."""
    if random.random() < 0.45:
        path = random.choice(random.choice(families(SUITS)))
        return [ink(symbol, path) for symbol in SUITS]
    lobe, plump, hollow = (
        random.uniform(0.2, 0.27),
        random.uniform(0.7, 1.5),
        random.uniform(0.9, 1.5),
    )
    foot, body = random.uniform(0.08, 0.24), random.uniform(0.72, 0.86)
    turn = [i * pi / 24 for i in range(48)]
    heart = [
        (
            0.5 + 0.5 * _power(sin(t), 3 / plump**1.3 if t > pi / 2 and t < 3 * pi / 2 else 2),
            (11.9 - 13 * cos(t) + 5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t)) / 28.9,
        )
        for t in turn
    ]
    stem = [(0.5, 0.4), (0.46, 0.85), (0.5 - foot, 1), (0.5 + foot, 1), (0.54, 0.85)]
    low = random.uniform(0.52, 0.62)
    centres = [(0.5, lobe), (lobe, low), (1 - lobe, low)]
    lobes = [[(x + lobe * cos(t), y + lobe * sin(t)) for t in turn] for x, y in centres]
    diamond = [
        (0.5 + 0.5 * _power(cos(t), 2 * hollow), 0.5 + 0.5 * _power(sin(t), 2 * hollow))
        for t in turn
    ]
    middle = [[(0.5, 0.25), (0.3, low), (0.7, low)]] * (random.random() < 0.7)
    shapes = [
        [*lobes, *middle, stem],
        [diamond],
        [heart],
        [[(x, body * (1 - y)) for x, y in heart], stem],
    ]
    masks = []
    for polygons, narrowest in zip(shapes, (0.9, 0.68, 0.8, 0.75), strict=True):
        mask = Image.new("L", (round(SIZE * random.uniform(narrowest, narrowest + 0.25)), SIZE))
        for polygon in polygons:
            ImageDraw.Draw(mask).polygon([(x * mask.width, y * SIZE) for x, y in polygon], 255)
        masks.append(mask.filter(ImageFilter.BoxBlur(1)))
    return masks


def _power(value: float, exponent: float) -> float:
    return float(abs(value) ** exponent * (1 if value > 0 else -1))


def rank_masks(random: Random) -> list[tuple[Mask, float]]:
    """Ace to king in one design, each with its height where a capital's is 1."""
    path, weight = any_font(random), random.choice([0, 0, 0, 1, 2, 3, 4])
    names = ["1" if random.random() < 0.04 else "A", *"23456789TJQK"]
    masks = [ink(name, path, weight) for name in names]
    capital = masks[-1].height
    if random.random() < 0.95:
        one, zero = ink("1", path, weight), ink("0", path, weight)
        if random.random() < 0.3:
            one = Image.new("L", (round(capital * random.uniform(0.12, 0.2)), capital), 255)
        gap = round(capital * random.uniform(0.02, 0.2))
        ten = Image.new("L", (one.width + gap + zero.width, capital))
        ten.paste(one.resize((one.width, capital)), (0, 0))
        ten.paste(zero.resize((zero.width, capital)), (one.width + gap, 0))
        masks[9] = ten.resize((round(ten.width * random.uniform(0.55, 1)), capital))
    return [(m, m.height / capital if n in "JQ" else 1) for m, n in zip(masks, names, strict=True)]

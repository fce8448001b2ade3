"""Clubs, diamonds, hearts and spades in a design chosen at random."""

from __future__ import annotations

from math import cos, pi, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from training.vision.glyphs import SIZE, Glyphs, Mask
from training.vision.ranks import in_pixels

Outline = list[tuple[float, float]]  # within a square of side 1


def suit_masks(random: Random, glyphs: Glyphs) -> list[Mask]:
    masks = glyphs.suits(random) if random.random() < 0.3 else _drawn(random)
    chance = random.random()
    if chance < 0.06:
        rows = random.randint(7, 13)
        return [in_pixels(mask, rows) for mask in masks]
    if chance < 0.08:  # signs of some other tradition, of which nothing can be known
        return [_filled([_blob(random), _blob(random)], 0.9) for _ in masks]
    return masks


def hollow(mask: Mask, line: int) -> Mask:
    inside = ImageOps.expand(mask, line).filter(ImageFilter.BoxBlur(line))
    inside = ImageOps.crop(inside, line).point(lambda level: 255 * (level > 240))
    return ImageChops.subtract(mask, inside)


def _drawn(random: Random) -> list[Mask]:
    between = random.uniform
    foot, body = between(0.06, 0.24), between(0.72, 0.88)
    stem = [(0.5, 0.4), (0.46, 0.85), (0.5 - foot, 1), (0.5 + foot, 1), (0.54, 0.85)]
    lobe, low = between(0.2, 0.27), between(0.5, 0.62)
    club = [_circle(x, y, lobe) for x, y in [(0.5, lobe), (lobe, low), (1 - lobe, low)]]
    waist = random.choice([0.05, 0.1, 0.2])
    club += [[(0.5, 0.25), (0.5 - waist, low), (0.5 + waist, low)], _circle(0.5, low, 0.09), stem]
    bulge = between(-0.07, 0.02)
    side = _curve((0.5, 0), (0.67 + bulge, 0.17 - bulge), (0.83 + bulge, 0.33 - bulge), (1, 0.5))
    diamond = _mirrored(side + [(x, 1 - y) for x, y in reversed(side)])
    spade = [(x, body * (1 - y)) for x, y in _heart(random)]
    shapes = [club, [diamond], [_heart(random)], [spade, stem]]
    breadth = between(0, 0.2)
    return [
        _filled(shape, narrowest + breadth + between(0, 0.08))
        for shape, narrowest in zip(shapes, (0.86, 0.66, 0.8, 0.72), strict=True)
    ]


def _heart(random: Random) -> Outline:
    between = random.uniform
    cleft, widest = between(0.12, 0.3), between(0.24, 0.36)
    lobe = _curve((0.5, cleft), (between(0.53, 0.62), -0.09), (1, -0.08), (1, widest))
    pull = between(0.54, 0.72), between(0.68, 0.86)
    return _mirrored(lobe + _curve((1, widest), (1, widest + between(0.18, 0.28)), pull, (0.5, 1)))


def _curve(*controls: tuple[float, float]) -> Outline:
    """A cubic Bézier curve."""
    a, b, c, d = (complex(*point) for point in controls)
    shares = [(step / 12, 1 - step / 12) for step in range(13)]
    points = [a * s**3 + 3 * b * s * s * t + 3 * c * s * t * t + d * t**3 for t, s in shares]
    return [(point.real, point.imag) for point in points]


def _mirrored(half: Outline) -> Outline:
    return half + [(1 - x, y) for x, y in reversed(half)]


def _circle(x: float, y: float, radius: float) -> Outline:
    return [(x + radius * cos(i * pi / 16), y + radius * sin(i * pi / 16)) for i in range(32)]


def _blob(random: Random) -> Outline:
    return _mirrored([(random.uniform(0.55, 1), level / 5) for level in range(6)])


def _filled(outlines: list[Outline], breadth: float) -> Mask:
    mask = Image.new("L", (round(2 * SIZE * breadth), 2 * SIZE))
    for outline in outlines:
        ImageDraw.Draw(mask).polygon([(x * mask.width, y * mask.height) for x, y in outline], 255)
    return mask.crop(mask.getbbox()).reduce(2)

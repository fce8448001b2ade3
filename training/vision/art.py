"""Colours, textures and the pictures on cards, all chosen at random."""

from __future__ import annotations

from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageOps

Colour = tuple[int, ...]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
_PRINTERS_INKS: list[Colour] = [(220, 15, 25), (250, 215, 30), (30, 60, 170), BLACK, WHITE, WHITE]
_ARTWORKS = 1500


def any_colour(random: Random, low: int = 0, high: int = 255) -> Colour:
    return tuple(random.randint(low, high) for _ in range(3))


def any_grey(random: Random, low: int = 0, high: int = 255) -> Colour:
    return (random.randint(low, high),) * 3


def faded(mask: Image.Image, share: float) -> Image.Image:
    return ImageChops.multiply(mask, Image.new("L", mask.size, round(255 * share)))


def at_full_strength(mask: Image.Image) -> Image.Image:
    """Thin strokes fade when a mask is shrunk, where a font's hints would keep them dark."""
    levels = np.asarray(mask, np.uint16)
    return Image.fromarray((levels * 255 // max(1, levels.max())).astype(np.uint8))


def grain(random: Random, size: tuple[int, int], strength: int) -> Image.Image:
    """A mask of felt, wood or stains."""
    across = random.choice([1, 2, 4, 9, 30, 120])
    down = random.choice([across, across, 2, 40])
    shape = (size[1] // down + 2, size[0] // across + 2)
    noise = np.random.default_rng(random.getrandbits(32)).integers(0, strength, shape, np.uint8)
    return Image.fromarray(noise).resize(size, Image.Resampling.BILINEAR)


def dither(size: tuple[int, int], period: int = 2) -> Image.Image:
    """A mask of dots, which is how a screen with two colours shows a third."""
    down, across = np.ogrid[: size[1], : size[0]]
    dots = ((across + down * (period // 2)) % period == 0).astype(np.uint8)
    return Image.fromarray(dots * 255)


def hatching(random: Random, size: tuple[int, int]) -> Image.Image:
    """A mask of stripes or checks."""
    down, across = np.ogrid[: size[1], : size[0]]
    broad = random.randint(1, 4)
    rows, columns = random.choice([(1, 0), (0, 1), (1, 1), (1, 1)])
    return Image.fromarray((down // broad * rows + across // broad * columns) % 2 == 0).convert("L")


def artwork(random: Random, size: tuple[int, int]) -> Image.Image:
    picture = _artwork(random.randrange(_ARTWORKS))
    return picture.resize((max(1, size[0]), max(1, size[1])), Image.Resampling.BILINEAR)


@cache
def _artwork(seed: int) -> Image.Image:
    """A jumble as busy as a court card, often with a head and a crown."""
    random = Random(seed)
    picture = Image.new("RGBA", (96, 144))
    draw = ImageDraw.Draw(picture)
    palette = _PRINTERS_INKS if seed % 2 else [any_colour(random) for _ in range(5)]
    if seed % 12 == 0:
        picture.paste(palette[3], mask=hatching(random, picture.size))
        return picture
    has_head = random.random() < 0.65
    line = random.choice([BLACK, BLACK, palette[2]])
    for left in range(random.choice([8, 30, 120]), 0, -1):
        x, y = random.gauss(48, 22), random.gauss(72, 24 if has_head else 42)
        size = random.uniform(4, 12 + left % 30)
        fill, edge = random.choice(palette), random.choice([None, line])
        corners = [(random.gauss(x, size / 2), random.gauss(y, size / 2)) for _ in range(4)]
        if left % 3 == 0:
            draw.ellipse((x - size / 2, y - size / 2, x + size / 2, y + size / 2), fill, edge)
        elif left % 3 == 1:
            draw.polygon(corners, fill, edge)
        else:
            draw.line(corners, fill, random.randint(1, 3))
    if has_head:
        _draw_head(random, draw, palette, line)
    if random.random() < 0.15:
        picture.alpha_composite(ImageOps.mirror(picture))
    if random.random() < 0.5:
        picture.alpha_composite(picture.rotate(180))
    return picture


def _draw_head(
    random: Random, draw: ImageDraw.ImageDraw, palette: list[Colour], line: Colour
) -> None:
    x, half, brow = random.gauss(50, 7), random.uniform(13, 30), random.uniform(10, 24)
    skin = random.choice([WHITE, (250, 210, 170)])
    draw.ellipse(
        (x - half * 0.9, brow - 6, x + half * 0.9, brow + 38), random.choice(palette), line
    )
    draw.ellipse((x - half * 0.6, brow - 6, x + half * 0.5, brow + 30), skin, line)
    points, dip = random.choice([2, 5, 7, 9]), random.choice([0, brow / 2])
    crown = [(x - half + 2 * half * i / (points - 1), dip * (i % 2)) for i in range(points)]
    crown += [(x + half * 0.7, brow), (x - half * 0.7, brow)]
    draw.polygon(crown, random.choice(palette[:2]), line, random.randint(1, 2))
    for _ in range(random.choice([0, 6, 20])):
        u, v, size = random.gauss(x, half / 2), random.uniform(0, brow + 14), random.uniform(1, 4)
        draw.ellipse((u - size, v - size, u + size, v + size), random.choice(palette), line)
    if random.random() < 0.5:  # a sword, an axe or a flower
        u, top = random.choice([8, 14, 82, 88]), random.uniform(0, 14)
        blade = [(random.gauss(u, 5), top + random.uniform(0, 22)) for _ in range(5)]
        draw.line((u, top, u, 70), line, random.randint(1, 4))
        draw.polygon(blade, random.choice(palette), line)

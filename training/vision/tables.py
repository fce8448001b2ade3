"""Part of a table as some app might show it, and where its ranks are."""

from __future__ import annotations

from io import BytesIO
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from training.vision.decks import Deck, Point, any_colour, artwork
from training.vision.glyphs import any_font

_WORDS = """Score Time Moves Game Undo Hint New Menu Deal FreeCell Options Help 0:00 12:45 #24617 10
    7 3 52 100% A K Q J Quit AD 4G 9:41 FC Level 2 8 5 6"""


class Corner(NamedTuple):
    x: float
    y: float
    rank: int
    suit: int


class Table(NamedTuple):
    picture: Image.Image
    unit: float  # the height of a rank, in pixels
    corners: list[Corner]
    decoys: list[Point]


def draw_table(seed: int) -> Table:
    random = Random(seed)
    between, unit = random.uniform, random.uniform(11, 24)
    deck = Deck(random, unit)
    wide, high = deck.width * unit, deck.height * unit
    pitch, columns = wide * random.choice([between(1, 1.12), between(1, 1.5)]), 3
    step = deck.index_depth * random.choice([between(0.72, 1), between(0.95, 1.3), between(1, 1.9)])
    step = min(max(step, 1.05) * unit, high * 0.6)
    x0, y0, gap = between(1, 2) * unit, between(1, 3) * unit, between(0.2, 2.5) * unit
    size = round(2 * x0 + columns * pitch + unit), round(y0 + 2 * high + gap + 4 * step + unit)
    picture = _background(random, size)
    decoys = _scatter_words(random, picture, unit)
    shadow, glow = random.choice([0, 0, 50, 110]), any_colour(random)
    corners = []
    for column in range(columns):
        piles = [
            (y0, random.choice([0, 1, 1])),
            (y0 + high + gap, random.choice([0, 2, 4, 5, 5, 5])),
        ]
        for top, count in piles:
            x, squeeze = round(x0 + column * pitch), between(0.92, 1)
            picture.paste(place := deck.empty_place(), (x, round(top)), place)
            decoys += [(x + wide / 2, top + high / 2)] * (count == 0)
            for depth in range(count):
                y, rank, suit = (
                    round(top + depth * step * squeeze),
                    random.randrange(13),
                    random.randrange(4),
                )
                card, centre, marks = deck.face(rank, suit)
                outline = card.getchannel("A")
                if shadow:
                    shade = outline.point(lambda level: level * shadow // 255)
                    picture.paste((0, 0, 0), (x - 1, y - 2), shade)
                _wear(random, card, glow)
                faded = count == 1 and random.random() < 0.15
                picture.paste(card, (x, y), outline.point(lambda v: v * 0.6) if faded else outline)
                corners.append(Corner(x + centre[0], y + centre[1], rank, suit))
                decoys += [(x + u, y + v) for u, v in marks if v < step or depth == count - 1]
    scale = min(1.0, random.choice([1, between(7, 13) / unit, between(9, 22) / unit]))
    return Table(
        _photographed(random, picture, scale),
        unit * scale,
        [corner._replace(x=corner.x * scale, y=corner.y * scale) for corner in corners],
        [(x * scale, y * scale) for x, y in decoys],
    )


def _background(random: Random, size: tuple[int, int]) -> Image.Image:
    felt = (random.randint(0, 70), random.randint(70, 170), random.randint(0, 110))
    colour = random.choice(
        [felt, felt, any_colour(random), any_colour(random, 0, 60), any_colour(random, 200)]
    )
    picture = Image.new("RGB", size, colour)
    if random.random() < 0.3:
        art = artwork(random.randrange(400)).resize(size, Image.Resampling.BILINEAR)
        picture.paste(art, mask=art.getchannel("A").point(lambda level: level // 2))
    return picture


def _scatter_words(random: Random, picture: Image.Image, unit: float) -> list[Point]:
    """Clocks, scores and buttons."""
    draw, spots = ImageDraw.Draw(picture), []
    font = ImageFont.truetype(any_font(random), round(unit * random.uniform(0.9, 1.8)))
    for _ in range(7):
        x = random.uniform(0, picture.width)
        y = random.choice([unit * 0.7, picture.height - unit, random.uniform(0, picture.height)])
        text = " ".join(random.sample(_WORDS.split(), random.randint(1, 3)))
        colour = random.choice([(255, 255, 255), (0, 0, 0), any_colour(random)])
        if random.random() < 0.4:
            left, top, right, bottom = draw.textbbox((x, y), text, font, "lm")
            fill = tuple(255 - part for part in colour)
            draw.rounded_rectangle((left - 6, top - 5, right + 6, bottom + 5), 4, fill)
        draw.text((x, y), text, colour, font, "lm")
        spots.append((x + unit * 0.4, y))
    return spots


def _wear(random: Random, card: Image.Image, glow: tuple[int, ...]) -> None:
    """Apps dim the cards that cannot move, and ring those that can."""
    chance = random.random()
    if chance < 0.08:
        tint = random.choice([(0, 0, 0), glow])
        card.alpha_composite(Image.new("RGBA", card.size, (*tint, random.randint(25, 100))))
    elif chance < 0.14:
        box = (0, 0, card.width - 1, card.height - 1)
        ImageDraw.Draw(card).rounded_rectangle(box, 4, None, glow, max(1, card.width // 30))


def _photographed(random: Random, picture: Image.Image, scale: float) -> Image.Image:
    if random.random() < 0.3:
        grain = random.choice([1, 3, 9, 30])
        shape = (picture.height // grain + 1, picture.width // grain + 1)
        noise = np.random.default_rng(random.getrandbits(32)).integers(0, 60, shape, np.uint8)
        stain = Image.fromarray(noise).resize(picture.size, Image.Resampling.BILINEAR)
        picture.paste(any_colour(random, 60, 200), mask=stain)
    if random.random() < 0.12:
        picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1)))
    size = round(picture.width * scale), round(picture.height * scale)
    box = (0, 0, min(picture.width, size[0] / scale), min(picture.height, size[1] / scale))
    methods = Image.Resampling.BILINEAR, Image.Resampling.LANCZOS, Image.Resampling.BOX
    picture = picture.resize(size, random.choice(methods), box)
    if random.random() < 0.35:
        picture.save(saved := BytesIO(), "JPEG", quality=random.randint(35, 92))
        picture = Image.open(saved).convert("RGB")
    return picture

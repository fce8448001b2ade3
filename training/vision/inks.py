"""The colours of a deck's paper and signs, and the way that the signs are printed."""

from __future__ import annotations

from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from training.vision.art import BLACK, WHITE, Colour, any_colour, any_grey, dither, faded
from training.vision.glyphs import Mask

RED_SUITS = (1, 2)


class Inks:
    """`papers` and `colours` are by suit."""

    def __init__(self, random: Random) -> None:
        shade = random.randint(200, 255)
        parchment = (shade, shade - random.randint(0, 35), shade - random.randint(20, 90))
        paper = random.choice([*[WHITE] * 4, (shade,) * 3, any_colour(random, 215), parchment])
        black = any_colour(random, 0, random.choice([0, 30, 75]))
        red = random.choice([(255, 0, 0), *[(random.randint(135, 255), *black[1:])] * 2])
        red = random.choice([red, red, (red[0], *any_colour(random, 0, 85)[1:])])
        self.papers: list[Colour] = [paper] * 4
        self.colours: list[Colour] = [black, red, red, black]
        self.is_two_tone = False
        scheme = random.choices(
            ["usual", "dark", "reversed", "four", "any", "grey", "two-tone", "tinted"],
            [74, 4, 3, 6, 2, 4, 4, 3],
        )[0]
        if scheme == "dark":
            light, pink = any_colour(random, 170), (255, *any_colour(random, 40, 130)[1:])
            self.papers, self.colours = [any_colour(random, 0, 70)] * 4, [light, pink, pink, light]
        elif scheme == "reversed":
            self.papers, self.colours = self.colours, [paper] * 4
        elif scheme == "four":
            green = (random.randint(0, 50), random.randint(100, 170), random.randint(0, 70))
            blue = (random.randint(0, 50), random.randint(0, 120), random.randint(160, 255))
            orange = (random.randint(210, 255), random.randint(100, 170), 0)
            pairs = [(green, blue), (green, blue), (blue, orange), (green, orange)]
            self.colours[:2] = random.choice(pairs)
        elif scheme == "any":
            self.colours = [any_colour(random, 0, 170) for _ in range(4)]
        elif scheme == "grey":
            grey = any_grey(random, 60, 150)
            self.papers, self.colours = [any_grey(random, 210)] * 4, [BLACK, grey, grey, BLACK]
        elif scheme == "two-tone":
            self.papers, self.colours, self.is_two_tone = [WHITE] * 4, [BLACK] * 4, True
        elif scheme == "tinted":
            rose, slate = (255, shade - 15, shade - 15), (shade - 15, shade - 10, shade)
            self.papers = [slate, rose, rose, slate]
        self.is_crisp = self.is_two_tone or random.random() < 0.17  # no smoothing of edges
        self.has_hollow_reds = random.random() < (0.4 if self.is_two_tone else 0.015)
        self._sheen = random.choice([0, 0, 0, 0.25, 0.5]) * (not self.is_two_tone)
        self._sheen_turn = random.choice([0, 90, 180, 180])
        self._rim = random.choice([BLACK, WHITE, (200, 160, 40), *[None] * 22])
        self._dithers_reds = self.is_two_tone and not self.has_hollow_reds and random.random() < 0.8
        # Some decks print every rank in one colour.
        self._rank_colour = self.colours[0] if random.random() < 0.04 else None
        if scheme == "reversed":
            self._rank_colour = None

    def printed(self, mask: Mask, suit: int, is_rank: bool) -> Image.Image:
        if self.is_crisp:
            mask = Image.fromarray(np.asarray(mask) >= 96).convert("L")
        if self._dithers_reds and suit in RED_SUITS and not is_rank:
            mask = ImageChops.multiply(mask, dither(mask.size))
        colour = (is_rank and self._rank_colour) or self.colours[suit]
        sign = Image.new("RGB", mask.size, colour)
        if self._sheen:
            slope = Image.linear_gradient("L").reduce(16).rotate(self._sheen_turn)
            sign.paste(self.papers[suit], mask=faded(slope.resize(mask.size), self._sheen))
        if self._rim and min(mask.size) > 14 and not is_rank:
            sign.paste(self._rim, mask=mask.filter(ImageFilter.FIND_EDGES))
        sign.putalpha(mask)
        return sign

"""The empty places of a table, in a design chosen at random."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw, ImageFont

from training.vision.art import BLACK, WHITE, any_colour, artwork, faded
from training.vision.decks import Deck

_SHAPES = {
    "outline": 30,
    "filled": 22,
    "both": 30,
    "bevel": 14,
    "dashed": 5,
    "corners": 2,
    "art": 3,
    "card": 6,
}
# A foundation is marked with a suit or an ace. The other marks could be any place's.
_HOME_MARKS = {"suit": 50, "ace": 25, "ghost": 8, "none": 30}
_OTHER_MARKS = {"none": 70, "word": 14, "cross": 4, "ring": 4, "art": 5, "king": 3}


class Slots:
    """Places of one kind: foundations, or else cells or columns."""

    def __init__(self, random: Random, deck: Deck, felt: tuple[int, ...], are_homes: bool) -> None:
        self._random, self._deck = random, deck
        marks = _HOME_MARKS if are_homes else _OTHER_MARKS
        self._mark = random.choices(list(marks), list(marks.values()))[0]
        self.are_marked = are_homes and self._mark != "none"
        lightness = sum(felt) / 3
        tones = [WHITE] * 3 * (lightness < 205) + [BLACK] * 2 * (lightness > 45)
        self._tone = random.choice([*tones, *tones, any_colour(random)])
        contrast = max(abs(a - b) for a, b in zip(self._tone, felt, strict=True))
        faintest = min(1, 11 / max(contrast, 1))
        self._strength = faintest ** random.choice([random.random(), random.random() ** 2])
        self._mark_strength = random.uniform(0.12, 0.9)
        self._mark_size, self._is_coloured = random.uniform(0.25, 0.65), random.random() < 0.3
        scale = random.choice([1, 1, 1, random.uniform(0.8, 1.1)])
        self.size = round(deck.size[0] * scale), round(deck.size[1] * scale)
        self._blank = self._outline()

    def _outline(self) -> Image.Image:
        random, (wide, high) = self._random, self.size
        shape = random.choices(list(_SHAPES), list(_SHAPES.values()))[0]
        if shape == "card":  # a blank one, with its mark in full colour
            self._mark_strength, self._is_coloured = random.choice([1, self._mark_strength]), True
            return self._deck.blanks[0].resize(self.size)
        line = random.choice([1, 1, 2, 2, 1 + wide // 24])
        edge = (*self._tone, round(255 * min(1, self._strength * 1.7)))
        fill = (*self._tone, round(255 * self._strength * (0.6 if shape == "filled" else 0.3)) + 6)
        if shape == "both":
            fill = random.choice([fill, fill, (0, 0, 0, random.randint(10, 90)), (*WHITE, 255)])
        place, box = Image.new("RGBA", self.size), (0, 0, wide - 1, high - 1)
        draw = ImageDraw.Draw(place)
        if shape == "art":
            draw.rounded_rectangle(
                box, self._deck.rounding, (*any_colour(random, 0, 180), 150), edge
            )
            art = artwork(random, self.size)
            place.paste(edge, mask=faded(art.convert("L"), 0.5))
        elif shape == "bevel":
            dark, light = (*BLACK, random.randint(60, 255)), (*any_colour(random, 130), edge[3])
            draw.line((0, high, 0, 0, wide, 0), dark, 2 * line - 1)
            draw.line((0, high - 1, wide - 1, high - 1, wide - 1, 0), light, 2 * line - 1)
        else:
            inside = fill if shape in ("filled", "both") else None
            draw.rounded_rectangle(
                box, self._deck.rounding, inside, None if shape == "filled" else edge, line
            )
        if shape == "dashed":
            dash = random.randint(3, 8)
            for at in range(-high, wide, 2 * dash + 2):
                draw.line((at, 0, at + high, high), (0, 0, 0, 0), dash * 2 // 3)
        if shape == "corners":
            draw.rectangle((wide * 0.3, 0, wide * 0.7, high), (0, 0, 0, 0))
            draw.rectangle((0, wide * 0.3, wide, high - wide * 0.3), (0, 0, 0, 0))
        return place

    def empty(self) -> Image.Image:
        random, deck, (wide, high) = self._random, self._deck, self.size
        place, suit = self._blank.copy(), random.randrange(4)
        if self._mark == "ghost":
            ace = deck.face(0, suit).resize(self.size)
            ace.putalpha(faded(ace.getchannel("A"), 0.1 + self._mark_strength / 5))
            place.alpha_composite(ace)
            return place
        mask, side = Image.new("L", self.size), round(self._mark_size * wide)
        draw, corner = ImageDraw.Draw(mask), ((wide - side) // 2, (high - side) // 2)
        signs = {"suit": deck.suits[suit], "ace": deck.ranks[0][0], "king": deck.ranks[12][0]}
        if self._mark in signs:
            mask.paste(signs[self._mark].resize((side, side)), corner)
        elif self._mark == "word":
            word = random.choice(["FREE", "Free\ncell", "FC", "CELL", "+", *"abcdefgh12345678"])
            font = ImageFont.load_default(max(7, side / max(1, len(word[:4]) * 0.6)))
            draw.text((wide / 2, high / 2), word, 255, font, "mm")
        elif self._mark == "cross":
            draw.line((4, 4, wide - 5, high - 5, wide - 5, 4, 4, high - 5, 4, 4), 255, 2)
        elif self._mark == "ring":
            draw.ellipse((*corner, corner[0] + side, corner[1] + side), None, 255, 1 + wide // 20)
        elif self._mark == "art":
            mask.paste(artwork(random, (side, side)).getchannel("A"), corner)
        colour = deck.inks.colours[suit] if self._is_coloured else self._tone
        mark = Image.new("RGBA", self.size, colour)
        mark.putalpha(faded(mask, self._mark_strength))
        place.alpha_composite(mark)
        return place

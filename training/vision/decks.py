"""A deck of cards in a design chosen at random. Lengths are in heights of a card's rank."""

from __future__ import annotations

from functools import cache
from random import Random

from PIL import Image, ImageDraw

from training.vision.glyphs import Mask, rank_masks, suit_masks

Colour = tuple[int, ...]
Point = tuple[float, float]

# For each rank from two to ten, how far down its pips lie: those in pairs, and those between.
_PIPS = [
    *(((), (0, 1)), ((), (0, 0.5, 1)), ((0, 1), ()), ((0, 1), (0.5,)), ((0, 0.5, 1), ())),
    *(((0, 0.5, 1), (0.25,)), ((0, 0.5, 1), (0.25, 0.75)), ((0, 0.33, 0.67, 1), (0.5,))),
    ((0, 0.33, 0.67, 1), (0.17, 0.83)),
]


def any_colour(random: Random, low: int = 0, high: int = 255) -> Colour:
    return tuple(random.randint(low, high) for _ in range(3))


@cache
def artwork(seed: int) -> Image.Image:
    """A jumble as busy as a court card."""
    random = Random(seed)
    picture = Image.new("RGBA", (120, 160))
    draw = ImageDraw.Draw(picture)
    inks = [(200, 20, 30), (240, 200, 40), (30, 60, 160), (10, 10, 10), (255, 255, 255)]
    palette = inks if seed % 2 else [any_colour(random) for _ in range(5)]
    for left in range(random.choice([8, 30, 150]), 0, -1):
        x, y, size = random.gauss(60, 25), random.gauss(80, 45), random.uniform(4, 15 + left % 35)
        fill, edge = random.choice(palette), random.choice([None, "black"])
        corners = [(random.gauss(x, size / 2), random.gauss(y, size / 2)) for _ in range(4)]
        if left % 3 == 0:
            draw.ellipse((x - size / 2, y - size / 2, x + size / 2, y + size / 2), fill, edge)
        elif left % 3 == 1:
            draw.polygon(corners, fill, edge)
        else:
            draw.line(corners, fill, random.randint(1, 3))
    return picture


class Deck:
    """`unit` is the rank's height in pixels."""

    def __init__(self, random: Random, unit: float) -> None:
        between, self._random, self.unit = random.uniform, random, unit
        self._ranks, self._suits = rank_masks(random), suit_masks(random)
        self._suit_place = random.choice(
            ["beneath"] * 5 + ["opposite"] * 3 + ["beside"] * 2 + ["both"] * 2
        )
        is_classic = self._suit_place in ("beneath", "both")
        self.width = between(3.4, 8.5) if is_classic else between(2.6, 5.6)
        self.height = self.width * between(1.25, 1.55)
        self._stretch = between(0.6, 1.2)
        self._margin = between(0.08, 0.55), between(0.1, 0.55)
        self._is_centred = is_classic and random.random() < 0.7
        self._small = between(0.55, 1.05)
        self._large = between(0.75, min(1.45, self.width / 2.6))
        self._gap = between(0.03, 0.35)
        self._body = random.choice(["pips", "pips", "pips", "suit", "suit", "art", "rank", "none"])
        self._corners = (
            random.choice([1, 2, 2, 2, 2, 4]) if is_classic else random.choice([1, 1, 2])
        )
        self._inset, self._top = between(0.24, 0.34), between(0.13, 0.27)
        self._has_frame, self._corner = random.random() < 0.6, between(0, 0.12) * self.width
        self._edge = random.choice(
            [None, (0, 0, 0), (90, 90, 90), (170, 170, 170), (200, 200, 200)]
        )
        self._is_crisp = random.random() < 0.12  # as bitmaps from before smoothing are
        shade = random.randint(205, 255)
        parchment = (shade, shade - random.randint(0, 35), shade - random.randint(20, 90))
        self._paper = random.choice(
            [(255,) * 3, (255,) * 3, (shade,) * 3, any_colour(random, 215), parchment]
        )
        black, red = (
            any_colour(random, 0, random.choice([0, 30, 70])),
            (random.randint(150, 255), *any_colour(random, 0, 65)[1:]),
        )
        if random.random() < 0.05:
            self._paper, black = any_colour(random, 10, 65), any_colour(random, 200)
        self._inks = [black, red, red, black]
        if random.random() < 0.08:
            self._inks[:2] = random.choice(
                [((0, 130, 40), (20, 70, 210)), ((20, 70, 210), (235, 130, 0))]
            )
        self._sheen = random.choice([0, 0, 0, 70, 130])

    @property
    def index_depth(self) -> float:
        """How much of a card must show for its rank and suit to be whole."""
        return self._margin[1] + 1 + (self._gap + self._small) * (self._suit_place == "beneath")

    def face(self, rank: int, suit: int) -> tuple[Image.Image, Point, list[Point]]:
        """The card, the centre of its rank in pixels, and of marks that could pass for one."""
        size = round(self.width * self.unit), round(self.height * self.unit)
        card = Image.new("RGBA", size)
        box, radius = (0, 0, size[0] - 1, size[1] - 1), self._corner * self.unit
        ImageDraw.Draw(card).rounded_rectangle(
            box, radius, self._paper, self._edge, max(1, size[0] // 90)
        )
        decoys = self._draw_body(card, rank, suit)
        mask, tall = self._ranks[rank]
        wide = min(mask.width / mask.height * tall * self._stretch, self.width * 0.46)
        left, top = self._margin
        x = left + (max(wide / 2, 0.42) if self._is_centred else wide / 2)
        marks = [(mask, x, top + tall / 2, tall, wide)]
        if self._suit_place in ("beneath", "both"):
            below = top + 1 + self._gap + self._small / 2
            marks.append((self._suits[suit], max(x, left + self._small / 2), below, self._small, 0))
        if self._suit_place != "beneath":
            across = self.width - left - self._large / 2
            if self._suit_place == "beside":
                across = min(across, x + wide / 2 + self._gap + self._large / 2)
            if self._corners < 4:
                marks.append(
                    (self._suits[suit], across, top + self._large / 2 - 0.05, self._large, 0)
                )
        for shape, across, down, high, broad in marks:
            spots = [(across, down), (self.width - across, self.height - down)]
            spots += [(self.width - across, down), (across, self.height - down)]
            for index, spot in enumerate(spots[: self._corners]):
                self._stamp(card, shape, spot, high, suit, broad, upside_down=index % 2 == 1)
                decoys += [spot] * (index > 0 or shape is not mask)
        pixels = [(px * self.unit, py * self.unit) for px, py in [(x, top + 0.5), *decoys]]
        return card, pixels[0], pixels[1:]

    def _draw_body(self, card: Image.Image, rank: int, suit: int) -> list[Point]:
        width, height, pip = self.width, self.height, self._suits[suit]
        is_classic = self._suit_place in ("beneath", "both") and width > 4.2
        left = max(self._inset * width, 1.6) if is_classic else self._inset * width
        top = self._top * height if is_classic else self._margin[1] + 1.15 + width * 0.12
        if (rank > 9 and self._body != "none") or self._body == "art":
            x, y = (left - width * 0.12, top - width * 0.12) if is_classic else (0.3, top - 0.3)
            box = [
                round(self.unit * edge)
                for edge in (x, y, width - x, height - (y if is_classic else 0.3))
            ]
            art = artwork(self._random.randrange(400)).resize((box[2] - box[0], box[3] - box[1]))
            card.alpha_composite(art, (box[0], box[1]))
            if self._has_frame:
                ImageDraw.Draw(card).rectangle(box, outline=any_colour(self._random, 0, 120))
            spots, size = [(left + width * 0.02, top + width * 0.04)] * is_classic, width * 0.2
        elif self._body == "pips" and rank:
            pairs, singles = _PIPS[rank - 1]
            span = height - top - self._top * height
            spots = [(x, top + span * down) for down in pairs for x in (left, width - left)]
            spots, size = spots + [(width / 2, top + span * down) for down in singles], width * 0.22
        else:
            size = min(width * (0.9 - self._inset), height - top)
            spots = [(width / 2, max(height / 2, top + size / 2 - 0.3))] * (self._body != "none")
            pip = self._ranks[rank][0] if self._body == "rank" else pip
        for spot in spots:
            self._stamp(
                card, pip, spot, size, suit, upside_down=len(spots) > 1 and spot[1] > height * 0.55
            )
        return spots

    def _stamp(
        self,
        card: Image.Image,
        mask: Mask,
        centre: Point,
        high: float,
        suit: int,
        wide: float = 0,
        upside_down: bool = False,
    ) -> None:
        wide = wide or high * mask.width / mask.height
        size = max(1, round(wide * self.unit)), max(1, round(high * self.unit))
        mask = mask.resize(size, Image.Resampling.BILINEAR).rotate(180 * upside_down)
        if self._is_crisp:
            mask = mask.point(lambda level: 255 * (level > 100))
        colour = Image.new("RGB", size, self._inks[suit])
        if self._sheen:
            fade = (
                Image.linear_gradient("L")
                .resize(size)
                .point(lambda v: (255 - v) * self._sheen // 400)
            )
            colour.paste(self._paper, mask=fade)
        corner = (
            round(centre[0] * self.unit - size[0] / 2),
            round(centre[1] * self.unit - size[1] / 2),
        )
        card.paste(colour, corner, mask)

    def empty_place(self) -> Image.Image:
        """An outline, often with a faint letter or suit in it."""
        random, size = self._random, (round(self.width * self.unit), round(self.height * self.unit))
        place, tone = Image.new("RGBA", size), (*random.choice([(0, 0, 0), (255, 255, 255)]), 70)
        box, fill = (0, 0, size[0] - 1, size[1] - 1), random.choice([None, (*tone[:3], 30)])
        ImageDraw.Draw(place).rounded_rectangle(box, self._corner * self.unit, fill, tone, 2)
        mask = random.choice([self._ranks[0][0], self._ranks[12][0], *self._suits])
        side = round(random.uniform(1, self.width * 0.6) * self.unit)
        corner = (size[0] - side) // 2, (size[1] - side) // 2
        place.paste((*tone[:3], random.randint(0, 200)), corner, mask.resize((side, side)))
        return place

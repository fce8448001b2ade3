"""Part of a table as some app might show it, and where its cards and empty places are."""

from __future__ import annotations

from io import BytesIO
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from training.vision import surroundings
from training.vision.art import BLACK, any_colour, any_grey, faded, grain
from training.vision.decks import Deck
from training.vision.glyphs import Glyphs
from training.vision.slots import Slots

SIDE = 448  # of every picture, in pixels
MOST_THINGS = 48
NARROWEST, WIDEST = 36, 108  # card, in pixels
UNKNOWN = -1


class Thing(NamedTuple):
    """A card or an empty place, by the middle of its top edge."""

    x: float
    y: float
    width: float
    is_card: bool
    rank: int = UNKNOWN
    suit: int = UNKNOWN
    covers: int = UNKNOWN  # whether a card lies on another in a column
    is_marked: int = UNKNOWN  # whether an empty place is marked as a foundation
    # The centre of a card's rank, from this point, and its height; in widths of the card.
    rank_x: float = 0
    rank_y: float = 0
    rank_size: float = 0
    shown: float = 0  # how far down a card can be seen, likewise


class Table:
    def __init__(self, seed: int, glyphs: Glyphs) -> None:
        self._random = random = Random(seed)
        width = random.triangular(NARROWEST, WIDEST)
        scale = random.choice([1, 1, random.uniform(0.6, 1), random.uniform(0.8, 1.5)])
        self._deck = deck = Deck(random, glyphs, max(NARROWEST, round(width / scale)))
        self._felt = surroundings.felt_colour(random)
        size = (round(SIDE / scale),) * 2
        self.picture = surroundings.background(random, self._felt, size, deck)
        self.things: list[Thing] = []
        self._shadow = self._any_shadow()
        self._glow = any_colour(random)
        self._wear_odds = random.choice([0, 0, 0.1, 0.5])
        self._lay_out()
        for _ in range(random.choice([0, 0, 1, 2])):
            surroundings.draw_pointer(random, self.picture, deck.pixels)
        self._capture()
        self.legible = [
            thing
            for thing in self.things
            if thing.rank != UNKNOWN and thing.y + min(thing.shown, 0.7) * thing.width < SIDE
        ]

    def _any_shadow(self) -> Image.Image | None:
        random, deck = self._random, self._deck
        if random.random() < 0.55:
            return None
        shadow = ImageOps.expand(Image.new("L", deck.size, random.randint(40, 170)), 8)
        shadow = ImageChops.offset(shadow, random.randint(-1, 2), random.randint(-2, 2))
        return shadow.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 3)))

    def _any_step(self) -> float:
        """How much of a covered card shows, in pixels."""
        between, deck = self._random.uniform, self._deck
        steps = [
            deck.rank_depth * between(0.62 if deck.rank_depth > 0.35 else 0.78, 1),
            deck.rank_depth * between(1, 1.3),
            deck.index_depth * between(0.75, 1.3),
            between(deck.rank_depth, 0.9),
            max(deck.rank_depth * 0.9, deck.any_suit_top() + between(0.02, 0.09)),
        ]
        step = self._random.choices(steps, (13, 22, 17, 10, 38))[0]
        return min(max(step, 0.14), deck.height * 0.7) * deck.pixels

    def _lay_out(self) -> None:
        """A row of single places and a row of columns, in either order, with more at a side."""
        random, deck = self._random, self._deck
        (wide, high), side, step = deck.size, self.picture.width, self._any_step()
        slots = [Slots(random, deck, self._felt, are_homes) for are_homes in (False, True)]
        pitch = wide * random.choice([1, random.uniform(1, 1.15), *[random.uniform(1.03, 1.6)] * 2])
        left, y = random.uniform(0, wide), random.uniform(0, wide * 0.8)
        top, flank = y, random.choice([-1, -1, -1, 0, 2])
        column_slots = random.choice([None, slots[0], slots[0]])
        for is_tableau in random.choice([[0, 1, 1], [0, 1, 0], [1, 0, 1], [0, 0, 1]]):
            x, deepest = left, 1
            if not is_tableau and flank < 0:
                x, spacing = (
                    random.uniform(0, wide),
                    random.choice([pitch, pitch, wide, wide * random.uniform(1, 1.2)]),
                )
            else:
                spacing = pitch
            fullness = random.choice([0.05, 0.4, 0.7])
            opacity = random.choice([1] * 9 + [random.uniform(0.45, 0.8)])
            for index in range(min(7, int((side - x - wide * 0.8) / spacing) + 1)):
                at = round(x + index * spacing), round(y)
                if is_tableau and index != flank:
                    count = random.choice([0, 1, 3, 5, 6, 7, 9])
                    self._draw_pile(at, count, step * random.uniform(0.92, 1.04), column_slots)
                    deepest = max(deepest, count)
                elif random.random() < 0.86:
                    count = int(random.random() < fullness)
                    self._draw_pile(at, count, 0, slots[index // 2 % 2], opacity)
                elif random.random() < 0.6:
                    surroundings.draw_emblem(random, self.picture, at, deck)
            y += (
                (deepest - 1) * step
                + high
                + wide * random.choice([0.05, 0.15, random.uniform(0.05, 0.9)])
            )
        if random.random() < 0.09:
            self._cut_off_top(top)

    def _draw_pile(
        self, at: tuple[int, int], count: int, step: float, slots: Slots | None, opacity: float = 1
    ) -> None:
        random, (wide, high), (x, top) = self._random, self._deck.size, at
        if len(self.things) + max(1, count) > MOST_THINGS:
            return
        if slots and (count == 0 or opacity == 1):
            place = slots.empty()
            corner = x + (wide - place.width) // 2, top + (high - place.height) // 2
            self.picture.paste(place, corner, place)
            if count == 0:
                marked = slots.are_marked
                self.things.append(
                    Thing(x + wide / 2, corner[1], place.width, False, is_marked=marked)
                )
        for depth in range(count):
            y, rank, suit = round(top + depth * step), random.randrange(13), random.randrange(4)
            if y > self.picture.height:
                return
            card = self._deck.face(rank, suit)
            outline = faded(card.getchannel("A"), opacity)
            if not step and opacity == 1 and random.random() < 0.1:  # the thickness of a pile
                for below in (3, 2, 1):
                    self.picture.paste(
                        card, (x - below, y + below * random.choice([-1, 1])), outline
                    )
            if self._shadow and opacity == 1:
                self.picture.paste(BLACK, (x - 8, y - 8), self._shadow)
            if random.random() < self._wear_odds:
                self._wear(card)
            self.picture.paste(card, (x, y), outline)
            mark = self._deck.clearest_rank(rank)
            shown = (step if depth + 1 < count else high) / wide
            thing = Thing(x + wide / 2, y, wide, True, rank, suit, covers=depth > 0, shown=shown)
            self.things.append(
                thing._replace(rank_x=mark.x - 0.5, rank_y=mark.y, rank_size=mark.high)
            )

    def _wear(self, card: Image.Image) -> None:
        """Apps dim the cards that cannot move, ring those that can, and invert a chosen one."""
        random, chance = self._random, self._random.random()
        if chance < 0.55:
            tint = random.choice([BLACK, self._glow])
            card.alpha_composite(Image.new("RGBA", card.size, (*tint, random.randint(25, 110))))
        elif chance < 0.96:
            box = (0, 0, card.width - 1, card.height - 1)
            line = random.randint(1, 1 + card.width // 18)
            ImageDraw.Draw(card).rounded_rectangle(box, self._deck.rounding, None, self._glow, line)
        else:
            card.paste(ImageOps.invert(card.convert("RGB")))

    def _cut_off_top(self, top: float) -> None:
        """A careless crop. What is left of a single card begins at the cut."""
        random = self._random
        cut = round(top + self._deck.pixels * random.uniform(0.1, 0.7))
        if any(thing.covers == 1 and thing.y < cut + self._deck.pixels for thing in self.things):
            return
        beyond = random.choice([BLACK, any_grey(random, 170), any_colour(random)])
        self.picture.paste(beyond, (0, 0, self.picture.width, cut))
        self.things = [
            thing._replace(y=cut, rank=UNKNOWN, suit=UNKNOWN) if thing.y < cut else thing
            for thing in self.things
        ]

    def _capture(self) -> None:
        random, picture = self._random, self.picture
        sharpness = self._deck.pixels * self._deck.rank_depth / 20
        if random.random() < 0.1:
            picture.paste(any_colour(random, 60, 200), mask=grain(random, picture.size, 50))
        if random.random() < 0.2:
            blur = random.uniform(0.4, 1.1) * min(sharpness, 1.6)
            picture = picture.filter(ImageFilter.GaussianBlur(blur))
        methods = [Image.Resampling.BILINEAR, Image.Resampling.LANCZOS, Image.Resampling.BOX]
        scale = SIDE / picture.width
        methods += [Image.Resampling.NEAREST] * (scale > 0.85)
        picture = picture.resize((SIDE, SIDE), random.choice(methods))
        if random.random() < 0.03:
            picture = picture.convert("L").convert("RGB")
        chance = random.random()
        if chance < 0.33:
            picture.save(saved := BytesIO(), "JPEG", quality=random.randint(30, 92))
            picture = Image.open(saved).convert("RGB")
        elif chance < 0.35:
            picture = picture.convert("P").convert("RGB")  # dithered, as in a GIF
        self.picture = picture
        self.things = [
            thing._replace(x=thing.x * scale, y=thing.y * scale, width=thing.width * scale)
            for thing in self.things
        ]

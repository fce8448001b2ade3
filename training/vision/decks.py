"""A deck of cards in a design chosen at random. Lengths are in widths of a card."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from training.vision.art import (
    BLACK,
    WHITE,
    Colour,
    any_colour,
    any_grey,
    artwork,
    at_full_strength,
    faded,
    grain,
)
from training.vision.glyphs import Glyphs
from training.vision.inks import RED_SUITS, Inks
from training.vision.ranks import rank_masks
from training.vision.suits import hollow, suit_masks

ACE, JACK = 0, 10
# For each rank from two to ten, how far down its pips lie: those in pairs, and those between.
_PIPS = [
    *(((), (0, 1)), ((), (0, 0.5, 1)), ((0, 1), ()), ((0, 1), (0.5,)), ((0, 0.5, 1), ())),
    *(((0, 0.5, 1), (0.25,)), ((0, 0.5, 1), (0.25, 0.75)), ((0, 0.33, 0.67, 1), (0.5,))),
    ((0, 0.33, 0.67, 1), (0.17, 0.83)),
]
# Where the suit lies from the rank, and the odds of it: on cards like printed ones, and on cards
# with a large rank for small screens.
_SUIT_PLACES = {
    "beneath": (62, 14),
    "opposite": (7, 34),
    "both": (7, 15),
    "after": (10, 22),
    "before": (3, 5),
    "above": (2, 1),
    "nowhere": (13, 12),
}


class Mark(NamedTuple):
    """A rank or a suit, by its centre."""

    is_rank: bool
    x: float
    y: float
    high: float
    wide: float = 0  # its own shape's, unless given


class Deck:
    """`pixels` is the width of a card."""

    def __init__(self, random: Random, glyphs: Glyphs, pixels: int) -> None:
        between, self._random, self.pixels = random.uniform, random, pixels
        self.ranks, self.suits = rank_masks(random, glyphs), suit_masks(random, glyphs)
        self.inks = Inks(random)
        if self.inks.has_hollow_reds:
            line = random.randint(5, 11)
            for suit in RED_SUITS:
                self.suits[suit] = hollow(self.suits[suit], line)
        self.height = random.choice([between(1.28, 1.55)] * 5 + [between(1, 1.8)])
        self.size = pixels, round(pixels * self.height)
        self.rounding = random.choice([0, between(0.02, 0.08), between(0.03, 0.14)]) * pixels
        self._is_classic = random.random() < 0.58
        self._choose_index()
        self._choose_body()
        self.blanks = self._blank_cards()
        self._signs: dict[tuple[object, ...], Image.Image] = {}

    def _choose_index(self) -> None:
        random, between = self._random, self._random.uniform
        odds = [both[not self._is_classic] for both in _SUIT_PLACES.values()]
        self._suit_place = random.choices(list(_SUIT_PLACES), odds)[0]
        if self._is_classic:
            self._rank_size = max(between(0.1, 0.25), 6.5 / self.pixels)
            self._margin = between(0.015, 0.08), between(0.025, 0.11)
            self._suit_size = self._rank_size * between(0.55, 1.05)
        else:
            self._rank_size = random.triangular(0.2, 0.56, 0.28)
            self._margin = between(0.02, 0.13), between(0.02, 0.14)
            self._suit_size = min(0.42, self._rank_size * between(0.6, 1.15))
        self._far_suit_size = min(0.44, self._rank_size * between(0.7, 1.4))
        self._stretch = between(0.6, 1.25)
        self._gap = self._rank_size * between(0.03, 0.35)
        self._side = random.choices(["left", "right", "middle", "both"], [72, 12, 6, 10])[0]
        if self._side == "both" and self._suit_place not in ("beneath", "nowhere", "above"):
            self._side = "left"
        is_far_side_free = self._side == "left" and self._suit_place in ("beneath", "nowhere")
        self._has_small_index = is_far_side_free and not self._is_classic and random.random() < 0.4
        self._small_size = max(0.16, self._rank_size * between(0.4, 0.65))
        self._is_centred = self._is_classic and random.random() < 0.7
        self._has_foot = random.random() < (0.9 if self._is_classic else 0.4)
        self._has_bare_ace = random.random() < 0.015
        self.rank_depth = self._margin[1] + self._rank_size
        is_stacked = self._suit_place in ("beneath", "above")
        self.index_depth = self.rank_depth + (self._gap + self._suit_size) * is_stacked
        if self._suit_place == "above":
            self.rank_depth = self.index_depth
        if self._has_small_index:
            self.rank_depth = self._margin[1] + self._small_size * 1.3

    def _choose_body(self) -> None:
        random, between = self._random, self._random.uniform
        odds = (80, 10, 3, 2, 5) if self._is_classic else (22, 52, 9, 7, 10)
        self._body = random.choices(["pips", "suit", "art", "rank", "none"], odds)[0]
        if self._suit_place == "nowhere" and self._body not in ("pips", "suit"):
            self._body = "suit"
        self._court = random.choices(["framed", "free", "outline", "plain"], (45, 30, 8, 17))[0]
        self._pip_size, self._pip_inset = between(0.15, 0.3), between(0.24, 0.36)
        self._pip_drop = random.choice([0, 0, between(0, 0.15)])  # on a two or a three
        self._sign_size = between(0.4, 0.85)
        under_rank = self._margin[1] + self._rank_size
        if (
            self._is_classic
            and self._suit_place not in ("after", "before")
            and self._side != "middle"
        ):
            self._pip_top = random.choice([between(0.08, 0.22), between(0.06, 0.32)])
            self._art_top = random.choice([between(0.1, 0.24), between(0.03, 0.3)])
            self._art_inset = between(0.1, 0.22)
        else:
            self._pip_top = self._art_top = under_rank + between(0, 0.2)
            self._art_inset = between(0.03, 0.2)
        self._sign_top = random.choice(
            [
                max(under_rank - 0.04, (self.height - self._sign_size) / 2),
                under_rank + between(0, 0.2),
            ]
        )
        self._court_pip = random.choices(["left", "either", "middle", "none"], (2, 4, 1, 3))[0]
        self._court_pip_gap = between(0.005, 0.06)
        self._clears_pips = random.random() < 0.7  # so that a court's picture keeps off them
        self._frame = random.choice([BLACK, any_colour(random, 0, 200), None])  # None is the suit's
        self._panel = random.choice([None, None, None, any_colour(random, 170)])
        self._frames_all = random.random() < 0.07
        self._art_in_ink = random.random() < 0.15 or self.inks.is_two_tone

    def _blank_cards(self) -> list[Image.Image]:
        random, size = self._random, self.size
        fine = 1 if self.inks.is_crisp else 2
        box = (0, 0, size[0] * fine - 1, size[1] * fine - 1)
        grey = random.choice([BLACK, BLACK, any_grey(random, 40, 170), any_grey(random, 160, 235)])
        edges: list[Colour | None] = [*[grey] * 8, None, any_colour(random)]
        edge = random.choice(edges)
        line = random.choice([fine, fine, fine, max(1, fine - 1), fine + self.pixels // 40])
        inset = random.uniform(0.02, 0.06) * self.pixels * fine
        border = random.choice([any_colour(random), any_grey(random), WHITE, *[None] * 16])
        wash = random.choice([None, None, None, "slope", "grain", "watermark"])
        if self.inks.is_two_tone:
            edge, wash = BLACK, None
        blanks = {}
        for paper in dict.fromkeys(self.inks.papers):
            card = Image.new("RGBA", (box[2] + 1, box[3] + 1), (*(edge or paper), 0))
            draw = ImageDraw.Draw(card)
            draw.rounded_rectangle(box, self.rounding * fine, paper, edge, line)
            if border:
                inner = (inset, inset, box[2] - inset, box[3] - inset)
                draw.rounded_rectangle(inner, self.rounding * fine / 2, None, border, line)
            blanks[paper] = self._washed(card.reduce(fine), wash)
        return [blanks[paper] for paper in self.inks.papers]

    def _washed(self, card: Image.Image, wash: str | None) -> Image.Image:
        random, outline = self._random, card.getchannel("A")
        if wash == "slope":
            slope = Image.linear_gradient("L").reduce(8).rotate(random.choice([0, 90, 180]))
            mask = faded(slope.resize(card.size), random.uniform(0.1, 0.4))
        elif wash == "grain":
            mask = grain(random, card.size, 70)
        elif wash == "watermark":
            mask = faded(artwork(random, card.size).convert("L"), random.uniform(0.1, 0.4))
        else:
            return card
        card.paste((*random.choice([any_grey(random, 90), any_colour(random, 90)]), 255), mask=mask)
        card.putalpha(outline)
        return card

    def face(self, rank: int, suit: int) -> Image.Image:
        card = self.blanks[suit].copy()
        for mark in self._draw_body(card, rank, suit):
            is_turned = self._is_classic and mark.y > self.height * 0.6
            self._stamp(card, mark, rank, suit, is_turned)
        for mark in self._index(rank):
            self._stamp(card, mark, rank, suit, False)
            if self._has_foot:
                foot = mark._replace(x=1 - mark.x, y=self.height - mark.y)
                self._stamp(card, foot, rank, suit, True)
        return card

    def any_suit_top(self) -> float:
        """How far down one kind of suit sign begins, of those that this deck may have."""
        tops = [mark.y - mark.high / 2 for mark in self._index(JACK) if not mark.is_rank]
        if self._body == "pips":
            tops += [self._pip_top, self._art_top + self._court_pip_gap]
        elif self._body == "suit":
            tops.append(self._sign_top)
        return self._random.choice(tops or [0])

    def clearest_rank(self, rank: int) -> Mark:
        """The one to read, of the ranks along the top edge, as if its sign were a capital."""
        ranks = [mark for mark in self._index(rank or 1) if mark.is_rank]
        if self._has_small_index:
            return ranks[-1]
        tall = self.ranks[rank or 1][1]
        y = ranks[0].y - self._rank_size * (tall - 1) / 2
        return ranks[0]._replace(y=y, high=self._rank_size)

    def _rank_width(self, rank: int, high: float) -> float:
        mask, tall = self.ranks[rank]
        return min(mask.width / mask.height * tall * high * self._stretch, 0.48)

    def _index(self, rank: int) -> list[Mark]:
        """The marks along the top edge."""
        if rank == ACE and self._has_bare_ace:
            return []
        (left, top), size, place = self._margin, self._suit_size, self._suit_place
        wide, high = self._rank_width(rank, self._rank_size), self._rank_size * self.ranks[rank][1]
        x = left + max(wide / 2, 0.42 * self._rank_size * self._is_centred)
        y, level = top + high / 2, top + self._rank_size / 2
        suits = []
        if place in ("beneath", "both"):
            below = top + self._rank_size + self._gap + size / 2
            suits.append(Mark(False, max(x, left + size / 2), below, size))
        if place == "above":
            suits.append(Mark(False, max(x, left + size / 2), top + size / 2, size))
            y += size + self._gap
        if place in ("opposite", "both"):
            far = self._far_suit_size
            suits.append(Mark(False, 1 - left - far / 2, max(level, top + far / 2 - 0.02), far))
        if place == "after":
            across = min(x + wide / 2 + self._gap + size / 2, 0.98 - size / 2)
            suits.append(Mark(False, across, level, size))
        if place == "before":
            suits.append(Mark(False, left + size / 2, level, size))
            x = min(x + size + self._gap, 0.98 - wide / 2)
        marks = [Mark(True, x, y, high, wide), *suits]
        if self._has_small_index:
            small = self._small_size
            narrow, down = min(0.26, self._rank_width(rank, small)), top + small / 2
            marks.append(Mark(False, 0.95 - small * 0.4, down, small * 0.85))
            marks.append(Mark(True, 0.93 - small * 0.8 - narrow / 2, down, small, narrow))
        mirrored = [mark._replace(x=1 - mark.x) for mark in marks]
        if self._side == "middle" and place not in ("opposite", "both"):
            shift = 0.5 - sum(mark.x for mark in marks) / len(marks)
            return [mark._replace(x=mark.x + shift) for mark in marks]
        return {"right": mirrored, "both": marks + mirrored}.get(self._side, marks)

    def _draw_body(self, card: Image.Image, rank: int, suit: int) -> list[Mark]:
        """Draws any picture, and gives the signs that belong in the card's middle."""
        is_court = rank >= JACK and self._court != "plain" and self._body != "none"
        if is_court or self._body == "art":
            self._draw_art(card, suit, pips := self._court_pips())
            return pips
        if self._frames_all:
            self._draw_frame(card, suit)
        if self._body == "none":
            return []
        size = self._pip_size
        if self._body == "pips" and ACE < rank < JACK:
            pairs, singles = _PIPS[rank - 1]
            top = self._pip_top + size / 2 + self._pip_drop * (not pairs)
            span = self.height - top - min(self._pip_top, 0.2) - size / 2
            across = (self._pip_inset, 1 - self._pip_inset)
            spots = [(x, down) for down in pairs for x in across] + [(0.5, y) for y in singles]
            return [Mark(False, x, top + span * down, size) for x, down in spots]
        if self._body == "pips" and rank == ACE:
            if self._random.random() < 0.12:
                self._draw_art(card, suit, [])
            size = self._random.choice([size, self._sign_size])
            return [Mark(False, 0.5, self.height / 2, size)]
        size = min(self._sign_size, self.height - self._sign_top - 0.03)
        return [Mark(self._body == "rank", 0.5, self._sign_top + size / 2, size)]

    def _art_box(self) -> tuple[int, int, int, int]:
        left, top = round(self._art_inset * self.pixels), round(self._art_top * self.pixels)
        return left, top, self.size[0] - left - 1, max(top + 2, self.size[1] - min(top, left) - 1)

    def _draw_frame(self, card: Image.Image, suit: int) -> None:
        colour = self._frame or self.inks.colours[suit]
        ImageDraw.Draw(card).rectangle(self._art_box(), self._panel, colour)

    def _draw_art(self, card: Image.Image, suit: int, pips: list[Mark]) -> None:
        if self._court == "framed":
            self._draw_frame(card, suit)
        left, top, right, bottom = self._art_box()
        art = artwork(self._random, (right - left, bottom - top))
        outline, ink = art.getchannel("A"), self.inks.colours[suit]
        for pip in pips if self._clears_pips else ():
            x, y, reach = pip.x * self.pixels - left, pip.y * self.pixels - top, pip.high * 0.62
            reach *= self.pixels
            ImageDraw.Draw(outline).ellipse((x - reach, y - 2 * reach, x + reach, y + reach), 0)
        if self._court == "outline":
            art = Image.new("RGB", art.size, ink)
        elif self._art_in_ink:
            art = ImageOps.colorize(art.convert("L"), ink, self.inks.papers[suit])
        card.paste(art.convert("RGB"), (left, top), outline)

    def _court_pips(self) -> list[Mark]:
        if self._court_pip == "none" and self._suit_place != "nowhere":
            return []
        size, gap = self._pip_size * 0.95, self._court_pip_gap
        x = self._art_inset + gap + size / 2
        x = {"middle": 0.5, "either": self._random.choice([x, 1 - x])}.get(self._court_pip, x)
        return [Mark(False, x, self._art_top + gap + size / 2, size)]

    def _stamp(self, card: Image.Image, mark: Mark, rank: int, suit: int, is_turned: bool) -> None:
        mask = self.ranks[rank][0] if mark.is_rank else self.suits[suit]
        wide = mark.wide or min(0.92, mark.high * mask.width / mask.height)
        size = max(2, round(wide * self.pixels)), max(2, round(mark.high * self.pixels))
        key = (mark.is_rank and rank + 1, suit, size, is_turned)
        if key not in self._signs:
            mask = at_full_strength(mask.resize(size, Image.Resampling.HAMMING))
            self._signs[key] = self.inks.printed(mask.rotate(180 * is_turned), suit, mark.is_rank)
        x, y = mark.x * self.pixels - size[0] / 2, mark.y * self.pixels - size[1] / 2
        card.alpha_composite(self._signs[key], (round(x), round(y)))

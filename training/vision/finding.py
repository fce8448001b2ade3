"""The finder: what it is shown of some tables, and how wrong it is.

It answers for each square of a picture in which cards are about CARD_WIDTH pixels wide. It says
whether the middle of the top edge of a card or an empty place is there; how far off it is, how
much wider than expected, and its slope; and the rest of what a `tables.Thing` has.
"""

from __future__ import annotations

from cmath import rect
from math import exp
from random import Random

import torch
from torch import Tensor, nn

from training.vision.camera import PHOTOGRAPHS, Frame, cut, lit
from training.vision.networks import Layer, misses_of
from training.vision.tables import MOST_THINGS, SIDE, UNKNOWN, Table, Thing

# As in kernel/vision/things.h.
CARD, SLOT, ACROSS, DOWN, WIDER, SLOPE, COVERS, MARKED = range(8)
RANK_PLACE = slice(8, 11)
STRIDE, CARD_WIDTH = 4, 40
LAYERS = [
    Layer(16, 4, stride=2),
    Layer(32, 4, stride=2),
    Layer(32),
    Layer(32, padding=2, dilation=2),
    Layer(32, padding=5, dilation=5),
    Layer(32, padding=3, dilation=3),
    Layer(32),
    Layer(64, 1, padding=0),
    Layer(16, 1, padding=0),
]
VIEW = 160  # the side of what it is shown
_NOTHING = Thing(-SIDE, -SIDE, width=0, is_card=False)
_AT_FIRST = -4  # the score of a square before any training, since most hold nothing


def expect_little(finder: nn.Sequential) -> None:
    finder[-1].bias.data[: SLOT + 1] = _AT_FIRST


def _any_frame(random: Random, table: Table, is_photograph: bool) -> Frame:
    spread = 1 if random.random() < 0.1 else 0.4  # some are far too large or small
    zoom = max([CARD_WIDTH * 0.8, *(thing.width for thing in table.things)]) / CARD_WIDTH
    zoom *= exp(random.uniform(-spread, spread))
    turn, shear = random.gauss(0, 0.12 * is_photograph), random.gauss(0, 0.07 * is_photograph)
    down = 1j * rect(zoom * exp(random.gauss(0, 0.12)), turn + shear)
    leeway = abs(SIDE - VIEW * zoom) / 2 + 16
    centre = complex(*(SIDE / 2 + random.uniform(-leeway, leeway) for _ in "xy"))
    return Frame(centre, rect(zoom, turn), down).moved(-VIEW / 2, -VIEW / 2)


def loss(finder: nn.Module, tables: list[Table], random: Random) -> Tensor:
    photographs = round(len(tables) * PHOTOGRAPHS)
    frames = [_any_frame(random, table, n < photographs) for n, table in enumerate(tables)]
    views = [cut(t.picture, frame, VIEW, VIEW) for t, frame in zip(tables, frames, strict=True)]
    output = finder(lit(views)).flatten(2)
    corner, right, down = torch.tensor(frames, dtype=torch.complex64).split(1, dim=1)
    padded = [table.things + [_NOTHING] * (MOST_THINGS - len(table.things)) for table in tables]
    things = dict(zip(Thing._fields, torch.tensor(padded).float().unbind(2), strict=True))

    def in_view(direction: Tensor) -> Tensor:
        area = (right.conj() * down).imag
        return torch.complex((direction.conj() * down).imag, (right.conj() * direction).imag) / area

    steps = (torch.arange(VIEW // STRIDE) + 0.5) * STRIDE
    middles = (steps + 1j * steps[:, None]).flatten()
    edge = in_view(torch.ones_like(right))
    points = in_view(torch.complex(things["x"], things["y"]) - corner)
    widths = things["width"] * edge.abs()
    offsets = (points / edge.sgn())[:, None] - (middles / edge.sgn())[..., None]
    distances = (offsets.real / (0.15 * widths[:, None] + 1e-3)) ** 2 + (offsets.imag / 2.7) ** 2
    distance, nearest = distances.min(2)
    thing = {name: field.gather(1, nearest) for name, field in things.items()}
    width, is_card = widths.gather(1, nearest) / CARD_WIDTH, thing["is_card"]
    is_in_range, is_far_out = (width > 0.58) & (width < 1.7), (width < 0.45) | (width > 2.2)
    near = (-(distance.clamp(max=6) ** 2)).exp() * is_in_range
    counts = is_in_range | is_far_out | (distance > 3)

    truth = torch.stack([near * is_card, near * (1 - is_card)], 1)
    misses = misses_of(output[:, CARD : SLOT + 1], truth).sum(1) * counts
    for index, fact in ((COVERS, thing["covers"]), (MARKED, thing["is_marked"])):
        misses = misses + misses_of(output[:, index], fact) * near * (fact != UNKNOWN)
    offset = (points.gather(1, nearest) - middles) / CARD_WIDTH
    slope = (edge.imag / edge.real).expand_as(width)
    facts = torch.stack([offset.real, offset.imag, width - 1, slope], 1)
    errors = (output[:, ACROSS : SLOPE + 1] - facts).abs().sum(1) * near
    taller = right.abs() / down.abs()
    ranks = torch.stack([thing["rank_x"], thing["rank_y"] * taller, thing["rank_size"] * taller], 1)
    errors = errors + 0.5 * (output[:, RANK_PLACE] - ranks).abs().sum(1) * near * is_card
    return (misses.sum() + 3 * errors.sum()) / near.sum().clamp(min=1)

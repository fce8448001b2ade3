"""The rank reader: what it is shown of some tables, and how wrong it is.

It answers for a square patch, which has a rank about RANK_HEIGHT tall at its middle. It says
whether there is one; how far off and how much taller it is; and which it is.
"""

from __future__ import annotations

from math import exp, inf
from random import Random

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from training.vision.camera import askew, cut, lit
from training.vision.networks import Layer, misses_of
from training.vision.tables import SIDE, UNKNOWN, Table, Thing

# As in kernel/vision/ranks.h.
IS_RANK, ERROR, RANKS = 0, slice(1, 4), slice(4, 17)
PATCH, RANK_HEIGHT = 32, 14
LAYERS = [
    Layer(24, 4, stride=2),
    Layer(48, stride=2),
    Layer(48),
    Layer(72, stride=2),
    Layer(96, 4, padding=0),
    Layer(24, 1, padding=0),
]
STRAY_PATCHES = 0.3  # as a share of all
NEAR, FAR = 0.5, 0.75  # in heights of a rank. Between them, either answer will do


def _rank_point(thing: Thing) -> complex:
    return complex(thing.x + thing.width * thing.rank_x, thing.y + thing.width * thing.rank_y)


def _strayed(random: Random, table: Table, card: Thing) -> Thing:
    """Where a rank might be looked for in vain."""
    other, chance = random.choice(table.things), random.random()
    if chance < 0.25:
        return card._replace(x=random.uniform(0, SIDE), y=random.uniform(0, SIDE * 0.9))
    if chance < 0.35:  # where it stands on its head
        whole = max(table.legible, key=lambda card: card.shown + random.random() / 9)
        return whole._replace(rank_x=-whole.rank_x, rank_y=whole.shown - whole.rank_y)
    return card._replace(
        x=other.x,
        y=other.y,
        rank_x=random.choice([card.rank_x, card.rank_x, random.uniform(-0.4, 0.4)]),
        rank_y=card.rank_y + random.uniform(-0.5, 0.8) * (random.random() < 0.8),
    )


def _any_aim(random: Random, table: Table) -> Thing:
    """A thing, with the place at which its rank is looked for."""
    card = random.choice(table.legible)
    if random.random() < STRAY_PATCHES:
        card = _strayed(random, table, card)
    error = random.uniform(0.3, 1.3)
    return card._replace(
        rank_x=card.rank_x + random.gauss(0, 0.17 * error * card.rank_size),
        rank_y=card.rank_y + random.gauss(0, 0.14 * error * card.rank_size),
        rank_size=card.rank_size * exp(random.gauss(0, 0.14 * error)),
    )


def _example(random: Random, table: Table) -> tuple[Image.Image, list[float]]:
    """A patch; and the distance to the nearest rank, the patch's errors, and that rank."""
    aim = _any_aim(random, table)
    point, unit = _rank_point(aim), aim.rank_size * aim.width
    frame = askew(random, point, unit / RANK_HEIGHT, stretch=0)
    frame = frame._replace(right=frame.right * exp(random.gauss(0, 0.28 * random.random())))
    truth = [inf]
    for card in table.things:
        offset = _rank_point(card) - point
        across, down = offset.real / (frame.right.real * RANK_HEIGHT), offset.imag / unit
        distance = max(abs(across), 1.2 * abs(down))
        if card.rank != UNKNOWN and distance < truth[0]:
            truth = [distance, across, down, card.rank_size * card.width / unit - 1, card.rank]
    return cut(table.picture, frame.moved(-PATCH / 2, -PATCH / 2), PATCH, PATCH), truth


def loss(reader: nn.Module, tables: list[Table], random: Random) -> Tensor:
    patches, truths = zip(*(_example(random, table) for table in tables), strict=True)
    output, truth = reader(lit(list(patches))).flatten(1), torch.tensor(truths)
    distance, errors, rank = truth[:, 0], truth[:, 1:4], truth[:, 4].long()
    is_there = distance < NEAR
    misses = misses_of(output[:, IS_RANK], is_there.float()) * (is_there | (distance > FAR))
    wrong = functional.cross_entropy(
        output[:, RANKS], rank, reduction="none", label_smoothing=0.0005
    )
    return (misses + (wrong + 2 * (output[:, ERROR] - errors).abs().sum(1)) * is_there).mean()

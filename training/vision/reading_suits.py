"""The suit reader: what it is shown of some tables, and how wrong it is.

It answers for a strip, which has all that shows of a card, and grey beneath that. It finds a sign,
or the tip of one, wherever in the strip it is.
"""

from __future__ import annotations

from math import exp
from random import Random

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from training.vision.camera import askew, cut, lit
from training.vision.networks import Layer
from training.vision.tables import Table

# As in kernel/vision/suits.h, in pixels of the strip.
WIDE, HIGH, CARD_WIDTH, ABOVE, BELOW, MOST_SHOWN = 88, 40, 80, 1, 3, 60
LAYERS = [
    Layer(24, 4, stride=2),
    Layer(32, stride=2),
    Layer(32),
    Layer(48, stride=2),
    Layer(72, is_pooled=True),
    Layer(48, 1, padding=0),
    Layer(8, 1, padding=0),
]


def _example(random: Random, table: Table) -> tuple[Image.Image, int, int]:
    """A strip, how many of its rows are to be seen, and the card's suit."""
    card = min(random.choices(table.legible, k=2), key=lambda card: card.shown)
    error = random.uniform(0.3, 1.2)
    zoom = card.width / CARD_WIDTH * exp(random.gauss(0, 0.06 * error))
    at = complex(random.gauss(card.x, 2.5 * error * zoom), random.gauss(card.y, 1.5 * error * zoom))
    frame = askew(random, at, zoom, stretch=0.2)
    shown = (card.y + card.shown * card.width - at.imag) / frame.down.imag
    rows = ABOVE + min(random.gauss(shown, 1.2 * error), MOST_SHOWN) + BELOW
    frame = frame.moved(-WIDE / 2, -ABOVE)
    squeezed = frame._replace(down=frame.down * max(1, rows / HIGH))
    return cut(table.picture, squeezed, WIDE, HIGH), round(rows), card.suit


def loss(reader: nn.Module, tables: list[Table], random: Random) -> Tensor:
    strips, rows, suits = zip(*(_example(random, table) for table in tables), strict=True)
    is_seen = torch.arange(HIGH) < torch.tensor(rows)[:, None]
    scores = reader(lit(list(strips)).mul_(is_seen[:, None, :, None])).flatten(1)[:, :4]
    return functional.cross_entropy(scores, torch.tensor(suits), label_smoothing=0.0005)

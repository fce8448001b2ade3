"""Tables in batches. Drawing one takes longer than learning from it, so each is shown often."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from training.vision.glyphs import Glyphs
from training.vision.tables import MOST_THINGS, SIDE, Table, Thing

FIRST_TABLES, MOST_KEPT = 30, 4000
DRAWING_SHARE = 0.8  # of the steps. The rest go over all the tables that are kept


class Things(NamedTuple):
    """The fields of `tables.Thing`, by table and thing. Mere padding has no width."""

    x: Tensor
    y: Tensor
    width: Tensor
    is_card: Tensor
    rank: Tensor
    suit: Tensor
    covers: Tensor
    is_marked: Tensor
    rank_x: Tensor
    rank_y: Tensor
    rank_size: Tensor

    @property
    def points(self) -> Tensor:
        return torch.complex(self.x, self.y)

    def chosen(self, indices: Tensor) -> Things:
        return Things(*(field.gather(1, indices) for field in self))


def drawn(seed: int, glyphs: Glyphs, narrowest: int) -> Iterator[tuple[Tensor, Tensor]]:
    nothing = Thing(-SIDE, -SIDE, width=0, is_card=False)
    for index in count():
        try:
            table = Table(seed << 32 | index, glyphs, narrowest)
        except ValueError:  # Pillow refuses about one random shape in a few hundred tables
            continue
        things = table.things + [nothing] * (MOST_THINGS - len(table.things))
        yield torch.from_numpy(np.array(table.picture)), torch.tensor(things, dtype=torch.float32)


def batches(
    tables: Iterator[tuple[Tensor, Tensor]], steps: int, size: int
) -> Iterator[tuple[Tensor, Things]]:
    """A new table is drawn for each step, and newer tables are chosen more often."""
    kept = deque((next(tables) for _ in range(FIRST_TABLES - 1)), MOST_KEPT)
    for step in range(1, steps + 1):
        chances = torch.rand(size).tolist()
        if step < steps * DRAWING_SHARE:
            kept.append(next(tables))
            chosen = [kept[-1 - int(len(kept) * chance * chance)] for chance in chances]
        else:
            chosen = [kept[int(len(kept) * chance)] for chance in chances]
        pictures, things = (torch.stack(part) for part in zip(*chosen, strict=True))
        yield pictures.float().permute(0, 3, 1, 2), Things(*things.unbind(2))

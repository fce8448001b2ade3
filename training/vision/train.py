"""Learns to read cards from nothing: `python -m training.vision.train`. It needs no GPU."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from math import exp
from pathlib import Path
from random import Random

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from training.vision import networks
from training.vision.networks import FINDER_STRIDE, FINDER_UNIT, PATCH, PATCH_CENTRE, PATCH_UNIT
from training.vision.tables import Table, draw_table

WEIGHTS = Path(__file__).parents[2] / "src" / "freecell" / "vision" / "weights.bin"
FINDER_TABLES, FINDER_ROUNDS, CROP = 3_000, 6, 96
READER_TABLES, READER_ROUNDS, PATCHES_A_TABLE = 14_000, 4, 22


def finder_example(table: Table, random: Random) -> tuple[Tensor, Tensor]:
    """A crop at about the finder's scale. Each square has a score, offsets and a size to learn."""
    unit = FINDER_UNIT * exp(random.uniform(-0.42, 0.42))
    side = CROP * table.unit / unit
    x, y = (random.uniform(-side / 4, size - side * 0.75) for size in table.picture.size)
    squares = CROP // FINDER_STRIDE
    across, down = np.meshgrid(*[(np.arange(squares) + 0.5) * FINDER_STRIDE] * 2)
    targets = np.zeros((4, squares, squares), np.float32)
    for corner in table.corners:
        dx, dy = (corner.x - x) * CROP / side - across, (corner.y - y) * CROP / side - down
        near = np.exp(-(((dx**2 + dy**2) / 14) ** 2))
        facts = [near, dx / FINDER_UNIT, dy / FINDER_UNIT, np.full_like(dx, unit / FINDER_UNIT - 1)]
        targets = np.where(near > targets[0], np.array(facts, np.float32), targets)
    return _cut(table.picture, x, y, side / CROP, (CROP, CROP)), torch.from_numpy(targets)


def _cut(picture: Image.Image, x: float, y: float, zoom: float, size: tuple[int, int]) -> Tensor:
    left, top, wide, high = int(x // 1), int(y // 1), size[0] * zoom, size[1] * zoom
    part = picture.crop((left, top, left + int(wide) + 2, top + int(high) + 2))
    box = (x - left, y - top, x - left + wide, y - top + high)
    return torch.from_numpy(np.array(part.resize(size, Image.Resampling.BILINEAR, box)))


def reader_examples(table: Table, finder: nn.Module, random: Random) -> list[tuple[Tensor, Tensor]]:
    """Patches at the ranks, a little out of true; and at whatever else the finder would offer."""
    zoom = table.unit / FINDER_UNIT / random.uniform(0.75, 1.35)
    size = round(table.picture.width / zoom), round(table.picture.height / zoom)
    with torch.no_grad():
        scores = finder(networks.as_input(_cut(table.picture, 0, 0, zoom, size)[None]))[:, :1]
    peaks = (scores == functional.max_pool2d(scores, 5, 1, 2)) & (scores > -3.5)
    found = ((peaks[0, 0].nonzero().flip(1) + 0.5) * FINDER_STRIDE * zoom).tolist()
    others = random.sample(found, len(found)) + random.sample(
        table.decoys, min(4, len(table.decoys))
    )
    others = [
        (x, y, -1, -1)
        for x, y in others
        if all(abs(x - c.x) + abs(y - c.y) > 0.75 * table.unit for c in table.corners)
    ]
    examples = []
    for x, y, rank, suit in (table.corners + others[-8:])[:PATCHES_A_TABLE]:
        dx, dy, grow = random.gauss(0, 0.1), random.gauss(0, 0.09), exp(random.gauss(0, 0.11))
        unit = table.unit / grow
        zoom = unit / PATCH_UNIT
        left, top = x - dx * unit - PATCH_CENTRE[0] * zoom, y - dy * unit - PATCH_CENTRE[1] * zoom
        facts = torch.tensor([rank >= 0, dx, dy, grow - 1, rank, suit], dtype=torch.float32)
        examples.append((_cut(table.picture, left, top, zoom, PATCH), facts))
    return examples


def finding_loss(output: Tensor, target: Tensor) -> Tensor:
    near = target[:, :1]
    misses = functional.binary_cross_entropy_with_logits(output[:, :1], near, reduction="none")
    errors = (output[:, 1:4] - target[:, 1:4]).abs() * near
    return (misses.sum() + 2 * errors.sum()) / near.sum().clamp(min=1)


def reading_loss(output: Tensor, target: Tensor) -> Tensor:
    output, (ranks, suits) = output.flatten(1), target[:, 4:].long().T
    loss = finding_loss(output, target)
    for scores, right in ((output[:, 4:17], ranks), (output[:, 17:21], suits)):
        loss = loss + functional.cross_entropy(
            scores, right, ignore_index=-1, label_smoothing=0.002
        )
    return loss


def fit(
    layers: list[networks.Layer],
    examples: list[tuple[Tensor, Tensor]],
    loss_of: Callable[[Tensor, Tensor], Tensor],
    rounds: int,
    batch: int,
) -> Iterator[nn.Sequential]:
    """The network as it learns, twenty times over."""
    network = networks.build(layers).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    order = torch.cat([torch.randperm(len(examples)) for _ in range(rounds)])
    batches = order[: len(order) // batch * batch].view(-1, batch).tolist()
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, len(batches), pct_start=0.1)
    losses = []
    for step, chosen in enumerate(batches, 1):
        pixels, targets = map(torch.stack, zip(*(examples[i] for i in chosen), strict=True))
        contrast, tint = (
            torch.rand(batch, 1, 1, 1) * 0.45 + 0.65,
            torch.randn(batch, 3, 1, 1) * 0.05,
        )
        loss = loss_of(network(networks.as_input(pixels).mul_(contrast).add_(tint)), targets)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        pace.step()
        losses.append(loss.item())
        if (len(batches) - step) % max(1, len(batches) // 20) == 0:
            print(f"step {step:,} of {len(batches):,}: loss {np.mean(losses):.4f}", flush=True)
            losses.clear()
            yield network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="shrink the numbers of tables")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    random = Random(given.seed)
    torch.manual_seed(given.seed)
    torch.set_num_threads(1)

    tables = (draw_table(random.getrandbits(48)) for _ in range(int(FINDER_TABLES * given.scale)))
    crops = [finder_example(table, random) for table in tables for _ in range(5)]
    *_, finder = fit(networks.FINDER, crops, finding_loss, FINDER_ROUNDS, 16)
    finder.eval()
    tables = (draw_table(random.getrandbits(48)) for _ in range(int(READER_TABLES * given.scale)))
    patches = [patch for table in tables for patch in reader_examples(table, finder, random)]
    for reader in fit(networks.READER, patches, reading_loss, READER_ROUNDS, 64):
        given.out.write_bytes(networks.packed(finder) + networks.packed(reader))
    print(f"wrote {given.out}")


if __name__ == "__main__":
    main()

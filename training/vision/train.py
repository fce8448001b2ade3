"""Learns to read cards, from nothing: `python -m training.vision.train`. It needs no GPU."""

from __future__ import annotations

import argparse
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import gettempdir
from typing import NamedTuple

import torch
from torch import Tensor, nn

from training.vision import finding, glyphs, networks, reading_ranks, reading_suits
from training.vision.descent import Descent
from training.vision.tables import Table

WEIGHTS = Path(__file__).parents[2] / "src" / "freecell" / "vision" / "weights.bin"
STEPS, STEPS_A_REPORT = 12_000, 250
FASTEST_PACE, WARMING_STEPS = 6e-3, 60
FIRST_TABLES, MOST_TABLES = 60, 1000


class Course(NamedTuple):
    layers: list[networks.Layer]
    loss: Callable[[nn.Module, list[Table], Random], Tensor]
    views_a_step: int


# In the order of the file.
COURSES = {
    "finder": Course(finding.LAYERS, finding.loss, 20),
    "ranks": Course(reading_ranks.LAYERS, reading_ranks.loss, 72),
    "suits": Course(reading_suits.LAYERS, reading_suits.loss, 60),
}


class Pupil:
    """A network that follows a course. What it learns does not depend on any other's."""

    def __init__(self, name: str, seed: int) -> None:
        self.name, self._course, self._random = name, COURSES[name], Random(f"{name} {seed}")
        torch.manual_seed(seed)
        self._network = networks.build(self._course.layers).to(memory_format=torch.channels_last)
        if name == "finder":
            finding.expect_little(self._network)
        self._descent = Descent(self._network)
        self.losses: deque[float] = deque(maxlen=STEPS_A_REPORT)

    def learn(self, tables: deque[Table], pace: float) -> None:
        torch.manual_seed(self._random.getrandbits(32))
        chosen = self._random.choices(tables, k=self._course.views_a_step)
        loss = self._course.loss(self._network, chosen, self._random)
        self._descent.step(loss, pace)
        self.losses.append(loss.item())

    def packed(self) -> bytes:
        return networks.packed(self._network, self._course.layers)


@dataclass
class Progress:
    """All that a run needs to go on after a stop, as if there had been none."""

    pupils: list[Pupil]
    step: int
    table_seeds: deque[int]


def drawn(first_seed: int, signs: glyphs.Glyphs) -> Iterator[tuple[int, Table]]:
    for seed in count(first_seed):
        with suppress(ValueError):  # Pillow refuses about one random shape in a few hundred tables
            if (table := Table(seed, signs)).legible:
                yield seed, table


def begin(names: list[str], seed: int, signs: glyphs.Glyphs) -> Progress:
    seeds = [each for each, _ in islice(drawn(seed << 32, signs), FIRST_TABLES)]
    return Progress([Pupil(name, seed) for name in names], 0, deque(seeds, MOST_TABLES))


def train(progress: Progress, signs: glyphs.Glyphs, steps: int, folder: Path) -> None:
    """Drawing a table is slow, so each step draws one, and all the pupils share the latest."""
    pupils = progress.pupils
    latest = deque((Table(seed, signs) for seed in progress.table_seeds), MOST_TABLES)
    tables = drawn(progress.table_seeds[-1] + 1, signs)
    for step in range(progress.step + 1, steps + 1):
        seed, table = next(tables)
        progress.step = step
        progress.table_seeds.append(seed)
        latest.append(table)
        pace = FASTEST_PACE * min(step / WARMING_STEPS, 1 - (step - 1) / steps)
        for pupil in pupils:
            pupil.learn(latest, pace)
        if (steps - step) % STEPS_A_REPORT == 0:
            losses = ", ".join(f"{pupil.name} {mean(pupil.losses):.3f}" for pupil in pupils)
            print(f"step {step:,} of {steps:,}: {losses}", flush=True)
            for pupil in pupils:
                (folder / pupil.name).write_bytes(pupil.packed())
            torch.save(progress, folder / "progress")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument(
        "--only", nargs="+", choices=COURSES, help="train these, and keep the others in the folder"
    )
    parser.add_argument("--resume", action="store_true", help="go on from the folder's last report")
    parser.add_argument("--folder", type=Path, default=Path(gettempdir(), "freecell-vision"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    torch.set_num_threads(1)
    given.folder.mkdir(exist_ok=True)
    if not (glyph_file := given.folder / "glyphs.npz").exists():
        glyphs.gather(glyph_file)
    signs = glyphs.Glyphs(glyph_file)
    if given.resume:
        progress = torch.load(given.folder / "progress", weights_only=False)
    else:
        progress = begin(given.only or list(COURSES), given.seed, signs)
    train(progress, signs, given.steps, given.folder)
    parts = [given.folder / name for name in COURSES]
    if all(part.exists() for part in parts):
        given.out.write_bytes(b"".join(part.read_bytes() for part in parts))
        print(f"wrote {given.out}")


if __name__ == "__main__":
    main()

"""Learns to read cards: `python -m training.vision.train`. It needs no GPU.

The finder starts from nothing. The reader starts from that of release 0.1, which the same command
made there from nothing, and which is taken from git.
"""

from __future__ import annotations

import argparse
import subprocess
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from tempfile import gettempdir
from typing import NamedTuple

import torch
from torch import Tensor, nn

from training.vision import glyphs, networks
from training.vision.batches import Things, batches, drawn
from training.vision.finding import finding_loss
from training.vision.reading import reading_loss

WEIGHTS = Path(__file__).parents[2] / "src" / "freecell" / "vision" / "weights.bin"
FIRST_WEIGHTS = "f03273b:src/freecell/vision/weights.bin"
STEPS_A_REPORT = 100


class Course(NamedTuple):
    start: Callable[[], nn.Sequential]
    loss: Callable[[nn.Module, Tensor, Things], Tensor]
    steps: int  # that the pace is planned for
    last_step: int
    tables_a_step: int
    fastest_pace: float
    narrowest_card: int  # in pixels


def new_finder() -> nn.Sequential:
    finder = networks.build(networks.FINDER)
    finder[-1].bias.data[: networks.SLOT + 1] = -4  # most squares hold nothing
    return finder


def released_reader() -> nn.Sequential:
    data = subprocess.check_output(["git", "show", FIRST_WEIGHTS], cwd=WEIGHTS.parent)
    return networks.first_reader(data)


COURSES = {
    "finder": Course(
        new_finder,
        finding_loss,
        steps=3400,
        last_step=2800,
        tables_a_step=10,
        fastest_pace=8e-3,
        narrowest_card=33,
    ),
    "reader": Course(
        released_reader,
        reading_loss,
        steps=2200,
        last_step=2200,
        tables_a_step=8,
        fastest_pace=5e-4,
        narrowest_card=54,
    ),
}


def train(course: Course, seed: int, signs: glyphs.Glyphs, out: Path) -> None:
    torch.manual_seed(seed)
    network = course.start().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    pace = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, course.fastest_pace, course.steps, pct_start=0.06
    )
    losses, tables = [], drawn(seed, signs, course.narrowest_card)
    for step, batch in enumerate(batches(tables, course.steps, course.tables_a_step), 1):
        loss = course.loss(network, *batch)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        pace.step()
        losses.append(loss.item())
        if (course.steps - step) % STEPS_A_REPORT == 0:
            print(
                f"{out.name}, step {step:,} of {course.steps:,}: loss {mean(losses):.3f}",
                flush=True,
            )
            losses.clear()
            out.write_bytes(networks.packed(network))
        if step == course.last_step:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only", choices=COURSES, help="train one, and keep the other in the folder"
    )
    parser.add_argument("--folder", type=Path, default=Path(gettempdir(), "freecell-vision"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    torch.set_num_threads(1)
    given.folder.mkdir(exist_ok=True)
    if not (glyph_file := given.folder / "glyphs.npz").exists():
        glyphs.gather(glyph_file)
    parts = [given.folder / name for name in COURSES]
    for number, (part, course) in enumerate(zip(parts, COURSES.values(), strict=True)):
        if given.only in (None, part.name):
            train(course, given.seed + number, glyphs.Glyphs(glyph_file), part)
    if all(part.exists() for part in parts):
        given.out.write_bytes(b"".join(part.read_bytes() for part in parts))
        print(f"wrote {given.out}")


if __name__ == "__main__":
    main()

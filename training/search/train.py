"""Learns the kernel's weights from nothing: `python -m training.search.train fast short suit`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kernel.build import KERNEL
from training.search.lessons import Teacher
from training.search.network import POINTS, gradient, quantised
from training.search.recipes import RECIPES, Recipe

_MOMENTUM, _MEMORY = 0.9, 0.995  # Adam's two decay rates
_REPORTS = 10


def train(recipe: Recipe, seed: int) -> NDArray[np.int8]:
    random = np.random.default_rng(seed)
    teacher = Teacher(recipe, random)
    weights = random.normal(0, 0.03, teacher.shape).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    losses = []
    for step in range(1, recipe.steps + 1):
        lessons = teacher.teach(quantised(weights), step)
        if not lessons.right.any():
            continue
        slope, loss = gradient(weights, lessons)
        mean += (1 - _MOMENTUM) * (slope - mean)
        square += (1 - _MEMORY) * (slope * slope - square)
        spread = np.sqrt(square / (1 - _MEMORY**step)) + 1e-5
        pace = min(step / 20, 1, 0.02 + 1.5 * (1 - step / recipe.steps))
        weights -= recipe.learning_rate * pace * mean / (1 - _MOMENTUM**step) / spread
        np.clip(weights, -127 / POINTS, 127 / POINTS, out=weights)
        losses.append(loss)
        if len(losses) * _REPORTS >= recipe.steps:
            print(f"step {step:,} of {recipe.steps:,}: loss {np.mean(losses):.3f}", flush=True)
            losses.clear()
    return quantised(weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, help="instead of the recipe's own")
    parser.add_argument("--out", type=Path, default=KERNEL / "evaluate", help="a folder")
    arguments = parser.parse_args()
    for name in arguments.names:
        recipe = replace(RECIPES[name], steps=arguments.steps or RECIPES[name].steps)
        path = arguments.out / f"{name}.inc"
        np.savetxt(path, train(recipe, arguments.seed), fmt="%d", delimiter=",", newline=",\n")
        print(f"wrote {path}")


if __name__ == "__main__":
    main()

"""Tables as the networks see them: cut out at an angle, and lit as in a photograph.

Points and directions are complex numbers, in pixels, with x real and y imaginary.
"""

from __future__ import annotations

from cmath import rect
from math import exp
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

PHOTOGRAPHS = 1 / 6  # the share of each batch, from its start
PIXELS_A_SAMPLE = 1.4  # as in kernel/vision/pixels.h


class Frame(NamedTuple):
    """A top left corner in a picture, and the steps from one pixel of a view to the next."""

    corner: complex
    right: complex
    down: complex

    def moved(self, across: float, down: float) -> Frame:
        return self._replace(corner=self.corner + self.right * across + self.down * down)


def askew(random: Random, at: complex, zoom: float, stretch: float) -> Frame:
    """A frame as far out of true as one in a photograph that has been levelled."""
    error = random.random()
    turn, shear = random.gauss(0, 0.02 * error), random.gauss(0, 0.05 * error)
    taller = exp(random.gauss(0, stretch * random.random()))
    return Frame(at, rect(zoom, turn), 1j * rect(zoom * taller, turn + shear))


def cut(picture: Image.Image, frame: Frame, wide: int, high: int) -> Image.Image:
    samples = 1 + int(max(frame.right.real, frame.down.imag) / PIXELS_A_SAMPLE)
    corner, right, down = frame.corner, frame.right / samples, frame.down / samples
    terms = right.real, down.real, corner.real, right.imag, down.imag, corner.imag
    size = wide * samples, high * samples
    view = picture.transform(size, Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR)
    return view.reduce(samples)


def _uniform(low: float, high: float, count: int) -> Tensor:
    return low + (high - low) * torch.rand(count, 1, 1, 1)


def _photographed(views: Tensor) -> Tensor:
    """Adds shade, moiré, glare and noise."""
    count, _, high, wide = views.shape
    fields = functional.interpolate(torch.rand(count, 2, 4, 4), (high, wide), mode="bilinear")
    shade, glare = (fields * torch.rand(count, 2, 1, 1)).split(1, dim=1)
    waves = torch.randn(2, count, 1, 1, 1) * 0.6
    phase = waves[0] * torch.arange(wide) + waves[1] * torch.arange(high)[:, None]
    moire = (phase + torch.randn(count, 3, 1, 1)).sin() * _uniform(0, 0.3, count) ** 2
    views = views * (1 - 0.4 * shade + moire)
    views = views + (1 - views) * 0.7 * glare**2
    return views + torch.randn(count, 1, high, wide) * _uniform(0, 0.04, count)


def lit(views: list[Image.Image]) -> Tensor:
    """A network's input. Some views get a colour cast, and the first become photographs."""
    count, photographs = len(views), round(len(views) * PHOTOGRAPHS)
    batch = torch.from_numpy(np.stack([*map(np.asarray, views)])).permute(0, 3, 1, 2).float()
    is_cast = torch.rand(count, 1, 1, 1) < 0.4
    is_cast[:photographs] = True
    gain = 1 + is_cast * (_uniform(-0.3, 0.08, count) + 0.04 * torch.randn(count, 3, 1, 1))
    batch.mul_(gain / 255).add_(is_cast * _uniform(-0.04, 0.1, count))
    batch[:photographs] = _photographed(batch[:photographs])
    return batch.clamp_(0, 1).mul_(255 / 128).sub_(1)

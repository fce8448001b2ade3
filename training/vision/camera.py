"""Tables as the networks see them: lit as in a photograph, and cut out at an angle.

Points and directions are complex numbers, in pixels, with x real and y imaginary.
"""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from training.vision.tables import SIDE

PHOTOGRAPHS = 0.2  # as a share of all pictures


def uniform(low: float, high: float, *shape: int) -> Tensor:
    return low + (high - low) * torch.rand(shape)


def turned(angle: Tensor) -> Tensor:
    return torch.complex(angle.cos(), angle.sin())


def lit(pictures: Tensor, is_photograph: Tensor) -> Tensor:
    """Adds a colour cast and, to photographs, glare, shade, moiré and noise."""
    count, _, high, wide = pictures.shape
    pictures = (pictures + 1) * (128 / 255)
    photo = is_photograph.view(count, 1, 1, 1).float()
    is_changed = torch.maximum(photo, (torch.rand(count, 1, 1, 1) < 0.4).float())
    gain = 1 + is_changed * (
        uniform(-0.3, 0.08, count, 1, 1, 1) + 0.04 * torch.randn(count, 3, 1, 1)
    )
    lift = is_changed * uniform(-0.04, 0.1, count, 1, 1, 1)
    fields = functional.interpolate(torch.rand(count, 2, 4, 4), (high, wide), mode="bilinear")
    shade, glare = (fields * photo * torch.rand(count, 2, 1, 1)).split(1, dim=1)
    waves = torch.randn(2, count, 1, 1, 1) * 0.6
    phase = waves[0] * torch.arange(wide) + waves[1] * torch.arange(high)[:, None]
    phase = phase + torch.randn(count, 3, 1, 1)
    moire = phase.sin() * photo * uniform(0, 0.3, count, 1, 1, 1) ** 2
    pictures = pictures * (gain - 0.4 * shade + moire) + lift
    pictures = pictures + (1 - pictures) * 0.7 * glare**2
    noise = torch.randn(count, 1, high, wide) * photo * uniform(0, 0.04, count, 1, 1, 1)
    pictures = (pictures + noise).clamp(0, 1) * (255 / 128) - 1
    return pictures.contiguous(memory_format=torch.channels_last)


def cut(
    pictures: Tensor, corner: Tensor, right: Tensor, down: Tensor, across: Tensor, high: int
) -> Tensor:
    """The networks' input, for several parts of each picture.

    Each part has a top left `corner`, and steps `right` and `down` for each of its pixels.
    `across` is how many steps to the right each of its columns lies.
    """
    along = torch.arange(high)[:, None] + 0.5
    corner, right, down = (part[..., None, None] * (2 / SIDE) for part in (corner, right, down))
    points = (corner - (1 + 1j) + right * across) + down * along
    parts = functional.grid_sample(
        pictures, torch.view_as_real(points.flatten(1, 2)), align_corners=False
    )
    parts = parts.unflatten(2, (-1, high)).transpose(1, 2).flatten(0, 1)
    return parts / 128 - 1

"""What the finder is shown of a batch of tables, and how wrong it is."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.vision import networks
from training.vision.batches import Things
from training.vision.camera import PHOTOGRAPHS, cut, lit, turned, uniform
from training.vision.networks import (
    ACROSS,
    CARD,
    FINDER_CARD,
    FINDER_STRIDE,
    SLOPE,
    SLOT,
    misses_of,
)
from training.vision.tables import SIDE, UNKNOWN

VIEW = 160  # the side of what the finder is shown


def finding_loss(finder: nn.Module, pictures: Tensor, things: Things) -> Tensor:
    is_photograph = torch.rand(len(pictures)) < PHOTOGRAPHS
    count, squares = len(pictures), VIEW // FINDER_STRIDE
    spread = torch.where(torch.rand(count, 1) < 0.1, 1.0, 0.4)  # some are far too large or small
    zoom = things.width.amax(1, keepdim=True).clamp(min=FINDER_CARD * 0.8) / FINDER_CARD
    zoom = zoom * (spread * uniform(-1, 1, count, 1)).exp()
    turn = torch.randn(count, 1) * 0.12 * is_photograph[:, None]
    shear = torch.randn(count, 1) * 0.07 * is_photograph[:, None]
    stretch = (torch.randn(count, 1) * 0.12).exp()
    right, down = zoom * turned(turn), 1j * zoom * stretch * turned(turn + shear)
    leeway = (SIDE - VIEW * zoom).abs() / 2 + 16
    centre = SIDE / 2 * (1 + 1j) + leeway * torch.complex(*uniform(-1, 1, 2, count, 1))
    corner = centre - (right + down) * VIEW / 2
    fine = torch.arange(2 * VIEW) + 0.5
    view = functional.avg_pool2d(cut(pictures, corner, right / 2, down / 2, fine, 2 * VIEW), 2)
    output = finder(lit(view, is_photograph)).flatten(2)

    def in_view(direction: Tensor) -> Tensor:
        area = (right.conj() * down).imag
        return torch.complex((direction.conj() * down).imag, (right.conj() * direction).imag) / area

    steps = (torch.arange(squares) + 0.5) * FINDER_STRIDE
    middles = (steps + 1j * steps[:, None]).flatten()
    edge = in_view(torch.ones_like(right))
    points, widths = in_view(things.points - corner), things.width * edge.abs()
    offsets = (points[..., None] - middles) / edge.sgn()[..., None]
    distances = (offsets.real / (0.15 * widths[..., None] + 1e-3)) ** 2 + (offsets.imag / 2.7) ** 2
    distance, nearest = distances.min(1)
    width, is_card = widths.gather(1, nearest) / FINDER_CARD, things.is_card.gather(1, nearest)
    is_in_range, is_far_out = (width > 0.58) & (width < 1.7), (width < 0.45) | (width > 2.2)
    near = (-(distance**2)).exp() * is_in_range
    counts = is_in_range | is_far_out | (distance > 3)
    truth = torch.stack([near * is_card, near * (1 - is_card)], 1)
    misses = misses_of(output[:, CARD : SLOT + 1], truth).sum(1) * counts
    offset = (points.gather(1, nearest) - middles) / FINDER_CARD
    slope = (edge.imag / edge.real).expand_as(width)
    facts = torch.stack([offset.real, offset.imag, width - 1, slope], 1)
    errors = (output[:, ACROSS : SLOPE + 1] - facts).abs().sum(1) * near
    thing = things.chosen(nearest)
    for index, fact in ((networks.COVERS, thing.covers), (networks.MARKED, thing.is_marked)):
        misses = misses + 0.5 * misses_of(output[:, index], fact) * near * (fact != UNKNOWN)
    ranks = torch.stack([thing.rank_x, thing.rank_y * stretch, thing.rank_size * stretch], 1)
    errors = errors + 0.5 * (output[:, networks.RANK_PLACE] - ranks).abs().sum(1) * near * is_card
    return (misses.sum() + 4 * errors.sum()) / near.sum().clamp(min=1)

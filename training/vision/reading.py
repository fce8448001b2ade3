"""What the reader is shown of a batch of tables, and how wrong it is."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.vision import networks
from training.vision.batches import Things
from training.vision.camera import PHOTOGRAPHS, cut, lit, turned, uniform
from training.vision.networks import PATCH_HIGH, PATCH_RANK, PATCH_WIDE, PATCH_X, PATCH_Y, misses_of
from training.vision.tables import SIDE, UNKNOWN

# From each table: patches a little out of true at a rank, and those at other places on any thing.
TRUE_PATCHES, STRAY_PATCHES = 9, 1
# As in kernel/vision/faces.h.
EDGE, ROOM_BEFORE_RANK, LEAST_MOVED = 0.04, 0.8, 0.13


def _columns(rank_x: Tensor, card: Tensor) -> Tensor:
    """Where each column of a patch is taken from, so that any rank comes first on its card.

    `card` is the card's width in columns.
    """
    rank_x, card = rank_x[..., None, None], card[..., None, None]
    start, end = PATCH_X - (0.5 + rank_x - EDGE) * card, PATCH_X + (0.5 - rank_x - EDGE) * card
    seam = torch.full_like(start, PATCH_X - ROOM_BEFORE_RANK * PATCH_RANK)
    front = (seam - start) * (seam - start >= LEAST_MOVED * card)
    columns = torch.arange(PATCH_WIDE) + 0.5
    shifts = torch.where(columns < end + front, start - end, -front) * (columns >= end)
    return columns + torch.where(columns < seam, -front, shifts)


def _aims(things: Things) -> Things:
    """Things with the places at which a rank is looked for."""
    count, patches = len(things.x), TRUE_PATCHES + STRAY_PATCHES
    is_stray = torch.arange(patches) >= TRUE_PATCHES
    is_whole = (things.width > 0) & (things.y < SIDE - 0.4 * things.width)
    odds = (
        is_whole[:, None] * ((things.rank != UNKNOWN)[:, None].float() + is_stray[:, None]) + 1e-6
    )
    aims = things.chosen((odds / -torch.rand(odds.shape).log()).argmax(2))
    model = things.chosen(things.is_card.argmax(1, keepdim=True))
    x, y, size = (
        torch.where(aims.is_card > 0, own, usual)
        for own, usual in zip(aims[-3:], model[-3:], strict=True)
    )
    size = size.clamp(min=0.1)
    across, down, taller = torch.randn(3, count, patches) * uniform(0.4, 1.3, count, patches)
    is_lower, is_aside = (torch.rand(2, count, patches) < 0.5) & is_stray
    return aims._replace(
        width=aims.width.clamp(min=30),
        rank_x=torch.where(is_aside, uniform(-0.4, 0.4, count, patches), x + 0.17 * across * size),
        rank_y=y + 0.14 * down * size + is_lower * uniform(-0.4, 0.8, count, patches),
        rank_size=size * (0.13 * taller).exp(),
    )


def _rank_points(things: Things) -> Tensor:
    return things.points + things.width * torch.complex(things.rank_x, things.rank_y)


def reading_loss(reader: nn.Module, pictures: Tensor, things: Things) -> Tensor:
    aims = _aims(things)
    points, units = _rank_points(aims), aims.rank_size * aims.width
    turn, shear, stretch = torch.randn(3, *points.shape) * torch.rand(points.shape)
    zoom = units / PATCH_RANK
    right = zoom * (0.16 * stretch).exp() * turned(0.025 * turn)
    down = 1j * zoom * turned(0.025 * turn + 0.06 * shear)
    corner = points - right * PATCH_X - down * PATCH_Y
    columns = _columns(aims.rank_x, aims.width / right.abs())
    fine = torch.stack([columns - 0.25, columns + 0.25], -1).flatten(-2)
    patches = functional.avg_pool2d(cut(pictures, corner, right, down, fine, PATCH_HIGH), (1, 2))
    output = reader(lit(patches, torch.rand(len(patches)) < PHOTOGRAPHS)).flatten(1)

    offsets = (_rank_points(things)[:, None] - points[..., None]) / units[..., None]
    distances = torch.maximum(offsets.real.abs(), offsets.imag.abs() * 1.2)
    distance, nearest = (distances + SIDE * (things.rank == UNKNOWN)[:, None]).min(2)
    card = things.chosen(nearest)
    is_there = (distance < 0.5).flatten()
    counts = is_there | (distance > 0.75).flatten()
    loss = (misses_of(output[:, networks.IS_RANK], is_there.float()) * counts).mean()
    offset, taller = (_rank_points(card) - points) / units, card.rank_size * card.width / units - 1
    facts = torch.stack([offset.real, offset.imag, taller], 2).flatten(0, 1)
    loss = loss + 2 * ((output[:, networks.RANK_ERROR] - facts).abs().sum(1) * is_there).mean()
    for scores, fact in ((networks.RANKS, card.rank), (networks.SUITS, card.suit)):
        answers = torch.where(is_there, fact.flatten(), UNKNOWN).long()
        loss = loss + functional.cross_entropy(
            output[:, scores], answers, ignore_index=UNKNOWN, label_smoothing=0.001
        )
    return loss

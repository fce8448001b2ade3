"""Muon (Jordan and others, 2024), which learns from fewer examples than Adam does.

PyTorch's own takes no convolutions, and works in 16 bits, which most processors do slowly.
"""

from __future__ import annotations

import torch
from torch import Tensor, nn

MOMENTUM, DECAY = 0.93, 0.05
_QUINTIC = 3.4445, -4.775, 2.0315  # which takes every singular value towards 1
_ADAMS_STEP = 0.2  # the usual size of a step by Adam, so that the two can share a pace


def _orthogonal(matrix: Tensor) -> Tensor:
    a, b, c = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix


class Descent:
    """Muon moves the weights of all layers but the last, and Adam the rest."""

    def __init__(self, network: nn.Sequential) -> None:
        self._network = network
        hidden = [layer.weight for layer in list(network)[:-1] if isinstance(layer, nn.Conv2d)]
        self._velocities = {weight: torch.zeros_like(weight) for weight in hidden}
        rest = [weight for weight in network.parameters() if weight not in self._velocities]
        self._adam = torch.optim.Adam(rest, fused=True)

    def step(self, loss: Tensor, pace: float) -> None:
        self._network.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._network.parameters(), 5)
        self._adam.param_groups[0]["lr"] = pace
        self._adam.step()
        for weight, velocity in self._velocities.items():
            assert weight.grad is not None
            velocity.lerp_(weight.grad, 1 - MOMENTUM)
            direction = _orthogonal(weight.grad.lerp(velocity, MOMENTUM).flatten(1))
            size = pace * _ADAMS_STEP * max(direction.shape) ** 0.5
            weight.data.mul_(1 - pace * DECAY).sub_(direction.view_as(weight), alpha=size)

"""The two networks of vision/network.h, and the file that holds their weights."""

from __future__ import annotations

from copy import deepcopy
from typing import NamedTuple

import numpy as np
import torch
from torch import nn


class Layer(NamedTuple):
    outputs: int
    high: int = 3
    wide: int = 3
    stride: int = 1
    padding: int = 1


# The finder gives, for each square of 4 pixels: whether a rank is centred there, where, how tall.
FINDER = [
    Layer(16, 4, 4, 2),
    Layer(24, 4, 4, 2),
    Layer(24),
    Layer(24),
    Layer(24),
    Layer(8, 1, 1, 1, 0),
]
FINDER_STRIDE, FINDER_UNIT = 4, 10.0
# The reader gives, for a patch: the same four, then a score for each rank and each suit.
READER = [
    *(Layer(16, 4, 4, 2), Layer(32, stride=2), Layer(32), Layer(48), Layer(64, stride=2)),
    *(Layer(64, stride=2), Layer(128, 3, 6, 1, 0), Layer(24, 1, 1, 1, 0)),
]
PATCH, PATCH_CENTRE, PATCH_UNIT = (88, 40), (14, 12), 14.0


def build(layers: list[Layer]) -> nn.Sequential:
    network, inputs = nn.Sequential(), 3
    for layer in layers:
        is_last = layer is layers[-1]
        shape = (layer.high, layer.wide)
        network.append(
            nn.Conv2d(inputs, layer.outputs, shape, layer.stride, layer.padding, bias=is_last)
        )
        if not is_last:
            network.extend([nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True)])
        inputs = layer.outputs
    return network


def as_input(pixels: torch.Tensor) -> torch.Tensor:
    return pixels.permute(0, 3, 1, 2).float() / 128 - 1


def packed(network: nn.Sequential) -> bytes:
    """The number of layers; then for each, its shape, scales, biases and 8-bit weights."""
    modules = list(deepcopy(network).eval())
    parts = []
    for index, convolution in enumerate(modules):
        if not isinstance(convolution, nn.Conv2d):
            continue
        if isinstance(norm := (modules + modules)[index + 1], nn.BatchNorm2d):
            convolution = nn.utils.fuse_conv_bn_eval(convolution, norm)
        assert convolution.bias is not None
        weights = convolution.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max(axis=(0, 1, 2)) / 127 + 1e-12
        shape = [*weights.shape, convolution.stride[0], convolution.padding[0]]
        floats = np.concatenate([scales, convolution.bias.detach().numpy()]).astype("<f4")
        rounded = np.rint(weights / scales).astype(np.int8)
        parts.append(np.array(shape, "<i4").tobytes() + floats.tobytes() + rounded.tobytes())
    return len(parts).to_bytes(4, "little") + b"".join(parts)

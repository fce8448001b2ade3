"""The two networks that kernel/vision/convolve.h runs, and the file that holds their weights."""

from __future__ import annotations

from copy import deepcopy
from io import BytesIO
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional


class Layer(NamedTuple):
    outputs: int
    high: int = 3
    wide: int = 3
    stride: int = 1
    padding: int = 1
    dilation: int = 1


# The finder answers for each square of a picture in which cards are about FINDER_CARD pixels wide.
# It says whether the middle of the top edge of a card or an empty place is there; how far off it
# is, how much wider than expected, and its slope; and the rest of what a `tables.Thing` has.
CARD, SLOT, ACROSS, DOWN, WIDER, SLOPE, COVERS, MARKED = range(8)
RANK_PLACE = slice(8, 11)
FINDER = [
    Layer(16, 4, 4, stride=2),
    Layer(24, 4, 4, stride=2),
    Layer(24),
    Layer(24, padding=2, dilation=2),
    Layer(24, padding=5, dilation=5),
    Layer(24, padding=3, dilation=3),
    Layer(24),
    Layer(48, 1, 1, padding=0),
    Layer(16, 1, 1, padding=0),
]
FINDER_STRIDE, FINDER_CARD = 4, 40

# The reader answers for a patch, which has a rank about PATCH_RANK tall at PATCH_X and PATCH_Y.
# It says whether there is one; how far off and how much taller it is; and what card it belongs to.
IS_RANK, RANK_ERROR, RANKS, SUITS = 0, slice(1, 4), slice(4, 17), slice(17, 21)
READER = [
    Layer(16, 4, 4, stride=2),
    Layer(32, stride=2),
    Layer(32),
    Layer(48),
    Layer(64, stride=2),
    Layer(64, stride=2),
    Layer(128, 3, 6, padding=0),
    Layer(24, 1, 1, padding=0),
]
PATCH_WIDE, PATCH_HIGH, PATCH_X, PATCH_Y, PATCH_RANK = 88, 40, 14, 12, 14


def misses_of(scores: Tensor, truth: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, truth, reduction="none")


def build(layers: list[Layer]) -> nn.Sequential:
    network, inputs = nn.Sequential(), 3
    for layer in layers:
        is_last = layer is layers[-1]
        outputs, high, wide, *spacing = layer
        network.append(nn.Conv2d(inputs, outputs, (high, wide), *spacing, bias=is_last))
        if not is_last:
            network.extend([nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        inputs = outputs
    return network


def packed(network: nn.Sequential) -> bytes:
    """The number of layers; then for each, its shape, scales, biases and 8-bit weights."""
    modules = list(deepcopy(network).eval())
    parts = []
    for convolution, following in zip(modules, [*modules[1:], None], strict=True):
        if not isinstance(convolution, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            convolution = nn.utils.fuse_conv_bn_eval(convolution, following)
        assert convolution.bias is not None
        weights = convolution.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max(axis=(0, 1, 2)) / 127 + 1e-12
        spacing = convolution.stride[0], convolution.padding[0], convolution.dilation[0]
        floats = np.concatenate([scales, convolution.bias.detach().numpy()]).astype("<f4")
        rounded = np.rint(weights / scales).astype(np.int8)
        shape = np.array([*weights.shape, *spacing], "<i4")
        parts.append(shape.tobytes() + floats.tobytes() + rounded.tobytes())
    return len(parts).to_bytes(4, "little") + b"".join(parts)


def first_reader(data: bytes) -> nn.Sequential:
    """The reader in the weights of release 0.1, whose layers have no dilation."""
    file = BytesIO(data)

    def read(kind: str, count: int) -> Tensor:
        values = np.frombuffer(file.read(count * np.dtype(kind).itemsize), kind)
        return torch.from_numpy(values.copy())

    for _ in ("finder", "reader"):
        network = nn.Sequential()
        for _ in range(read("<i4", 1).item()):
            high, wide, inputs, outputs, stride, padding = read("<i4", 6).tolist()
            layer = nn.Conv2d(inputs, outputs, (high, wide), stride, padding)
            scales, biases = read("<f4", outputs), read("<f4", outputs)
            weights = read("i1", layer.weight.numel()).view(high, wide, inputs, outputs) * scales
            layer.load_state_dict({"weight": weights.permute(3, 2, 0, 1), "bias": biases})
            network.extend([layer, nn.ReLU(inplace=True)])
    return nn.Sequential(*list(network)[:-1])

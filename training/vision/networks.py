"""The networks that kernel/vision/convolve.h runs, and the file that holds their weights."""

from __future__ import annotations

from copy import deepcopy
from typing import NamedTuple

import numpy as np
from torch import Tensor, nn
from torch.nn import functional


class Layer(NamedTuple):
    outputs: int
    side: int = 3
    stride: int = 1
    padding: int = 1
    dilation: int = 1
    is_pooled: bool = False  # so that only each output's greatest value, anywhere, goes on


def misses_of(scores: Tensor, truth: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, truth, reduction="none")


def build(layers: list[Layer]) -> nn.Sequential:
    network, inputs = nn.Sequential(), 3
    for layer in layers:
        is_last = layer is layers[-1]
        spacing = layer.stride, layer.padding, layer.dilation
        network.append(nn.Conv2d(inputs, layer.outputs, layer.side, *spacing, bias=is_last))
        if not is_last:
            network.extend([nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True)])
        if layer.is_pooled:
            network.append(nn.AdaptiveMaxPool2d(1))
        inputs = layer.outputs
    return network


def packed(network: nn.Sequential, layers: list[Layer]) -> bytes:
    """The number of layers; then for each, its shape, scales, biases and 8-bit weights."""
    modules = list(deepcopy(network).eval())
    convolutions = [module for module in modules if isinstance(module, nn.Conv2d)]
    norms = [module for module in modules if isinstance(module, nn.BatchNorm2d)]
    fused = [*map(nn.utils.fuse_conv_bn_eval, convolutions, norms), convolutions[-1]]
    parts = []
    for convolution, layer in zip(fused, layers, strict=True):
        assert convolution.bias is not None
        weights = convolution.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max(axis=(0, 1, 2)) / 127 + 1e-12
        floats = np.concatenate([scales, convolution.bias.detach().numpy()]).astype("<f4")
        rounded = np.rint(weights / scales).astype(np.int8)
        shape = np.array([convolution.in_channels, *layer], "<i4")
        parts.append(shape.tobytes() + floats.tobytes() + rounded.tobytes())
    return len(parts).to_bytes(4, "little") + b"".join(parts)

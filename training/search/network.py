"""The network of kernel/evaluate/network.h in floating point, and the gradient of its loss."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from training.search.lessons import Lessons

POINTS = 64  # the kernel's integer score for a difference of one nat
NATS_A_MOVE = 2.0
CALIBRATION = 0.02  # the weight of the loss that ties a score to the moves still to come
LEAK = 0.03  # of the gradient into a lane below zero, so that none dies for good

Floats = NDArray[np.float32]


def quantised(weights: Floats) -> NDArray[np.int8]:
    return np.rint(weights * POINTS).astype(np.int8)


def gradient(weights: Floats, lessons: Lessons) -> tuple[Floats, float]:
    """Taken at the rounded weights, since those are what the kernel plays with."""
    rounded = quantised(weights).astype(np.float32) / POINTS
    signs = np.repeat(np.array([1, -1], np.float32), weights.shape[1] // 2)
    lanes = lessons.moves @ rounded + (lessons.positions @ rounded).take(lessons.position, axis=0)
    scores = np.maximum(lanes, 0) @ signs

    by_score, loss = _ranking(scores, lessons)
    # Moves of different depths meet in a hunt's queue, so scores need a common scale.
    on_beam = lessons.right & ~lessons.from_hunt[lessons.lesson]
    to_come = lessons.effort[lessons.lesson[on_beam]] - lessons.time[on_beam]
    judged = scores[on_beam] + lessons.handicap[on_beam] / POINTS
    by_score[on_beam] += CALIBRATION * np.clip(judged - NATS_A_MOVE * to_come, -10, 10)

    by_lane = np.where(lanes > 0, np.float32(1), np.float32(LEAK)) * by_score[:, None]
    count = len(scores)
    one_each = (np.ones(count, np.float32), lessons.position, np.arange(count + 1))
    siblings = csc_array(one_each, (lessons.positions.shape[0], count))
    total = lessons.moves.T @ by_lane + lessons.positions.T @ (siblings @ by_lane)
    return total * signs / np.float32(lessons.right.sum()), loss


def _ranking(scores: Floats, lessons: Lessons) -> tuple[Floats, float]:
    """Softmax loss of each right move against the wrong ones that it competes with: in a beam
    those of its own time, and in a hunt all that have been queued so far."""
    right, hunts = lessons.right, lessons.from_hunt
    shape = (len(hunts), lessons.time.max() + 1)
    group = lessons.lesson * shape[1] + lessons.time

    def by_group(groups: NDArray[np.intp], values: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.bincount(groups, values, shape[0] * shape[1]).astype(np.float64).reshape(shape)

    appeal = np.exp(-np.clip(scores + lessons.handicap / POINTS, -300, 300))
    wrong_appeal = np.where(right, 0, appeal)
    rivals = by_group(group, wrong_appeal)
    rivals[hunts] = rivals[hunts].cumsum(axis=1)
    totals = rivals.ravel()[group[right]] + appeal[right]
    chance = appeal[right] / totals

    blame = by_group(group[right], 1 / totals)
    blame[hunts] = blame[hunts][:, ::-1].cumsum(axis=1)[:, ::-1]
    by_score = -wrong_appeal * blame.ravel()[group]
    by_score[right] = 1 - chance
    return by_score.astype(np.float32), float(-np.log(chance + 1e-30).mean())

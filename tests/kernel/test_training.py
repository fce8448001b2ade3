from dataclasses import replace

import numpy as np

from training.search.lessons import Teacher
from training.search.recipes import RECIPES
from training.search.train import train


def test_a_little_training_repeats_exactly_and_beats_none():
    recipe = replace(RECIPES["fast"], steps=40, warm_up=20, beams=6, hunts=6)
    weights = train(recipe, seed=5)
    assert np.array_equal(weights, train(recipe, seed=5))

    def wins(weights):
        exam = replace(recipe, beams=0, hunts=60, hard_states=0, hunt_states=500)
        return len(Teacher(exam, np.random.default_rng(6)).teach(weights, 100).effort)

    assert wins(weights) > wins(np.zeros_like(weights)) + 10

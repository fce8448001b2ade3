"""Questions that the solver can answer: hints, the losing move, difficulty, daily deals."""

"""Deal, solve, play and study FreeCell."""

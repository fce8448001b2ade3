"""A picture to a position, with doubts. It imports `game`, and the kernel's binding."""

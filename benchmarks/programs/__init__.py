"""Drives other programs, on a virtual screen, for the benchmarks and the slow checks."""

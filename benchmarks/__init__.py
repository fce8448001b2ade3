"""Measures the figures in the docs. This file keeps pyarrow 17's `benchmarks` from hiding ours."""

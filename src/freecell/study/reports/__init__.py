"""Findings, tables and plots. It reads the store, and searches nothing."""

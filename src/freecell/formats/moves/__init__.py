"""Notations: parsed, resolved against a position and written. It does not import `boards`."""

"""Text boards: scanned, oriented, checked and written. It does not import `moves`."""

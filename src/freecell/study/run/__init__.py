"""What to search, and in which order. It drives `workers` and `store`."""

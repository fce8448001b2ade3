"""Where searches run: threads, processes or a cluster. It does not know the store."""

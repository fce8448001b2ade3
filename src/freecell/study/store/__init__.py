"""A sweep's folder: its manifest, part files and merging. It does not know the workers."""

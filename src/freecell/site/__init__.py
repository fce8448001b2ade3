"""The browser game: its pages, their build and a local server."""

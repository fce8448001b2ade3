"""A layout of cards as text or as SVG. It imports only the cards and the layout."""

"""The grammar of a card and of one move, as text. `formats` builds whole files on it."""

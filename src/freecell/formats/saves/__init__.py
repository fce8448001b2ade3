"""Other programs' saved games, and links to our site. It imports only `game` and the errors."""

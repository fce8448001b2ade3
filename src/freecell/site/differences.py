"""A sentence for each game, on how it differs from FreeCell. It is made from the game's rules."""

from freecell.game import GAMES
from freecell.game.errors import listed
from freecell.game.variants import Variant

_CLASSIC = GAMES["freecell"]
_CLAUSES: dict[str, dict[object, str]] = {
    "build": {"suit": "cards build by suit", "any": "cards build on any suit"},
    "spaces": {"kings": "only a king fills a space", "none": "spaces stay empty"},
    "supermove": {
        "additive": "a space adds only one card to a run",
        "single": "cards move one at a time",
        "unlimited": "a run of any length moves as one",
    },
    "dealing": {
        "aces-home": "the aces start at home",
        "eagerly-home": "cards go home during the deal",
        "kings-sink": "kings are dealt beneath the other cards",
        "two-aces-home": "kings are dealt lowest, with two aces at home",
    },
    "heights": {"stairs": "the columns rise like stairs"},
    "take_back": {True: "cards may come back from home"},
}


def differences() -> dict[str, str]:
    """By the game's name."""
    return {name: _sentence(game) for name, game in GAMES.items()}


def _sentence(game: Variant) -> str:
    by_rule = (words.get(getattr(game, rule)) for rule, words in _CLAUSES.items())
    clauses = list(filter(None, [_piles(game), *by_rule, _dealt_cells(game)]))
    if not clauses:
        return "The classic: four cells, and cards build down in red and black."
    text = listed(clauses)
    return f"{text[0].upper()}{text[1:]}."


def _piles(game: Variant) -> str:
    counts = []
    if game.columns != _CLASSIC.columns:
        counts.append(f"{game.columns} columns")
    if game.reserve:
        counts.append(f"a reserve of {game.reserve} that is never refilled")
    elif game.cells != _CLASSIC.cells:
        counts.append("1 cell" if game.cells == 1 else f"{game.cells or 'no'} cells")
    return f"it has {' with '.join(counts)}" if counts else ""


def _dealt_cells(game: Variant) -> str:
    count = len(game.dealt_cells)
    if not count:
        return ""
    return "the cells start full" if count == game.cells else f"{count} of the cells start full"

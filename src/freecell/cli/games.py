"""Turns the value of --game into a game."""

from __future__ import annotations

from freecell.cli.boards import exists, read_input
from freecell.game import GAMES, Rules, RulesError
from freecell.game.errors import listed, quote


def is_rules_file(text: str) -> bool:
    """A game's name is never taken for a file. The JSON itself may stand in for one."""
    return text.lower() not in GAMES and (_is_json(text) or exists(text))


def chosen_game(text: str) -> str | Rules:
    if text.lower() in GAMES:
        return text.lower()
    if not is_rules_file(text):
        raise RulesError(f"there is no game or file {quote(text)}: the games are {listed(GAMES)}")
    from freecell.formats.rules_file import read_rules

    try:
        return read_rules(text if _is_json(text) else read_input(text))
    except RulesError as error:
        raise RulesError(f"{'--game' if _is_json(text) else text}: {error}") from None


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")

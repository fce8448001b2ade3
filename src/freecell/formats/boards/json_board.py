"""Reads a board from JSON: ours, Solvitaire's, or a bare list of columns or of cards."""

from contextlib import suppress
from typing import Any

from freecell.formats.boards.draft import MAX_CARDS, Columns, Draft
from freecell.formats.boards.headers import read_foundations
from freecell.formats.boards.orientation import deal_flat
from freecell.formats.errors import BoardError
from freecell.formats.messages import quoted, say
from freecell.formats.patterns import pattern
from freecell.formats.text import tidy_lines, trim
from freecell.game import RANKS, SUITS, Rules, RulesError
from freecell.game.notation.spelling import RANK_WORDS, SUIT_WORDS, card_of
from freecell.game.rules import CELL_COUNTS, COLUMN_COUNTS


def json_rules(data: object) -> Rules | None:
    """The rules that the JSON names, if any."""
    if not isinstance(data, dict) or data.get("rules") is None:
        return None
    given = data["rules"] if isinstance(data["rules"], dict) else {"game": None}
    with suppress(RulesError):
        return Rules.from_json(given)
    for key in ("game", *sorted(given)):  # one at a time, to name the one at fault
        try:
            Rules.from_json({name: given[name] for name in ("game", key) if name in given})
        except RulesError:
            raise BoardError(say("json_rules", key=quoted(_text(key)))) from None
    raise BoardError(say("json_rules", key=quoted("cells" if "cells" in given else "dealing")))


def json_remarks(data: object) -> list[str]:
    """Text beside the cards, such as "variant": "Baker's Game", to be checked as a title is."""
    if not isinstance(data, dict) or data.get("rules") is not None:
        return []
    parts = [data, *(value for value in data.values() if isinstance(value, dict))]
    items = [(key, value) for part in parts for key, value in part.items() if _is_remark(value)]
    return [", ".join(_text(f"{key}: {value}") for key, value in items)]


def _is_remark(value: object) -> bool:
    return isinstance(value, str) or (type(value) is int and value in CELL_COUNTS)


def cards_in(data: dict[str, Any]) -> object:
    """Where the JSON has its cards. What `verify` prints stands for the end of its line."""
    if data.get("played") and "steps" in data:
        raise BoardError(say("json_game"))
    return data["end"] if isinstance(data.get("end"), dict) else data.get("start", data)


def json_columns(data: object, draft: Draft, rules: Rules, layout: str | None) -> Columns:
    if isinstance(data, dict):
        start = cards_in(data)
        if not isinstance(start, dict):
            raise BoardError(say("json_shape"))
        names = sorted(key for key in start if pattern("json_cells").match(key))
        _read_cells(draft, start[names[0]] if names else None)
        _read_foundations(draft, start.get("foundations"))
        data = start.get("columns", start.get("tableau piles"))
    piles = _list(data)
    if len(piles) > COLUMN_COUNTS[-1] and all(isinstance(item, str) for item in piles):
        return deal_flat(draft, [_card(draft, item, "the list") for item in piles], rules, layout)
    return [
        [_card(draft, item, f"column {number}") for item in _list(pile)]
        for number, pile in enumerate(piles, 1)
    ]


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise BoardError(say("json_shape"))
    if len(value) > MAX_CARDS:
        raise BoardError(say("too_much"))
    return value


def _text(value: object) -> str:
    """A JSON string, tidied as the text around it was before its escapes were read."""
    if not isinstance(value, str):
        raise BoardError(say("json_shape"))
    return trim(" ".join(tidy_lines(value, "board", BoardError)))


def _card(draft: Draft, value: object, place: str) -> str:
    text = _text(value)
    return draft.mention(text, card_of(text), place)


def _is_empty(value: object) -> bool:
    return value is None or not _text(value) or bool(pattern("gap").match(_text(value)))


def _read_cells(draft: Draft, cells: object) -> None:
    for item in [] if cells is None else _list(cells):
        draft.cells.append(None if _is_empty(item) else _card(draft, item, "the cells"))


def _read_foundations(draft: Draft, foundations: object) -> None:
    has_every_pile = isinstance(foundations, list) and len(foundations) == len(SUITS)
    draft.gives_all_homes = has_every_pile or foundations in ([], {})
    if isinstance(foundations, dict):
        for name, top in foundations.items():
            rank = RANK_WORDS.get(top.upper()) if isinstance(top, str) else top
            if (
                name.upper() not in SUIT_WORDS
                or type(rank) is not int
                or not 0 <= rank <= len(RANKS)
            ):
                raise BoardError(say("json_foundations"))
            draft.raise_foundation(SUIT_WORDS[name.upper()], rank)
        return
    for pile in [] if foundations is None else _list(foundations):
        for item in _list(pile) if isinstance(pile, list) else [pile]:
            if item is not None and not isinstance(item, str):
                raise BoardError(say("json_foundations"))
            read_foundations(draft, _text(item or "")[:60], "the foundations")

"""Reads a board from JSON: ours, Solvitaire's, or a bare list of columns or of cards."""

from freecell.formats.boards.draft import MAX_CARDS, Columns, Draft
from freecell.formats.boards.headers import read_foundations
from freecell.formats.boards.orientation import deal_flat
from freecell.formats.errors import BoardError
from freecell.formats.messages import quoted, say
from freecell.formats.patterns import pattern
from freecell.formats.saves.links import linked_rules
from freecell.formats.saves.reader import is_save, read_save
from freecell.formats.text import json_values, tidy_lines, trim
from freecell.formats.tokens import RANK_WORDS, SUIT_WORDS, card_of
from freecell.game import RANKS, Rules, RulesError
from freecell.game.rules import COLUMN_COUNTS


def written_rules(text: str | bytes) -> dict[str, object]:
    """The rules that a JSON board, a save or a link carries. Any other board has none."""
    if isinstance(text, bytes) and is_save(text):
        return read_save(text).start.rules.to_json()
    lines = tidy_lines(text, "board", BoardError)
    if link := pattern("link").match("\n".join(lines)):
        return linked_rules(link[1])
    documents = json_values(lines, "board", BoardError)
    rules = documents[0].get("rules") if documents and isinstance(documents[0], dict) else None
    return rules if isinstance(rules, dict) else {}


def json_rules(data: object, draft: Draft, asked: Rules | None) -> Rules:
    """The rules asked for, or else the ones that the JSON names."""
    if not isinstance(data, dict) or data.get("rules") is None:
        return asked or Rules()
    given = data["rules"] if isinstance(data["rules"], dict) else {"game": None}
    for key in ("game", *sorted(given)):  # one at a time, to name the one at fault
        try:
            Rules.from_json({name: given[name] for name in ("game", key) if name in given})
        except RulesError:
            raise BoardError(say("json_rules", key=quoted(_text(key)))) from None
    named = Rules.from_json(given)
    if asked and asked != named:
        draft.notes.append(say("other_rules"))
    return asked or named


def json_columns(data: object, draft: Draft, rules: Rules, layout: str | None) -> Columns:
    if isinstance(data, dict):
        start = data.get("start", data)
        if not isinstance(start, dict):
            raise BoardError(say("json_shape"))
        _read_cells(draft, start.get("cells", start.get("freecells")))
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

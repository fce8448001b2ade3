"""Links to our site, as its links.js has them. They are parsed, never fetched."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.game import Position, Rules, deal
from freecell.game.errors import counted, quote
from freecell.game.position import closed_up
from freecell.game.rules import RuleFlags, changed_rules

LOCAL_SITE = "http://127.0.0.1:8052/"  # where `freecell play` serves it
CUSTOM_VERSION = 2  # has keys that a reader of version 1 would pass over
_NUMBERINGS = {"ms": "microsoft", "deal": "microsoft", "seed": "seeded", "pysol": "pysol"}
_NAMES = {"v", "position", *_NUMBERINGS, *Rules.__dataclass_fields__}


def link_parameters(link: str) -> dict[str, Any]:
    try:
        parts = urlsplit(link.strip().replace("&amp;", "&"))  # as a link copied from HTML has it
    except ValueError:
        raise BoardError(f"{quote(link)} is not a link") from None
    found: dict[str, Any] = {}
    for name, text in parse_qsl(f"{parts.query}&{parts.fragment}", keep_blank_values=True):
        value = _value(name.lower(), text)
        if name.lower() in _NAMES and found.setdefault(name.lower(), value) != value:
            raise BoardError(f"the link gives {quote(name)} more than once")
    if found.get("v", 1) not in (1, CUSTOM_VERSION):
        raise BoardError("the link was made by a newer version of the site")
    return found


def _value(name: str, text: str) -> object:
    if name in ("heights", "dealt_cells") and re.fullmatch(r"([0-9]{1,2}(\.[0-9]{1,2})*)?", text):
        return [int(number) for number in text.split(".") if number]
    return int(text) if name != "title" and re.fullmatch("[0-9]{1,30}", text) else text


def _spelling(value: object) -> object:
    if isinstance(value, list):
        return ".".join(map(str, value))
    return int(value) if isinstance(value, bool) else value


def _linked_rules(given: dict[str, Any]) -> Rules:
    rules = {name: value for name, value in given.items() if name in Rules.__dataclass_fields__}
    if "take_back" in rules:
        rules["take_back"] = {0: False, 1: True}.get(rules["take_back"], rules["take_back"])
    return Rules.from_json(rules)


def read_link(link: str, flags: RuleFlags) -> Position:
    given = link_parameters(link)
    own = _linked_rules(given)
    rules = changed_rules(own, flags)
    names = given.keys() & _NUMBERINGS
    if len(names) > 1 or not (names or "position" in given):
        raise BoardError("the link should name one deal or hold a position, as Share's links do")
    dealt = [deal(given[name], rules, numbering=_NUMBERINGS[name]) for name in names]
    if "position" not in given:
        return dealt[0]
    parts = [part.split(".") for part in str(given["position"]).split("-")]
    if len(parts) != 3 or not all(re.fullmatch("[0-9]{1,2}", rank) for rank in parts[2]):
        raise BoardError("the position in this link is cut short")
    columns = [re.findall("..?", column) for column in parts[0]]
    cells = [card or None for card in parts[1]]
    if "cells" not in flags and len(cells) != (own.cells or 1):  # none are written as one empty
        drawn = counted(len(cells), "free cell")
        raise BoardError(say("drawn_cells", drawn=drawn, count=len(cells), cells=own.cells))
    if len(cells) > rules.cells:
        cells = closed_up(cells, rules)
    return Position(columns, cells, map(int, parts[2]), rules)


def write_link(position: Position) -> str:
    usual = Rules(position.rules.game).to_json() | {"game": "freecell"}
    given = position.rules.to_json().items()
    query = {key: _spelling(value) for key, value in given if value != usual.get(key)}
    version = CUSTOM_VERSION if position.rules.is_custom else 1
    query |= {"v": version} if position.rules.is_custom else {}
    if position.deal is not None:
        name = {numbering: name for name, numbering in _NUMBERINGS.items()}[str(position.numbering)]
        return f"{LOCAL_SITE}freecell/?{urlencode({name: position.deal} | query)}"
    columns, cells = map("".join, position.columns), (card or "" for card in position.cells)
    cards = "-".join(map(".".join, (columns, cells, map(str, position.foundations))))
    search = f"?{urlencode(query)}" if query else ""
    return f"{LOCAL_SITE}freecell/{search}#v={version}&position={cards}"

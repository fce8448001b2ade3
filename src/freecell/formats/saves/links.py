"""Links to our site, as its links.js has them. They are parsed, never fetched."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from freecell.formats.errors import BoardError
from freecell.game import Position, Rules, deal
from freecell.game.errors import quote

LOCAL_SITE = "http://127.0.0.1:8052/"  # where `freecell play` serves it
_NUMBERINGS = {"ms": "microsoft", "deal": "microsoft", "seed": "seeded", "pysol": "pysol"}


def link_parameters(link: str) -> dict[str, Any]:
    try:
        parts = urlsplit(link.strip())
    except ValueError:
        raise BoardError(f"{quote(link)} is not a link") from None
    found: dict[str, Any] = {}
    for name, text in parse_qsl(f"{parts.query}&{parts.fragment}"):
        value = int(text) if re.fullmatch("[0-9]{1,30}", text) else text
        if found.setdefault(name.lower(), value) != value:
            raise BoardError(f"the link gives {quote(name)} more than once")
    if found.get("v", 1) != 1:
        raise BoardError("the link was made by a newer version of the site")
    return found


def linked_rules(link: str) -> dict[str, Any]:
    rules = {k: v for k, v in link_parameters(link).items() if k in Rules.__dataclass_fields__}
    if "take_back" in rules:
        rules["take_back"] = {0: False, 1: True}.get(rules["take_back"], rules["take_back"])
    return rules


def read_link(link: str, rules: Rules | None = None) -> Position:
    given, rules = link_parameters(link), rules or Rules.from_json(linked_rules(link))
    if "position" in given:
        parts = [part.split(".") for part in str(given["position"]).split("-")]
        if len(parts) != 3 or not all(re.fullmatch("[0-9]{1,2}", rank) for rank in parts[2]):
            raise BoardError("the position in this link is cut short")
        cells = [card or None for card in parts[1]] if any(parts[1]) else []
        return Position([re.findall("..?", c) for c in parts[0]], cells, map(int, parts[2]), rules)
    if len(names := given.keys() & _NUMBERINGS) != 1:
        raise BoardError("the link should name one deal or hold a position, as Share's links do")
    (name,) = names
    return deal(given[name], rules, numbering=_NUMBERINGS[name])


def write_link(position: Position) -> str:
    usual = Rules(position.rules.game).to_json() | {"game": "freecell"}
    query = {key: value for key, value in position.rules.to_json().items() if value != usual[key]}
    query |= {"take_back": 1} if position.rules.take_back else {}
    if position.deal is not None:
        name = {numbering: name for name, numbering in _NUMBERINGS.items()}[str(position.numbering)]
        return f"{LOCAL_SITE}freecell/?{urlencode({name: position.deal} | query)}"
    columns, cells = map("".join, position.columns), (card or "" for card in position.cells)
    cards = "-".join(map(".".join, (columns, cells, map(str, position.foundations))))
    return f"{LOCAL_SITE}freecell/{'?' * bool(query)}{urlencode(query)}#v=1&position={cards}"

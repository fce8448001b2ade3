"""KPat's XML. The first state is the deal, and each later one says only where cards went."""

from xml.etree import ElementTree

from freecell.formats.errors import BoardError
from freecell.formats.saves.piles import Piles
from freecell.game import Card, Move, Position, Rules
from freecell.game.cards import RANK_NAMES
from freecell.game.errors import quote


def read_kpat(data: bytes) -> tuple[Position, list[Move], dict[str, object]]:
    if b"<!" in data.replace(b"<!--", b""):
        raise ValueError  # KPat declares no entities, which could expand without limit
    game = ElementTree.fromstring(data)
    if game.get("game-type") != "freecell" or game.get("game-type-options"):
        kind = quote(f"{game.get('game-type')} {game.get('game-type-options', '')}".strip())
        raise BoardError(f"this is KPat's game {kind}, and only its plain FreeCell is read")
    counts = {"target": 4, "store": 8, "freecell": 4}
    piles = Piles(*([f"{kind}{i}" for i in range(count)] for kind, count in counts.items()))
    dealt, *states = game.findall("state")
    for change in dealt.findall("move"):
        piles.cards[change.get("pile")] += map(_card, change)
    start, moves = piles.position(Rules()), []
    for state in [] if dealt.get("current") == "true" else states:
        for change in sorted(state.findall("move"), key=lambda move: _card(move[0]).rank):
            first = _card(change[0])
            source = next(name for name, cards in piles.cards.items() if first in cards)
            moves.append(piles.shift(len(change), source, change.get("pile")))
        if state.get("current") == "true":
            break
    return start, moves, {"deal": int(game.get("deal-number", 0)), "numbering": "microsoft"}


def _card(element: ElementTree.Element) -> Card:
    return Card.of(RANK_NAMES.index(element.attrib["rank"]) + 1, element.attrib["suit"][0])

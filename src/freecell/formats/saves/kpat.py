"""KPat's XML. The first state is the deal, and each later one says only where cards went.

KPat calls every variant "freecell" and stores none of its options, so the rules have to be told
from how the cards were dealt and from the moves that were made.
"""

from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from freecell.formats.errors import BoardError
from freecell.formats.saves.piles import Piles
from freecell.game import CELL_NAMES, SUITS, Card, FreeCellError, Move, Position, Rules
from freecell.game.cards import RANK_NAMES, SUIT_NAMES
from freecell.game.errors import listed, quote
from freecell.game.position import with_notes
from freecell.game.rules import RuleFlags, changed_rules

VARIANTS = tuple(map(Rules, ("freecell", "bakers-game", "eight-off", "forecell", "seahaven")))
_SUITS = {name: suit for suit, name in SUIT_NAMES.items()}


def read_kpat(data: bytes, flags: RuleFlags) -> tuple[Position, list[Move], dict[str, object]]:
    if b"<!" in data.replace(b"<!--", b""):
        raise ValueError  # KPat declares no entities, which could expand without limit
    game = ElementTree.fromstring(data)
    if game.get("game-type") != "freecell" or game.get("game-type-options"):
        kind = quote(f"{game.get('game-type')} {game.get('game-type-options', '')}".strip())
        raise BoardError(f"this is KPat's game {kind}, and only its FreeCell and variants are read")
    states = _children(game, "state")
    (current,) = (index for index, state in enumerate(states) if state.get("current") == "true")
    piles, dealt = _deal(states[0])
    # Moves that were undone are kept too, and show the rules as well as any.
    steps = [list(_moves(state, piles)) for state in states[1:]]
    start = _start(dealt, [move for step in steps for move in step], flags)
    played = [move for step in steps[:current] for move in step]
    return start, played, {"deal": int(game.get("deal-number", 0)), "numbering": "microsoft"}


def _deal(state: Element) -> tuple[Piles, Position]:
    """The position has room for the cells of any variant."""
    changes = _children(state, "move")
    columns = sum(change.attrib["pile"].startswith("store") for change in changes)
    counts = {"target": len(SUITS), "store": columns, "freecell": len(CELL_NAMES)}
    piles = Piles(*([f"{kind}{i}" for i in range(count)] for kind, count in counts.items()))
    for change in changes:
        piles.cards[change.attrib["pile"]] += map(_card, _children(change, "card"))
    return piles, piles.position(Rules(cells=len(CELL_NAMES), columns=columns))


def _moves(state: Element, piles: Piles) -> Iterator[Move]:
    """Cards that go home together are listed in no order, so the lowest are moved first."""
    for change in sorted(_children(state, "move"), key=lambda change: _card(change[0]).rank):
        cards, target = list(map(_card, _children(change, "card"))), change.attrib["pile"]
        source = next(name for name, pile in piles.cards.items() if cards[0] in pile)
        move = piles.shift(len(cards), source, target)
        if piles.cards[target][int(change.attrib["position"]) :] != cards:
            raise ValueError
        if move.source != move.target:
            yield move


def _start(dealt: Position, moves: list[Move], flags: RuleFlags) -> Position:
    """The deal, under the rules that it was played by."""
    held = sum(map(bool, dealt.cells))
    alike = [variant for variant in VARIANTS if len(variant.dealt_cells) == held]
    asked = [changed_rules(None, flags)] if "game" in flags else _changed(alike, flags)
    # Flags may say how the game was played, or else ask what would happen under other rules.
    starts = _fitting(dealt, moves, asked) or _fitting(dealt, moves, alike)
    if not starts:
        raise BoardError(
            f"KPat does not save its options, and this game of {len(dealt.columns)} columns is "
            "none of its named variants: give its rules with --game, or with --columns, --cells, "
            "--build and --spaces"
        )
    first, *others = starts
    if not others or (first.rules.game == "freecell" and "build" in flags):
        return first
    if first.rules.game != "freecell":
        choices = listed((f"--game {start.rules.game}" for start in starts), "or")
        raise BoardError(
            "KPat does not save which variant was played, and the deal and moves fit more than "
            f"one: say which with {choices}"
        )
    note = f"Took it to be FreeCell. KPat saves {others[0].rules} alike: for that, use --game."
    return with_notes(first, [note])


def _changed(variants: list[Rules], flags: RuleFlags) -> list[Rules]:
    """Each variant that the flags can be applied to."""
    least = flags.get("cells", len(CELL_NAMES))
    return [changed_rules(rules, flags) for rules in variants if rules.least_cells <= least]


def _fitting(dealt: Position, moves: list[Move], candidates: list[Rules]) -> list[Position]:
    starts = []
    for rules in candidates:
        try:
            start = Position(dealt.columns, dealt.cells[: rules.cells], dealt.foundations, rules)
            start.play_all(moves)
        except FreeCellError:
            continue
        starts.append(start)
    return starts


def _children(parent: Element, tag: str) -> list[Element]:
    if any(child.tag != tag for child in parent):
        raise ValueError
    return list(parent)


def _card(element: Element) -> Card:
    return Card.of(RANK_NAMES.index(element.attrib["rank"]) + 1, _SUITS[element.attrib["suit"]])

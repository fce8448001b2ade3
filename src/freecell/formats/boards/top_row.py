"""Finds cells and foundations that are typed as a screen shows them, with nothing to name them."""

from collections.abc import Callable
from itertools import pairwise

from freecell.formats.boards.draft import Draft, Line
from freecell.formats.boards.shapes import dealt_widths
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.tokens import Token
from freecell.game import DECK, SUITS, Card, Rules

Plausible = Callable[[list[Line], str], bool]


def without_unnamed_piles(
    draft: Draft, lines: list[Line], rules: Rules, is_plausible: Plausible
) -> list[Line]:
    """`is_plausible` says whether play could lead to some lines, read as "columns" or "rows"."""
    marked = [line for line in lines if line.marked]
    if draft.ruler and not draft.ruler.entries and not draft.cells:
        draft.cells = [None] * _cells_in_empty_row(draft.ruler.tokens, rules)
    if draft.cells or len(marked) < 2 or dealt_widths([len(line.entries) for line in marked]):
        return lines
    below, above = lines[lines.index(marked[1]) :], lines[: lines.index(marked[-2]) + 1]
    top = marked[0]
    if not top.is_labelled and not draft.foundations and _take_top_row(draft, top, rules):
        return below
    first, last = lines.index(top), lines.index(marked[-1])
    with_gaps = [line for line in marked if line.tokens[1:] and line.entries != line.tokens]
    found = []
    for line, rest, is_apart in (
        (top, below, not lines[first + 1].marked),
        (marked[-1], above, not lines[last - 1].marked),
    ):
        alone_has_gaps = with_gaps == [line]  # a column has none
        is_short = line.entries and len(line.tokens) <= rules.cells
        if line.is_labelled or not (alone_has_gaps or is_short):
            continue
        is_extra = len(marked) == rules.columns + 1 or (
            alone_has_gaps and not is_plausible(lines, "rows")
        )
        is_over_rows = is_apart and all(other.marked for other in rest)
        if (is_extra and is_plausible(rest, "columns")) or (
            is_over_rows and is_plausible(rest, "rows")
        ):
            found.append((is_apart or alone_has_gaps, line, rest))
    found = [one for one in found if one[0]] or ([] if is_plausible(lines, "rows") else found)
    if len(found) != 1:
        return lines
    _, line, rest = found[0]
    if line.entries and _are_foundations(draft, line.tokens):
        raise BoardError(say("odd_line", line=line.number))
    draft.cells = [token.card for token in line.tokens]
    draft.notes.append(say("unnamed_cells", line=line.number))
    return rest


def _cells_in_empty_row(marks: list[Token], rules: Rules) -> int:
    """How many cells a row of gaps above the cards draws; 0 if it may only underline columns."""
    spaces = [after.start - before.end for before, after in pairwise(marks)]
    widest = [index + 1 for index, space in enumerate(spaces) if space == max(spaces)]
    if len(marks) == rules.columns:
        return 0
    if widest in ([len(SUITS)], [len(marks) - len(SUITS)]):  # the foundations stand apart
        return len(marks) - len(SUITS)
    return len(marks) if rules.cells < len(marks) < rules.columns else 0


def _take_top_row(draft: Draft, line: Line, rules: Rules) -> bool:
    tokens = line.tokens
    if len(tokens) != rules.cells + len(SUITS) or not all(t.card or t.is_gap for t in tokens):
        return False
    sides = {"right": (tokens[-4:], tokens[:-4]), "left": (tokens[:4], tokens[4:])}
    for side, (homes, cells) in sides.items():
        if _are_foundations(draft, homes):
            tops = [Card(token.card) for token in homes if token.card]
            draft.cards = [m for m in draft.cards if m.where != line.number or m.text not in tops]
            draft.foundations = dict.fromkeys(SUITS, 0) | {top.suit: top.rank for top in tops}
            draft.cells = [token.card for token in cells]
            draft.notes.append(say("top_row", line=line.number, side=side))
            return True
    return False


def _are_foundations(draft: Draft, tokens: list[Token]) -> bool:
    """Whether the cards that are nowhere to be seen are just those beneath these."""
    tops = {token.card[1]: Card(token.card).rank for token in tokens if token.card}
    beneath = {card for card in DECK if card.rank < tops.get(card.suit, 0)}
    has_gaps = any(token.is_gap for token in tokens)
    return (
        len(tops) == sum(not token.is_gap for token in tokens)
        and beneath == set(DECK) - {mention.text for mention in draft.cards}
        and bool(has_gaps or beneath)
    )

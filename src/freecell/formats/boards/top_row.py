"""Finds cells and foundations that are typed as a screen shows them, with nothing to name them."""

from collections.abc import Callable
from itertools import pairwise

from freecell.formats.boards.draft import Draft, Line
from freecell.formats.boards.shapes import dealt_widths
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.patterns import pattern
from freecell.formats.tokens import Token
from freecell.game import DECK, SUITS, Card, Rules

Plausible = Callable[[list[Line], str], bool]
ACES = DECK[: len(SUITS)]


def without_unnamed_piles(
    draft: Draft, lines: list[Line], rules: Rules, is_plausible: Plausible
) -> list[Line]:
    """`is_plausible` says whether play could lead to some lines, read as "columns" or "rows"."""
    marked = [line for line in lines if line.marked]
    for row in _empty_rows_outside(draft):
        _take_empty_row(draft, row, rules)
    if draft.cells or len(marked) < 2 or dealt_widths([len(line.entries) for line in marked]):
        return lines
    below, above = lines[lines.index(marked[1]) :], lines[: lines.index(marked[-2]) + 1]
    top = marked[0]
    if not top.is_labelled and not draft.foundations and _take_top_row(draft, top, rules):
        return below
    first, last = lines.index(top), lines.index(marked[-1])
    with_gaps = [line for line in marked if line.tokens[1:] and line.entries != line.tokens]
    found, standing_out = [], []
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
            found.append((line, rest))
            if is_apart or alone_has_gaps:
                standing_out.append((line, rest))
    if standing_out or is_plausible(lines, "rows"):
        found = standing_out
    if len(found) != 1:
        return lines
    line, rest = found[0]
    if line.entries and (
        _are_foundations(draft, line.tokens) or _may_hold_homes(draft, line.tokens)
    ):
        raise BoardError(say("odd_line", line=line.number))
    draft.cells = [token.card for token in line.tokens]
    draft.marks_empty_cells = line.tokens != line.entries
    draft.notes.append(say("unnamed_cells", line=line.number))
    return rest


def refuse_outer_lines(draft: Draft, lines: list[Line], rules: Rules) -> None:
    """The first or last of some columns must not be as likely the cells or the foundations."""
    piles = [line for line in lines if line.marked]
    if len(piles) < 2:
        return
    blanks = [x.number for x in lines if not x.marked and piles[0].number < x.number]
    blanks = [number for number in blanks if number < piles[-1].number]
    # A blank line that no empty column accounts for sets a line apart, as a header does.
    dividers = draft.header_lines + (blanks if len(piles) >= rules.columns else [])
    for line, neighbour in ((piles[0], piles[1]), (piles[-1], piles[-2])):
        if line.is_labelled or not line.entries:
            continue
        low, high = sorted((line.number, neighbour.number))
        between = [number for number in dividers if low < number < high]
        is_apart = bool(between) and set(blanks) <= set(between)
        may_be_cells = is_apart and not draft.cells and len(line.tokens) <= rules.cells
        if may_be_cells or _may_hold_homes(draft, line.tokens):
            raise BoardError(say("odd_line", line=line.number))


def _may_hold_homes(draft: Draft, tokens: list[Token]) -> bool:
    """Whether a line could be the foundations, or the part on either side of its one wide space."""
    if draft.foundations or draft.gives_all_homes:
        return False
    spaces = [after.start - before.end for before, after in pairwise(tokens)]
    wide = [index + 1 for index, space in enumerate(spaces) if space > 2]
    sides = [tokens[: wide[0]], tokens[wide[0] :]] if len(wide) == 1 else []
    return any(_are_next_for_home(draft, part) for part in (tokens, *sides))


def _empty_rows_outside(draft: Draft) -> list[Line]:
    """Rows of gaps above or below the cards. In a padded table, one as wide is an empty column."""
    filled = [line for line in draft.lines if line.entries]
    widths = {len(line.tokens) for line in filled}
    ruler = [draft.ruler] if draft.ruler and not draft.ruler.entries else []
    return ruler + [
        row
        for row in draft.empty_rows
        if widths != {len(row.tokens)} and len({row.number < x.number for x in filled}) == 1
    ]


def _take_empty_row(draft: Draft, row: Line, rules: Rules) -> None:
    """Counts the cells that a row of gaps draws, unless it may only underline the columns."""
    count, beside = len(row.tokens), len(row.tokens) - len(SUITS)
    spaces = [after.start - before.end for before, after in pairwise(row.tokens)]
    widest = [index + 1 for index, space in enumerate(spaces) if space == max(spaces)]
    homes_stand_apart = widest in ([len(SUITS)], [beside])
    is_long = count > rules.columns and not pattern("rule").match(row.text)
    draft.gives_all_homes |= homes_stand_apart and not draft.foundations
    if draft.cells or count == rules.columns:
        return
    if homes_stand_apart or is_long:
        draft.cells = [None] * beside
    elif rules.cells < count < rules.columns:
        draft.cells = [None] * count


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
    """Aces alone, with no gap among them, could be any pile."""
    is_telling = any(token.card not in ACES for token in tokens)
    return is_telling and _are_next_for_home(draft, tokens)


def _are_next_for_home(draft: Draft, tokens: list[Token]) -> bool:
    """Whether the cards that are nowhere to be seen are just those beneath these."""
    tops = {token.card[1]: Card(token.card).rank for token in tokens if token.card}
    beneath = {card for card in DECK if card.rank < tops.get(card.suit, 0)}
    unseen = set(DECK) - {mention.text for mention in draft.cards}
    return len(tops) == sum(not token.is_gap for token in tokens) and beneath == unseen

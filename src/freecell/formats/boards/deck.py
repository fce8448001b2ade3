"""Checks that a board's cards are one deck, and works out foundations that were left out."""

from collections.abc import Sequence

from freecell.formats.boards.draft import Columns, Draft
from freecell.formats.boards.shapes import can_arise
from freecell.formats.messages import quoted, say
from freecell.game import DECK, RANKS, SUITS, Card, Rules
from freecell.game.dealing import dealt_heights
from freecell.game.errors import listed

MAX_STRAYS_NAMED = 8


def deck_problems(draft: Draft) -> list[str]:
    """All that is wrong with the cards. Completes the draft's foundations where it can."""
    places: dict[str, list[int | str]] = {card: [] for card in DECK}
    for card, where in draft.cards:
        places[card].append(where)
    strays = draft.strays[:MAX_STRAYS_NAMED]
    problems = [say("unknown", text=quoted(text), where=_where([at])) for text, at in strays]
    if len(draft.strays) > len(strays):
        problems.append(say("unknown_more", count=len(draft.strays) - len(strays)))
    absent = []
    for card in DECK:
        is_home = card.rank <= draft.foundations.get(card.suit, 0)
        if len(places[card]) + is_home > 1:
            where = _where(places[card])
            where = say("also_home", where=where) if is_home else where
            problems.append(say("repeated", card=card, where=where))
        elif not places[card] and not is_home:
            absent.append(card)
    inferred = _inferred(draft, absent)
    missing = [card for card in absent if card.rank > inferred.get(card.suit, 0)]
    if len(problems) > len(missing):  # the mistyped card may be a low one
        missing = absent
    if missing:
        problems.append(say("missing" if missing[1:] else "missing_one", cards=listed(missing)))
    if skipped := [where for card, where in draft.skipped if card in missing]:
        problems.append(say("skipped", line=skipped[0]))
    if inferred:
        draft.foundations |= inferred
        draft.taken_home = [card for card in absent if card not in missing]
        ranges = [_range(suit, rank) for suit, rank in inferred.items()]
        draft.notes.append(say("inferred", cards=listed(ranges)))
    return problems


def _inferred(draft: Draft, absent: list[Card]) -> dict[str, int]:
    """For each suit whose foundation is not given, how far its absent cards run from the ace."""
    ranks = {}
    for suit in () if draft.gives_all_homes else SUITS:
        rank = next((i for i, r in enumerate(RANKS) if r + suit not in absent), len(RANKS))
        if rank and suit not in draft.foundations:
            ranks[suit] = rank
    return ranks


def _range(suit: str, rank: int) -> str:
    last = RANKS[rank - 1] + suit
    return last if rank == 1 else say("card_range", first=f"A{suit}", last=last)


def _where(places: Sequence[int | str]) -> str:
    distinct = list(dict.fromkeys(places))
    if isinstance(distinct[0], str):
        where = say("in_place", place=listed(distinct))
    elif len(distinct) == 1:
        where = say("on_line", line=distinct[0])
    else:
        where = say("on_lines", lines=listed(sorted(distinct)))
    if len(distinct) > 1 or len(places) == 1:
        return where
    return say("twice" if len(places) == 2 else "times", where=where, count=len(places))


def lone_card_problems(draft: Draft, columns: Columns, rules: Rules) -> list[str]:
    """One card gone from a deal that shows no other sign of play is as likely a slip as a move."""
    if len(draft.taken_home) != 1 or sum(map(bool, draft.cells)) > rules.least_cells:
        return []
    heights = dealt_heights(rules)
    is_one_short = sum(map(len, columns)) == sum(heights) - 1
    has_grown = any(len(column) > height for column, height in zip(columns, heights, strict=False))
    if not is_one_short or (has_grown and can_arise(columns, rules)):
        return []
    return [say("lone_card", card=draft.taken_home[0])]

"""Reads the lines that give the free cells and the foundations."""

from typing import NamedTuple

from freecell.formats.boards.draft import Draft
from freecell.formats.patterns import pattern
from freecell.formats.tokens import (
    Token,
    blanked,
    field_numbers,
    tokens_of,
)
from freecell.game.notation.spelling import RANK_WORDS, SUIT_WORDS

FC_SOLVE_CELL_WIDTH = 4


class Header(NamedTuple):
    is_cells: bool
    name: str
    text: str


def headers_of(line: str) -> list[Header]:
    """The headers on a line; none if it only starts like one, as "FreeCell deal 617" does."""
    names = list(pattern("header").finditer(line))
    if not names or not pattern("header_opening").match(line[: names[0].start()]):
        return []
    ends = [name.start() for name in names[1:]] + [len(line)]
    headers = [
        Header(bool(name[1]), name[0], line[name.end() : end])
        for name, end in zip(names, ends, strict=True)
    ]
    return headers if all(map(_holds_cards, headers)) else []


def _holds_cards(header: Header) -> bool:
    if not header.is_cells and pattern("no_homes").match(header.text):
        return True
    text = header.text if header.is_cells else pattern("foundation").sub("AS", header.text)
    tokens = _without_names(tokens_of(text))
    words = [t for t in tokens if not (t.card or t.is_gap or pattern("near_card").match(t.text))]
    return 2 * len(words) <= sum(not token.is_gap for token in tokens)


def _without_names(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if not pattern("cell_name").match(token.text)]


def read_header(draft: Draft, header: Header, number: int) -> None:
    if not header.is_cells:
        # Only a line that names some suits, and marks no gap, may have left others out.
        rest = tokens_of(pattern("foundation").sub("", header.text))
        draft.gives_all_homes |= bool(rest) or not pattern("foundation").search(header.text)
        read_foundations(draft, header.text, number)
        return
    tokens = _cell_tokens(header.text)
    cards = _without_names(tokens)
    fields = field_numbers(header.text, cards)
    first = len(draft.cells)
    if len(cards) < len(tokens):
        first, slots = 0, _named_slots(tokens)
    elif fields and fields[-1]:
        slots = [field - min(fields[0], 1) for field in fields]
    elif header.name == "Freecells" and all(_is_displayed(token, 1) for token in cards):
        slots = [token.end // FC_SOLVE_CELL_WIDTH - 1 for token in cards]
    else:
        slots = list(range(len(cards)))
    _fill_cells(draft, cards, slots, number, first)
    stated = "".join(filter(str.isdigit, header.name))  # as in "Free cells (2):"
    named = [_slot(t) + 1 for t in tokens if t not in cards and header.text.startswith(":", t.end)]
    draft.cells += [None] * (max([int(stated or 0), *named]) - len(draft.cells))


def _cell_tokens(text: str) -> list[Token]:
    """Without a dash that stands for the colon, or a lone "none", since neither is a cell."""
    tokens = tokens_of(text)
    if len(tokens) == 1 and pattern("no_cells").match(tokens[0].text):
        return []
    has_cards_only = len(tokens) > 1 and not any(token.is_gap for token in tokens[1:])
    return tokens[1:] if text.startswith(" - ") and has_cards_only else tokens


def _is_displayed(token: Token, offset: int) -> bool:
    """Whether a card ends where one of fc-solve's fixed-width cells does."""
    return token.end > 1 and token.end % FC_SOLVE_CELL_WIDTH == offset


def _slot(name: Token) -> int:
    return "abcdefgh12345678".index(name.text.lower()) % 8


def _named_slots(tokens: list[Token]) -> list[int]:
    """The cells of "a 6S, d 4S"."""
    slots, slot = [], 0
    for token in tokens:
        if pattern("cell_name").match(token.text):
            slot = _slot(token)
        else:
            slots.append(slot)
            slot += 1
    return slots


def read_displayed_cells(draft: Draft, text: str, number: int, row: int) -> None:
    """A row of up to four cells in fc-solve's display, where an empty cell is left blank."""
    tokens = tokens_of(text)
    slots = list(range(len(tokens)))
    if all(_is_displayed(token, 3) for token in tokens):
        slots = [token.start // FC_SOLVE_CELL_WIDTH for token in tokens]
    _fill_cells(draft, tokens, slots, number, 4 * row)


def _fill_cells(
    draft: Draft, tokens: list[Token], slots: list[int], number: int, first: int
) -> None:
    for token, slot in zip(tokens, slots, strict=True):
        draft.cells += [None] * (first + slot + 1 - len(draft.cells))
        if token.is_gap:
            draft.marks_empty_cells = True
            continue
        card = draft.mention(token.text, token.card, number)
        if draft.cells[first + slot] is None:
            draft.cells[first + slot] = card
        else:
            draft.cells.append(card)


def read_foundations(draft: Draft, text: str, where: int | str) -> None:
    rest = text
    for found in pattern("foundation").finditer(text):
        suit, rank = found[1] or found[4], found[2] or found[3]
        draft.raise_foundation(SUIT_WORDS[suit.upper()], RANK_WORDS.get(rank.upper(), 0))
        rest = blanked(rest, *found.span())
    for token in tokens_of(rest):
        if not token.is_gap and token.text != "0" and token.text.upper() not in SUIT_WORDS:
            draft.mention(token.text, None, where)

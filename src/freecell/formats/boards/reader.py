"""Reads a board in any of the forms that people have."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.formats.boards.cells import cell_problems, with_drawn_cells
from freecell.formats.boards.deck import deck_problems, lone_card_problems
from freecell.formats.boards.draft import MAX_CARDS, Columns, Draft
from freecell.formats.boards.json_board import json_columns, json_remarks, json_rules
from freecell.formats.boards.orientation import LAYOUTS, arrange, turned
from freecell.formats.boards.scan import scan
from freecell.formats.boards.titles import check_titles, titled_rules
from freecell.formats.boards.unseen import stand_in_for_unseen
from freecell.formats.errors import BoardError, UnseenCardsError
from freecell.formats.messages import quoted, say
from freecell.formats.patterns import pattern
from freecell.formats.saves.links import read_link
from freecell.formats.saves.reader import is_save, read_save_under_flags
from freecell.formats.text import json_values, tidy_lines, trim
from freecell.game import DECK, Position, Rules
from freecell.game.errors import check_switches, counted, is_one_of
from freecell.game.position import as_flags, with_notes
from freecell.game.rules import RuleFlags, changed_rules


class ParsedBoard(NamedTuple):
    """A position, and a sentence for each thing that was assumed in reading it."""

    position: Position
    notes: tuple[str, ...]


def read_board(
    text: str | bytes,
    rules: Rules | None = None,
    *,
    layout: str | None = None,
    reverse: bool = False,
) -> Position:
    """The position that `text` shows. Its `notes` say what was assumed. See `parse_board`."""
    return parse_board(text, rules, layout=layout, reverse=reverse).position


def parse_board(
    text: str | bytes,
    rules: Rules | None = None,
    *,
    layout: str | None = None,
    reverse: bool = False,
) -> ParsedBoard:
    """Reads a board, or raises a BoardError that lists all that is wrong with it.

    Without `rules`, they are the ones that the board names or shows, or else FreeCell's.
    `layout` says whether the lines are "columns" or "rows", and `reverse` that columns start at
    the free end.
    """
    position = read_under_flags(text, as_flags(rules), layout, reverse)
    return ParsedBoard(position, position.notes)


def read_under_flags(
    text: str | bytes, flags: RuleFlags, layout: str | None = None, reverse: bool = False
) -> Position:
    """As `read_board`, but each flag changes only the rule that it names."""
    check_switches(reverse=reverse)
    if layout is not None and not is_one_of(layout, LAYOUTS):
        raise BoardError(say("bad_layout", text=quoted(ascii(layout).strip("'"))))
    if isinstance(text, bytes) and is_save(text):
        return read_save_under_flags(text, flags).position
    lines = tidy_lines(text, "board", BoardError)
    if not any(map(trim, lines)):
        raise BoardError(say("empty"))
    if link := pattern("link").match("\n".join(lines)):
        return read_link(link[1], flags)
    return _read_cards(text, lines, flags, layout, reverse)


def _read_cards(
    source: str | bytes, lines: list[str], flags: RuleFlags, layout: str | None, reverse: bool
) -> Position:
    documents = json_values(lines, "board", BoardError)
    is_json = bool(documents) and (len(documents) == 1 or isinstance(documents[0], dict))
    if is_json and len(documents) > 1:
        raise BoardError(say("several_boards", count=len(documents)))
    named, lines = (json_rules(documents[0]), lines) if is_json else titled_rules(lines, source)
    draft = Draft() if is_json else scan(lines)
    rules = changed_rules(named, flags)
    if named and rules != named:
        draft.notes.append(say("other_rules"))
    columns = json_columns(documents[0], draft, rules, layout) if is_json else []
    _check_amount(draft)
    if not named and not flags.keys() & {"game", "cells"}:
        rules = with_drawn_cells(draft, rules)
    shape: Sequence[str] = ()
    try:
        if is_json:
            columns = turned(_check_width(columns, rules), reverse)
        else:
            columns = arrange(draft, rules, layout, reverse)
    except BoardError as error:
        columns, shape = [], error.problems
    check_titles(draft, json_remarks(documents[0]) if is_json else lines, columns, rules, flags)
    # Cells that the board's own rules account for give way with those rules.
    are_cells_settled = "cells" in flags or bool(named and len(draft.cells) == named.cells)
    unseen = stand_in_for_unseen(draft, columns)
    problems = deck_problems(draft) + cell_problems(draft, columns, rules, are_cells_settled)
    # A card too few or too many spoils a fresh deal's shape, so these may go when it is fixed.
    doubts = (say("either_way"), say("lost_gaps")) if problems else ()
    problems += [problem for problem in shape if problem not in doubts]
    if problems := problems or lone_card_problems(draft, columns, rules):
        raise BoardError(*problems)
    position = Position(columns, draft.cells, draft.foundations, rules)
    if unseen:
        raise UnseenCardsError(say("unseen", cards=counted(len(unseen), "card")), position, unseen)
    return with_notes(position, draft.notes, draft.taken_home)


def _check_width(columns: Columns, rules: Rules) -> Columns:
    if len(columns) != rules.columns:
        raise BoardError(say("column_count", count=len(columns), columns=rules.columns))
    return columns


def _check_amount(draft: Draft) -> None:
    has_unseen = any(pattern("unseen_card").match(stray.text) for stray in draft.strays)
    if not (draft.cards or has_unseen) and sum(draft.foundations.values()) < len(DECK):
        raise BoardError(say("no_cards"))
    if len(draft.cards) > MAX_CARDS:
        raise BoardError(say("too_many", count=len(draft.cards)))

"""Reads a board in any of the forms that people have."""

from typing import NamedTuple

from freecell.formats.boards.deck import cell_problems, deck_problems
from freecell.formats.boards.draft import MAX_CARDS, Columns, Draft
from freecell.formats.boards.json_board import json_columns, json_rules
from freecell.formats.boards.orientation import LAYOUTS, arrange
from freecell.formats.boards.scan import scan
from freecell.formats.boards.titles import check_titles
from freecell.formats.errors import BoardError
from freecell.formats.messages import quoted, say
from freecell.formats.patterns import pattern
from freecell.formats.saves.links import read_link
from freecell.formats.saves.reader import is_save, read_save
from freecell.formats.text import json_values, tidy_lines, trim
from freecell.game import DECK, Position, Rules
from freecell.game.errors import check_switches, is_one_of
from freecell.game.position import checked_rules, under_rules, with_notes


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

    Without `rules`, they are the ones that a JSON board names, or else FreeCell's. `layout` says
    whether the lines are "columns" or "rows", and `reverse` that columns start at the free end.
    """
    check_switches(reverse=reverse)
    if layout is not None and not is_one_of(layout, LAYOUTS):
        raise BoardError(say("bad_layout", text=quoted(ascii(layout).strip("'"))))
    rules = None if rules is None else checked_rules(rules)
    if isinstance(text, bytes) and is_save(text):
        saved = read_save(text).position
        return ParsedBoard(under_rules(saved, rules), saved.notes)
    lines = tidy_lines(text, "board", BoardError)
    if not any(map(trim, lines)):
        raise BoardError(say("empty"))
    if link := pattern("link").match("\n".join(lines)):
        return ParsedBoard(read_link(link[1], rules), ())
    documents = json_values(lines, "board", BoardError)
    columns: Columns = []
    shape: list[str] = []
    if documents and (len(documents) == 1 or isinstance(documents[0], dict)):
        if len(documents) > 1:
            raise BoardError(say("several_boards", count=len(documents)))
        draft = Draft()
        rules = json_rules(documents[0], draft, rules)
        columns = json_columns(documents[0], draft, rules, layout)
        columns = [column[::-1] if reverse else column for column in columns]
        _check_amount(draft)
        if len(columns) != rules.columns:
            shape.append(say("column_count", count=len(columns), columns=rules.columns))
    else:
        draft, asked, rules = scan(lines), rules is not None, rules or Rules()
        _check_amount(draft)
        try:
            columns = arrange(draft, rules, layout, reverse)
        except BoardError as error:
            shape += error.problems
        check_titles(draft, lines, columns, rules, asked)
    problems = deck_problems(draft) + cell_problems(draft, rules.cells)
    # A card too few or too many spoils a fresh deal's shape, so these may go when it is fixed.
    doubts = (say("either_way"), say("lost_gaps")) if problems else ()
    problems += [problem for problem in shape if problem not in doubts]
    if problems:
        raise BoardError(*problems)
    position = Position(columns, draft.cells, draft.foundations, rules)
    return ParsedBoard(with_notes(position, draft.notes, draft.taken_home), tuple(draft.notes))


def _check_amount(draft: Draft) -> None:
    if not draft.cards and sum(draft.foundations.values()) < len(DECK):
        raise BoardError(say("no_cards"))
    if len(draft.cards) > MAX_CARDS:
        raise BoardError(say("too_many", count=len(draft.cards)))

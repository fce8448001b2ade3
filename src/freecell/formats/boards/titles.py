"""Notices a line that says the board is of other rules than those it is being read under."""

import re

from freecell.formats.boards.draft import Columns, Draft
from freecell.formats.boards.scan import MAX_LINES, ruler_of
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.patterns import TITLES, pattern
from freecell.formats.tokens import tokens_of
from freecell.game import Rules


def plain(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


GAMES_BY_TITLE = {plain(name): game for name, game in TITLES.items()}


def check_titles(
    draft: Draft, lines: list[str], columns: Columns, rules: Rules, asked: bool
) -> None:
    """Rules that were `asked` for stand, with a note. The default ones do not."""
    for number, line in enumerate(lines[:MAX_LINES], 1):
        if conflict := _conflict(number, line, columns, rules):
            if not asked:
                raise BoardError(conflict)
            draft.notes.append(say("title_overruled", line=number))
            return


def _conflict(number: int, line: str, columns: Columns, rules: Rules) -> str | None:
    if title := pattern("title").search(line):
        if title[2]:
            return say("other_game", line=number, game=title[2])
        if (game := GAMES_BY_TITLE[plain(title[1])]) != rules.game:
            return say("other_title", line=number, game=title[1], flag=f"--game {game}")
    if (cells := pattern("titled_cells").search(line)) and int(cells[1]) != rules.cells:
        return say("other_title", line=number, game=cells[0], flag=f"--cells {cells[1]}")
    if pattern("counts").match(line) and not ruler_of(tokens := tokens_of(line)):
        counts = [int(token.text) for token in tokens]
        is_shape = sorted(counts[:2]) == sorted([rules.columns, rules.cells]) and len(counts) < 4
        if not is_shape and counts != list(map(len, columns)):
            return say("other_counts", line=number, columns=rules.columns, cells=rules.cells)
    return None

"""Reads the rules in our own titles, and notices any other line that speaks of other rules."""

import re
from collections.abc import Iterator
from contextlib import suppress

from freecell.formats.boards.draft import Columns, Draft
from freecell.formats.boards.scan import MAX_LINES, ruler_of
from freecell.formats.errors import BoardError
from freecell.formats.messages import say
from freecell.formats.patterns import RULE_PHRASES, TITLES, pattern
from freecell.formats.text import title_as_typed, without_own_title
from freecell.formats.tokens import tokens_of
from freecell.game import CELL_NAMES, GAMES, Rules, RulesError
from freecell.game.cards import RANK_NAMES
from freecell.game.errors import counted
from freecell.game.rule_words import DEALING_WORDS, in_words
from freecell.game.rules import CELL_COUNTS, COLUMN_COUNTS, RuleFlags


def plain(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())


GAMES_BY_TITLE = {plain(name): game for name, game in TITLES.items()}
NUMBER_WORDS = {"no": 0, "zero": 0, "one": 1} | {RANK_NAMES[n - 1]: n for n in CELL_COUNTS[2:]}
_OTHER_RULES: list[tuple[str, object]] = [
    ("take_back", False),
    ("dealt_cells", ()),
    *(("reserve", count) for count in CELL_COUNTS),
    *((rule, value) for rule, words in DEALING_WORDS.items() for value in words),
]
# Each part that `str(rules)` can have, with the rule that it sets.
TITLE_WORDS: dict[str, tuple[str, object]] = {
    **{plain(variant.title): ("game", game) for game, variant in GAMES.items()},
    **{plain(counted(count, "cell")): ("cells", count) for count in CELL_COUNTS},
    **{plain(counted(count, "column")): ("columns", count) for count in COLUMN_COUNTS},
    **{plain(phrase): rule for phrase, rule in RULE_PHRASES.items()},
    **{plain(in_words(*rule)): rule for rule in _OTHER_RULES},
}


def titled_rules(lines: list[str], source: str | bytes) -> tuple[Rules | None, list[str]]:
    """The rules of a title as we write it: "Deal 617 (FreeCell, kings in spaces, 2 cells)".

    Also the lines without those words, which could be taken for cards or headings.
    """
    title, lines = without_own_title(lines)
    found, words = None, ""
    for number, line in enumerate(lines[:MAX_LINES], 1):
        for text in pattern("parenthesis").findall(line):
            rules = _spelt_out(text)
            if found and rules and rules != found:
                raise BoardError(say("two_titles", line=number))
            if rules and not found:
                found, words = rules, text
    if not found:
        return None, lines
    for candidate in (title, title_as_typed(source)) if title else ():
        with suppress(RulesError):  # the last that is a valid title stands
            found = Rules(found, title=candidate)
    lines = [line.replace(f"({words})", "(rules)") for line in lines]
    return found, [line.replace(f"rules of {words}", "rules") for line in lines]


def _spelt_out(text: str) -> Rules | None:
    parts = [part.strip() for part in text.split(",")]
    if not _rule_in(parts[-1]) and parts[-1].isascii() and parts[-1].isalpha():
        parts.pop()  # a puzzle's title ends with its level
    given = [rule for part in parts if (rule := _rule_in(part))]
    if len(given) < len(parts) or "game" not in dict(given):
        return None
    with suppress(RulesError):
        return Rules.from_json(dict(given))
    return None


def _rule_in(part: str) -> tuple[str, object] | None:
    if heights := pattern("titled_heights").match(part):
        return "heights", [int(height) for height in heights[1].split("+")]
    if cells := pattern("titled_dealt_cells").match(part):
        return "dealt_cells", [CELL_NAMES.index(name) for name in cells[1].lower().split("+")]
    return TITLE_WORDS.get(plain(part))


def check_titles(
    draft: Draft, lines: list[str], columns: Columns, rules: Rules, flags: RuleFlags
) -> None:
    """A flag for the rule in question stands, with a note. A default does not."""
    overruled = []
    for number, line in enumerate(lines[:MAX_LINES], 1):
        conflicts = list(_conflicts(number, line, columns, rules))
        if not draft.cards or _is_above(number, draft.cards[-1].where):
            conflicts += _count_conflicts(number, line, draft, rules)
        for rule, problem in conflicts:
            if rule not in flags and "game" not in flags:
                raise BoardError(problem)
            overruled.append(number)
    if overruled and say("other_rules") not in draft.notes:
        draft.notes.append(say("title_overruled", line=overruled[0]))


def _conflicts(number: int, line: str, columns: Columns, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each rule that the line gives another value, with what to say about it."""
    title = pattern("title").search(line)
    if title and title[2]:
        yield "game", say("other_game", line=number, game=title[2])
    for words, rule, value in _claims(line):
        if value != getattr(rules, rule):
            flag = "--take-back" if rule == "take_back" else f"--{rule} {value}"
            yield rule, say("other_title", line=number, game=words, flag=flag)
    if pattern("counts").match(line) and not ruler_of(tokens := tokens_of(line)):
        counts = [int(token.text) for token in tokens]
        is_shape = sorted(counts[:2]) == sorted([rules.columns, rules.cells]) and len(counts) < 4
        if not is_shape and counts != list(map(len, columns)):
            yield (
                "cells",
                say("other_counts", line=number, columns=rules.columns, cells=rules.cells),
            )


def _is_above(number: int, where: int | str) -> bool:
    """Words under the last card may be about later moves. JSON has no such order."""
    return isinstance(where, str) or number < where


def _count_conflicts(
    number: int, line: str, draft: Draft, rules: Rules
) -> Iterator[tuple[str, str]]:
    """A count in passing, such as "stuck with 2 cells", that is true of nothing on the board."""
    held = sum(map(bool, draft.cells))
    cells = _count_in(pattern("counted_cells").search(line))
    if cells is not None and cells not in (rules.cells, rules.cells - held, held):
        words = counted(cells, "cell")
        yield "cells", say("other_title", line=number, game=words, flag=f"--cells {cells}")
    columns = _count_in(pattern("counted_columns").search(line))
    if columns is not None and columns > rules.columns:
        words = counted(columns, "column")
        yield "columns", say("other_title", line=number, game=words, flag=f"--columns {columns}")


def _count_in(found: re.Match[str] | None) -> int | None:
    if not found:
        return None
    count = next(filter(None, found.groups())).lower()
    return int(count) if count.isdigit() else NUMBER_WORDS[count]


def _claims(line: str) -> Iterator[tuple[str, str, object]]:
    """The words that set a rule, the rule, and its value."""
    title = pattern("title").search(line)
    if title and title[1]:
        yield title[1], "game", GAMES_BY_TITLE[plain(title[1])]
    if (cells := _count_in(pattern("titled_cells").search(line))) is not None:
        yield counted(cells, "cell"), "cells", cells
    for phrase in pattern("titled_rule").findall(line):
        yield phrase, *TITLE_WORDS[plain(phrase)]

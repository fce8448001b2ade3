"""A set of rules: a named game, and any changes to it."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from freecell.game.cards import DECK, KING, Card
from freecell.game.errors import RulesError, counted, is_one_of, listed, quote
from freecell.game.rule_words import in_words
from freecell.game.variants import GAMES, Heights

CELL_COUNTS = range(9)
COLUMN_COUNTS = range(4, 19)
_EMPTY_COUNTS = range(COLUMN_COUNTS.stop)
BUILDS = ("alternate", "suit", "any")
SPACES = ("any", "kings", "none")
SUPERMOVES = ("doubling", "additive", "single", "unlimited")
# The rules that take a name. The kernel numbers each name by its place here.
CHOICES = {"build": BUILDS, "spaces": SPACES, "supermove": SUPERMOVES}
ACES_DEALT_HOME = {
    "round": 0,
    "aces-home": 4,
    "eagerly-home": 4,
    "kings-sink": 0,
    "last-alone": 0,
    "two-aces-home": 2,
}
DEALINGS = tuple(ACES_DEALT_HOME)
SHAPES = ("even", "stairs")
SHAPED_DEALINGS = ("round", "aces-home", "eagerly-home")  # the others need even heights
FLAG_RULES = ("build", "spaces", "cells", "columns", "supermove", "take_back")
FILE_RULES = ("heights", "dealt_cells", "dealing", "reserve", "title")
# No character that would end a line, steer a terminal or turn the text around it backwards.
TITLE = r"[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]{1,60}"
RuleFlags = Mapping[str, Any]  # only those rules that someone asked for, named as in JSON


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Rules:
    """A `game`, which is a name or other rules, and changes to it. `None` changes nothing.

    Columns `build` down in "alternate" colours, by "suit" or on "any" suit. `spaces`, the empty
    columns, take "any" card, only "kings", or "none". The first `reserve` of the `cells` are dealt
    to and never refilled. A `title` is only a label, and takes no part in comparisons.
    """

    game: str
    build: str
    spaces: str
    cells: int
    columns: int
    supermove: str
    take_back: bool
    heights: Heights
    dealt_cells: tuple[int, ...]
    dealing: str
    reserve: int
    title: str | None = field(compare=False)

    def __init__(
        self,
        game: str | Rules = "freecell",
        cells: int | None = None,
        columns: int | None = None,
        supermove: str | None = None,
        take_back: bool | None = None,
        build: str | None = None,
        spaces: str | None = None,
        *,
        heights: str | Sequence[int] | None = None,
        dealt_cells: Sequence[int] | None = None,
        dealing: str | None = None,
        reserve: int | None = None,
        title: str | None = None,
    ) -> None:
        if isinstance(game, Rules):
            rules = asdict(game)
        else:
            _check_choice("game", game, GAMES)
            rules = GAMES[game]._asdict() | {"game": game, "title": None}
        changes = {
            "build": build,
            "spaces": spaces,
            "cells": cells,
            "columns": columns,
            "supermove": supermove,
            "take_back": take_back,
            "heights": heights,
            "dealt_cells": dealt_cells,
            "dealing": dealing,
            "reserve": reserve,
            "title": title,
        }
        for rule, value in changes.items():
            if value is not None:
                rules[rule] = _checked(rule, value)
        for rule, value in rules.items():
            object.__setattr__(self, rule, value)
        self._check_cells()
        self._check_heights()

    def _check_cells(self) -> None:
        if self.cells < self.least_cells:
            name = "this game" if self.is_custom else GAMES[self.game].title
            counting = ", counting its reserve" if self.reserve else ""
            raise RulesError(
                f"{name} deals {counted(self.least_cells, 'card')} to cells, so it needs at least "
                f"{counted(self.least_cells, 'cell')}{counting}, not {self.cells}"
            )

    def _check_heights(self) -> None:
        if self.heights != "even" and self.dealing not in SHAPED_DEALINGS:
            raise RulesError(f"with dealing {quote(self.dealing)}, heights must be 'even'")
        if isinstance(self.heights, str):
            return
        if len(self.heights) != self.columns:
            raise RulesError(
                f"heights lists {counted(len(self.heights), 'column')}, "
                f"but columns is {self.columns}"
            )
        if sum(self.heights) != self.cards_in_columns:
            raise RulesError(
                f"heights adds up to {sum(self.heights)}, but the columns get "
                f"{self.cards_in_columns} cards, as {self.aces_dealt_home} start at home and "
                f"{self.least_cells} in cells"
            )

    @property
    def is_custom(self) -> bool:
        """Whether it has a title or a way of dealing that no flag can give."""
        return not self._changes().keys().isdisjoint(FILE_RULES)

    @property
    def least_cells(self) -> int:
        """The fewest cells with which this game can be dealt."""
        return len({*range(self.reserve), *self.dealt_cells})

    @property
    def filled_cells(self) -> tuple[int, ...]:
        """The cells that a deal fills: the reserve and `dealt_cells`, or if one of those is
        missing, as many of the first."""
        wanted = sorted({*range(self.reserve), *self.dealt_cells})
        has_them_all = all(cell < self.cells for cell in wanted)
        return tuple(wanted if has_them_all else range(len(wanted)))

    @property
    def aces_dealt_home(self) -> int:
        return ACES_DEALT_HOME[self.dealing]

    @property
    def cards_in_columns(self) -> int:
        """How many cards take a turn in the deal to the columns."""
        return len(DECK) - self.aces_dealt_home - self.least_cells

    def fits(self, card: Card, onto: Card | None) -> bool:
        """Whether `card` may be put on `onto` in a column; `None` stands for an empty column."""
        try:
            if onto is None:
                return (card.rank == KING and self.spaces == "kings") or self.spaces == "any"
            if card.rank + 1 != onto.rank:
                return False
        except AttributeError:  # converting only now costs real cards nothing
            return self.fits(Card(card), None if onto is None else Card(onto))
        if self.build == "alternate":
            return card.is_red != onto.is_red
        return self.build == "any" or card.suit == onto.suit

    def run_limit(self, free_cells: int, empty_columns: int) -> int:
        """The longest run that may move, given the empty columns other than its target."""
        _check_count("free_cells", free_cells, CELL_COUNTS)
        _check_count("empty_columns", empty_columns, _EMPTY_COUNTS)
        if self.supermove == "single":
            return 1
        if self.supermove == "unlimited":
            return KING
        if self.spaces != "any":
            empty_columns = 0
        if self.supermove == "additive":
            return free_cells + empty_columns + 1
        return (free_cells + 1) << empty_columns

    def to_json(self) -> dict[str, Any]:
        """It has each of FILE_RULES only where that differs from the named game's."""
        always = {rule: getattr(self, rule) for rule in ("game", *FLAG_RULES)}
        changes = self._changes().items()
        return always | {rule: list(v) if isinstance(v, tuple) else v for rule, v in changes}

    @classmethod
    def from_json(cls, data: object) -> Rules:
        """The inverse of `to_json`. Keys that are left out take their defaults."""
        if not isinstance(data, Mapping):
            raise RulesError(f"rules must be a JSON object, not {quote(data)}")
        for key in data:
            _check_choice("a rule's name", key, cls.__dataclass_fields__)
        return cls(**data)

    def _changes(self) -> dict[str, Any]:
        usual = GAMES[self.game]._asdict() | {"title": None}
        values = {rule: getattr(self, rule) for rule in (*FLAG_RULES, *FILE_RULES)}
        return {rule: value for rule, value in values.items() if value != usual[rule]}

    def __repr__(self) -> str:
        game = {} if self.game == "freecell" else {"game": self.game}
        arguments = (f"{key}={value!r}" for key, value in (game | self._changes()).items())
        return f"Rules({', '.join(arguments)})"

    def __str__(self) -> str:
        """'FreeCell, 2 cells, taking back': the game and whatever differs from its usual rules.

        A title goes before that, as in '"My Game": FreeCell, 2 cells'.
        """
        changes = [in_words(*change) for change in self._changes().items() if change[0] != "title"]
        words = ", ".join([GAMES[self.game].title, *changes])
        return f'"{self.title}": {words}' if self.title else words


def changed_rules(own: Rules | None, flags: RuleFlags) -> Rules:
    """A board's own rules, changed by flags. Naming a game starts afresh from that game's rules."""
    kept = own.to_json() if own and "game" not in flags else {}
    return Rules.from_json({**kept, **flags})


def _checked(rule: str, value: object) -> object:
    """The value as `Rules` keeps it."""
    if rule in CHOICES or rule == "dealing":
        _check_choice(rule, value, CHOICES.get(rule, DEALINGS))
    elif rule in ("cells", "reserve", "columns"):
        _check_count(rule, value, COLUMN_COUNTS if rule == "columns" else CELL_COUNTS)
    elif rule == "take_back" and not isinstance(value, bool):
        raise RulesError(f"take_back must be true or false, not {quote(value)}")
    elif rule == "title" and not (isinstance(value, str) and re.fullmatch(TITLE, value)):
        raise RulesError(f"title must be one line of 1 to 60 characters, not {quote(value)}")
    elif rule == "heights" and not is_one_of(value, SHAPES):
        return _numbers(rule, value, range(len(DECK) + 1), "'even', 'stairs' or a list")
    elif rule == "dealt_cells":
        cells = _numbers(rule, value, CELL_COUNTS[:-1], "a list of cells, such as [0, 2]")
        if len(set(cells)) < len(cells):
            raise RulesError(f"dealt_cells names a cell twice: {quote(value)}")
        return tuple(sorted(cells))
    return value


def _numbers(rule: str, value: object, allowed: range, wanted: str) -> tuple[int, ...]:
    if not isinstance(value, list | tuple | range) or len(value) > len(DECK):
        raise RulesError(f"{rule} must be {wanted}, not {quote(value)}")
    for number in value:
        _check_count(f"each of {rule}", number, allowed)
    return tuple(value)


def _check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} must be {listed(choices, 'or')}, not {quote(value)}")


def _check_count(name: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise RulesError(
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {quote(value)}"
        )

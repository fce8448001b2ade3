"""The games, and the flags that vary them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

from freecell.game.cards import KING, Card
from freecell.game.errors import RulesError, listed, quote

CELL_COUNTS = range(9)
COLUMN_COUNTS = range(4, 19)
_EMPTY_COUNTS = range(COLUMN_COUNTS.stop)
BUILDS = ("alternate", "suit", "any")
SPACES = ("any", "kings", "none")
SUPERMOVES = ("doubling", "additive", "single", "unlimited")
DEALINGS = ("round", "aces-home", "eagerly-home", "kings-sink", "last-alone")
# The rules that take a name. The kernel numbers each name by its place here.
CHOICES = {"build": BUILDS, "spaces": SPACES, "supermove": SUPERMOVES}
RULE_WORDS = {
    "build": {
        "alternate": "alternate colours",
        "suit": "built by suit",
        "any": "built on any suit",
    },
    "spaces": {
        "any": "any card in a space",
        "kings": "kings in spaces",
        "none": "no filling spaces",
    },
    "supermove": {
        "doubling": "doubling run moves",
        "additive": "additive run moves",
        "single": "one card a move",
        "unlimited": "unlimited run moves",
    },
}
RuleFlags = Mapping[str, Any]  # only those rules that someone asked for, named as in JSON


class Variant(NamedTuple):
    """What sets one game apart."""

    title: str
    build: str
    spaces: str
    columns: int
    cells: int
    dealt_cells: tuple[int, ...] = ()  # the cells, counted from 0, that take the last cards dealt
    supermove: str = "doubling"
    dealing: str = "round"  # see `shuffles.lay_out`


GAMES: Mapping[str, Variant] = MappingProxyType(
    {
        "freecell": Variant("FreeCell", "alternate", "any", 8, 4),
        "bakers-game": Variant("Baker's Game", "suit", "any", 8, 4),
        "bakers-solitaire": Variant("Baker's Solitaire", "suit", "kings", 8, 4),
        "eight-off": Variant("Eight Off", "suit", "kings", 8, 8, (0, 2, 4, 6)),
        "seahaven": Variant("Seahaven Towers", "suit", "kings", 10, 4, (1, 2)),
        "forecell": Variant("Fore Cell", "alternate", "kings", 8, 4, (0, 1, 2, 3)),
        "relaxed-freecell": Variant("Relaxed FreeCell", "alternate", "any", 8, 4, (), "unlimited"),
        "relaxed-seahaven": Variant(
            "Relaxed Seahaven", "suit", "kings", 10, 4, (1, 2), "unlimited"
        ),
        "beleaguered-castle": Variant(
            "Beleaguered Castle", "any", "any", 8, 0, dealing="aces-home"
        ),
        "streets-and-alleys": Variant("Streets and Alleys", "any", "any", 8, 0),
        "citadel": Variant("Citadel", "any", "any", 8, 0, dealing="eagerly-home"),
        "bakers-dozen": Variant("Baker's Dozen", "any", "none", 13, 0, dealing="kings-sink"),
        "fan": Variant("Fan", "suit", "kings", 18, 0, dealing="last-alone"),
    }
)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Rules:
    """A game and its flags. `None` means the game's own rule.

    Columns `build` down in "alternate" colours, by "suit" or on "any" suit. `spaces`, the empty
    columns, take "any" card, only "kings", or "none".
    """

    game: str
    cells: int
    columns: int
    supermove: str
    take_back: bool
    build: str
    spaces: str

    def __init__(
        self,
        game: str = "freecell",
        cells: int | None = None,
        columns: int | None = None,
        supermove: str | None = None,
        take_back: bool = False,
        build: str | None = None,
        spaces: str | None = None,
    ) -> None:
        _check_choice("game", game, GAMES)
        variant = GAMES[game]
        for rule, given in {"build": build, "spaces": spaces, "supermove": supermove}.items():
            name = getattr(variant, rule) if given is None else given
            _check_choice(rule, name, CHOICES[rule])
            object.__setattr__(self, rule, name)
        cells = variant.cells if cells is None else cells
        columns = variant.columns if columns is None else columns
        _check_count("cells", cells, CELL_COUNTS)
        _check_count("columns", columns, COLUMN_COUNTS)
        if not isinstance(take_back, bool):
            raise RulesError(f"take_back must be true or false, not {quote(take_back)}")
        object.__setattr__(self, "game", game)
        object.__setattr__(self, "cells", cells)
        object.__setattr__(self, "columns", columns)
        object.__setattr__(self, "take_back", take_back)
        if cells < self.least_cells:
            names = listed(chr(ord("a") + cell) for cell in variant.dealt_cells)
            raise RulesError(
                f"{variant.title} deals cards to cells {names}, "
                f"so it needs at least {self.least_cells} cells, not {cells}"
            )

    @property
    def dealing(self) -> str:
        return GAMES[self.game].dealing

    @property
    def dealt_cells(self) -> tuple[int, ...]:
        """The cells, counted from 0, that take the last cards of a deal."""
        return GAMES[self.game].dealt_cells

    @property
    def least_cells(self) -> int:
        """The fewest cells with which this game can be dealt."""
        return max(self.dealt_cells, default=-1) + 1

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
        return {
            "game": self.game,
            "build": self.build,
            "spaces": self.spaces,
            "cells": self.cells,
            "columns": self.columns,
            "supermove": self.supermove,
            "take_back": self.take_back,
        }

    @classmethod
    def from_json(cls, data: object) -> Rules:
        """The inverse of `to_json`. Keys that are left out take their defaults."""
        if not isinstance(data, Mapping):
            raise RulesError(f"rules must be a JSON object, not {quote(data)}")
        for key in data:
            _check_choice("a rule's name", key, cls.__dataclass_fields__)
        return cls(**data)

    def _changes(self) -> dict[str, object]:
        usual = Rules(self.game).to_json()
        return {key: value for key, value in self.to_json().items() if value != usual[key]}

    def __repr__(self) -> str:
        game = {} if self.game == "freecell" else {"game": self.game}
        arguments = (f"{key}={value!r}" for key, value in (game | self._changes()).items())
        return f"Rules({', '.join(arguments)})"

    def __str__(self) -> str:
        """'FreeCell, 2 cells, taking back': the game and whatever differs from its usual rules."""
        words = {
            "cells": "1 cell" if self.cells == 1 else f"{self.cells} cells",
            "columns": f"{self.columns} columns",
            **{rule: names[getattr(self, rule)] for rule, names in RULE_WORDS.items()},
            "take_back": "taking back",
        }
        return ", ".join([GAMES[self.game].title, *(words[key] for key in self._changes())])


def changed_rules(own: Rules | None, flags: RuleFlags) -> Rules:
    """A board's own rules, changed by flags. Naming a game starts afresh from that game's rules."""
    kept = own.to_json() if own and "game" not in flags else {}
    return Rules.from_json({**kept, **flags})


def _check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} must be {listed(choices, 'or')}, not {quote(value)}")


def _check_count(name: str, value: object, allowed: range) -> None:
    if type(value) is not int or value not in allowed:
        raise RulesError(
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {quote(value)}"
        )

"""What a board's text says, before it is known to be one deck laid out as the rules allow."""

from dataclasses import dataclass, field
from typing import NamedTuple

from freecell.formats.tokens import Token
from freecell.game import Card

Columns = list[list[str]]
MAX_CARDS = 78  # any more and it is several boards, not one with mistakes


class Mention(NamedTuple):
    """A card or a stray word, with its line's number or, in JSON, the name of its place."""

    text: str
    where: int | str


class Line(NamedTuple):
    """A line of the tableau. With no tokens it is blank, unless it is `marked` as a pile."""

    number: int
    text: str
    tokens: list[Token]
    marked: bool = False
    label: int | None = None
    is_named: bool = False  # labelled, but not by a number: "C:" or "Third column"
    letter: str = ""  # of a label such as "C:" or "C3:"

    @property
    def is_labelled(self) -> bool:
        return self.is_named or self.label is not None

    @property
    def entries(self) -> list[Token]:
        """The cards, and the words that stand where cards should."""
        return [token for token in self.tokens if not token.is_gap]

    @property
    def cards(self) -> list[str]:
        return [token.card or token.text for token in self.entries]


class Reading(NamedTuple):
    """The tableau, with its lines taken as columns or as rows."""

    columns: Columns
    is_marked: bool = True  # every empty column is shown as one
    is_certain: bool = False  # labels or gaps show that the lines are rows
    is_padded: bool = False  # columns had to be added, with not even a blank line for them
    is_unclear: bool = False  # short rows do not show which columns they skip


@dataclass
class Draft:
    lines: list[Line] = field(default_factory=list)
    ruler: Line | None = None  # a row of column numbers or dashes above the cards
    empty_rows: list[Line] = field(default_factory=list)  # lines of gaps, outside the cards
    layout: str | None = None  # what the lines' own labels say that they are
    has_colons: bool = False  # fc-solve's mark for a column, which people also put before rows
    is_export: bool = False  # as PySolFC writes one, where every blank line is a column
    header_lines: list[int] = field(default_factory=list)  # those that name cells or foundations
    margin: int = 0  # how far the headers are indented
    gives_all_homes: bool = False  # so no missing card may be taken to be home
    cells: list[str | None] = field(default_factory=list)  # as many as are drawn
    marks_empty_cells: bool = False
    foundations: dict[str, int] = field(default_factory=dict)
    cards: list[Mention] = field(default_factory=list)
    strays: list[Mention] = field(default_factory=list)
    skipped: list[Mention] = field(default_factory=list)  # cards named in titles and remarks
    taken_home: list[Card] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def mention(self, text: str, card: str | None, where: int | str) -> str:
        """Records a card, or a word that should have been one."""
        (self.cards if card else self.strays).append(Mention(card or text, where))
        return card or text

    def raise_foundation(self, suit: str, rank: int) -> None:
        self.foundations[suit] = max(rank, self.foundations.get(suit, 0))

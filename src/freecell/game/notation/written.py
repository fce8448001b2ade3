"""One move as it is written, before any position says which cards it means."""

from typing import NamedTuple

from freecell.game.cards import DECK
from freecell.game.errors import NotationError, quote
from freecell.game.moves import HOME
from freecell.game.notation.patterns import pattern
from freecell.game.notation.spelling import card_of

ANY_CELL, ANY_COLUMN = "cell", "column"
EIGHTH_CELL = "k"  # fc-solve's name for it, since h is home
# Other programs' words, by the pattern that finds them.
SYNONYMS = {"patsolve_cell": "a cell", "patsolve_column": "column", "patsolve_home": "home"}
MAX_LINE = 2_000  # for moves in words; a whole game of pairs may share one line
_EMOJI_MARK = "\ufe0f"


class Written(NamedTuple):
    """What a text says of one move. The position supplies whatever is None or empty."""

    text: str
    line: int | None
    source: str | None
    target: str | None
    length: int | None = None
    cards: tuple[str, ...] = ()
    onto: str | None = None
    auto: bool = False


def one_move(text: object) -> Written:
    """A move that is typed by itself, in words, as fc-solve's sentence or as a pair."""
    if isinstance(text, str) and len(text) <= MAX_LINE:
        line = in_our_words(" ".join(text.replace(_EMOJI_MARK, "").split()))
        if move := in_sentence(line) or in_words(line) or in_pair(without_arrows(line)):
            return move
    raise NotationError(f"expected one move, such as 3a, not {quote(text)}")


def in_our_words(text: str) -> str:
    for name, word in SYNONYMS.items():
        text = pattern(name).sub(word, text)
    return text


def in_sentence(text: str, line: int | None = None) -> Written | None:
    """fc-solve's "Move 2 cards from stack 0 to stack 5", which counts places from 0."""
    found = pattern("sentence").match(text)
    if not found:
        return None
    count = int(found[1]) if found[1].isdigit() else 1
    if not 1 <= count <= len(DECK):
        return None
    source, target = _from_zero(found[2], found[3]), _from_zero(found[4], found[5])
    return Written(text, line, source, target, count)


def _from_zero(kind: str | None, index: str) -> str:
    if kind is None:
        return HOME
    if kind.lower() == "stack":
        return str(int(index) + 1)
    return chr(min(ord("a") + int(index), ord("z")))


def in_words(clause: str, line: int | None = None) -> Written | None:
    """Our "Move 9H 8S from column 2 onto TS in column 4", down to a bare "9H to TS"."""
    found = pattern("words").match(clause)
    if not found:
        return None
    rest = clause[found.end() :]
    if pattern("word_card").search(pattern("remark").sub("", rest)):
        return None
    cards = tuple(card_of(name) or name for name in pattern("word_card").findall(found[1]))
    target = found[5].lower() if found[5] else _place(found[4] or found[6])
    onto = card_of(found[3]) if found[3] else None
    text = clause[found.start(1) : found.end()]
    auto = bool(pattern("automatic").search(rest))
    return Written(text, line, _place(found[2]), target, None, cards, onto, auto)


def _place(words: str | None) -> str | None:
    found = pattern("place").search(words or "")
    if not found:
        return None
    return HOME if found[1] else found[2].lower()


def without_arrows(text: str) -> str:
    """Makes pairs of "3 -> a" and "3 to home"."""
    return pattern("pair_arrow").sub("-", pattern("pair_home").sub("h", text))


def in_pair(word: str, line: int | None = None) -> Written | None:
    """Source then target, as in "3a", "7h" or "24v2"."""
    found = pattern("pair").match(word.lower())
    if not found:
        return None
    count = int(found[3], 16) if found[3] else None
    return Written(word, line, _paired(found[1]), _paired(found[2]), count)


def _paired(name: str) -> str:
    return {"h": HOME, EIGHTH_CELL: "h"}.get(name, name)

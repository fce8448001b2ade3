"""How a card and a move are written, as regular expressions that Python and JavaScript read alike.

All are matched without regard to case.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple


class Pattern(NamedTuple):
    example: str  # some text in which the expression finds a match
    expression: str


def compiler_for(patterns: dict[str, Pattern]) -> Callable[[str], re.Pattern[str]]:
    """Gives a pattern by its name, and compiles it on first use so that importing stays quick."""
    return cache(lambda name: re.compile(patterns[name].expression, re.ASCII | re.IGNORECASE))


RANK = "(?:10|[1-9ATJQK])"
SUIT = "[CDHS♣♦♥♠]"
RANK_NAME = f"(?:ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|{RANK})"
SUIT_NAME = "(?:club|diamond|heart|spade)s?"
NAMED_CARD = f"{RANK_NAME} (?:of )?{SUIT_NAME}"
CARD = f"(?:{NAMED_CARD}|{RANK}{SUIT}|{SUIT}{RANK})"
COLUMN = "columns?|col|stack|pile|cascade|tableau"
ARROW = "->|=>|>|→"
NUMBERING = r"""^[-*>" ]{0,4}(?:\d{1,5}[.):,;]? ?)??"""
_PLACE = (
    rf"(?:(?:an? |the )?(?:empty )?(?:{COLUMN}) ?\d{{1,2}}|(?:free ?)?cell [a-h]"
    r"|(?:the |its )?(?:foundations?|home)|\d{1,2}|[a-h])"
)

PATTERNS = {
    "rank_first": Pattern("10-D", f"^({RANK_NAME}|0)(?: of |[ -])?({SUIT_NAME}|{SUIT})$"),
    "suit_first": Pattern("D10", f"^({SUIT})({RANK}|0)$"),
    "word_card": Pattern("ace of spades", f"(?<![0-9a-z]){CARD}(?![0-9a-z])"),
    "remark": Pattern("(seven cards)", r"\((?!empty\))(?=[^()]{0,80}[a-z]{4})[^()]{0,80}\)"),
    # Its groups: count, then the kind and number of the source and of the target.
    "sentence": Pattern(
        "Move 2 cards from stack 0 to stack 5",
        rf"{NUMBERING}move (a|\d{{1,2}}) cards? from (stack|freecell) (\d{{1,2}}) "
        r"to (?:(stack|freecell) (\d{1,2})|the foundations)[ .,;\"]*$",
    ),
    # Its groups: cards, source, card built on, its place, "cell" or "column" for any, target.
    "words": Pattern(
        "3. Move 9H 8S from column 2 onto TS in column 4",
        rf"{NUMBERING}(?:then )?(?:move |play |put )?(?:the )?"
        rf"((?:{CARD} ){{1,13}})(?:from ({_PLACE}) )?"
        rf"(?:(?:to|onto|on|→|->) |(?=home))(?:the )?(?:({CARD})(?: in ({_PLACE}))?"
        rf"|(?:an? )?(?:free ?|empty )?(cell|column)(?! ?(?:\d|[a-h](?![a-z])))|({_PLACE}))"
        r"(?![0-9a-z])",
    ),
    "place": Pattern("column 12", r"(home|foundation)|(\d{1,2}|[a-h])$"),
    "automatic": Pattern("(automatic)", r"(?<![a-z])auto"),
    # "111" could be 1-11 or 11-1, so a column past 10 needs the dash.
    "pair": Pattern(
        "24v2",
        r"^(?!(?:[1-9]1[1-8]|1[1-8][1-9]|1[0-8]1[1-8]|1[1-8]10)(?:v|$))"
        r"(1[0-8]|[1-9a-gk])(?:-|->|>|→)?(1[0-8]|[1-9a-hk])(?:v([1-9a-d]))?$",
    ),
    "pair_arrow": Pattern("3 -> a", rf"(?<=[0-9a-k]) (?:{ARROW}|to) (?=[0-9a-k])"),
    "pair_home": Pattern(
        "3 to the foundation",
        rf"(?<=[0-9a-k])(?<![a-z]{{2}}) ?(?:{ARROW}|-|to ) ?(?:the )?"
        r"(?:home|foundations?)(?![a-z])",
    ),
    "patsolve_cell": Pattern("4C to temp", r"(?<= to )temp$"),
    "patsolve_column": Pattern("KS to empty pile", r"(?<= to empty )pile$"),
    "patsolve_home": Pattern("AS out", rf"(?<=[2-9ATJQK]{SUIT} )out$"),
}
pattern = compiler_for(PATTERNS)

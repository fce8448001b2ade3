"""What the readers recognise, as regular expressions that Python and JavaScript read alike.

All are matched without regard to case, on text that `tidy_lines` has tidied.
"""

import re
from functools import cache

from freecell.game import GAMES
from freecell.game.rules import RULE_WORDS

# A board titled "FreeCell" may be of any of our games.
TITLES = {
    name: game
    for game, variant in GAMES.items()
    for name in (variant.title, game)
    if game != "freecell"
}
RULE_PHRASES: dict[str, tuple[str, object]] = {
    phrase: (rule, value) for rule, words in RULE_WORDS.items() for value, phrase in words.items()
} | {"taking back": ("take_back", True)}

_RANK = "(?:10|[1-9ATJQK])"
_SUIT = "[CDHS♣♦♥♠]"
_RANK_NAME = f"(?:ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|{_RANK})"
_SUIT_NAME = "(?:club|diamond|heart|spade)s?"
_NAMED_CARD = f"{_RANK_NAME} (?:of )?{_SUIT_NAME}"
_CARD = f"(?:{_NAMED_CARD}|{_RANK}{_SUIT}|{_SUIT}{_RANK})"
_WORD = r"""[^ \t,;|/\\:()\[\]{}"'`*.\-_=<>+~·•→]+"""
_GAP = r"""(?<![^ \t,;|"'\[(:])[-_.·*]+(?![^ \t,;|"'\])])|\[ {0,5}\]|\( {0,5}\)"""
_OPENING = r"""^[ \t"'*|>,;-]*"""
_CELLS = "free[ -]?cells?|cells?|fc|reserves?|free(?=:)"
_FOUNDATIONS = "foundation piles?|foundations?|founds?|home ?cells?|home|goals?|aces(?=:)"
_COLUMN = "columns?|col|stack|pile|cascade|tableau"
_ORDINAL = r"\d{1,2}(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th"
_COUNTING = "one|two|three|four|five|six|seven|eight|nine|ten"
_COLUMN_NAME = f"(?:{_ORDINAL}) (?:{_COLUMN})|(?:{_COLUMN}) (?:{_COUNTING}|[a-j])"
_OUR_GAMES = "|".join(re.sub("[ '-]", "[ '-]?", name) for name in TITLES)
_OTHER_GAMES = (
    "klondike|spider|yukon|penguin"
    "|simple simon|scorpion|forty thieves|stalactites|(?:double|triple) freecell"
)
_RARE_NAMES = "baker|seahaven|relaxed|beleaguered|streets|fore ?cell"  # unlike "fan" or "eight off"
_CELL_COUNT = r"\d|zero|one|two|three|four|five|six|seven|eight"
_ARROW = "->|=>|>|→"
_PLACE = (
    rf"(?:(?:an? |the )?(?:empty )?(?:{_COLUMN}) ?\d{{1,2}}|(?:free ?)?cell [a-h]"
    r"|(?:the |its )?(?:foundations?|home)|\d{1,2}|[a-h])"
)
_NUMBERING = r"""^[-*>" ]{0,4}(?:\d{1,5}[.):,;]? ?)??"""

PATTERNS = {
    # Any text
    "escape": r"\x1b\[[0-9;:?]{0,60}[a-z]",
    "line_end": r"\r\r\n|\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]",
    "invisible": r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u2069\ufe00-\ufe0f\ufeff]",
    "comment": r"#(?!\d{1,10}[:.)])|//",
    "json_aside": r"^(?:```|~~~|//|#)",
    "json_start": r"""^(?:\{ *(?:["'}]|$)|\[ *(?:["{\[\]]|$))""",
    "json_last_comma": r",(?=[ \t\n]{0,200}[\]}])",
    "json_bracket": r"[\[\]{}]",
    "banner": r"^(?:-=){5}",
    "divider": r"^={10,}$",
    # Cards
    "token": f"{_NAMED_CARD}|{_RANK}[ -]{_SUIT}(?![0-9a-z])|{_GAP}|{_WORD}",
    "gap": r"^(?:[-_.·*]+|\[ *\]|\( *\)|empty|none|null)$",
    "rank_first": f"^({_RANK_NAME}|0)(?: of |[ -])?({_SUIT_NAME}|{_SUIT})$",
    "suit_first": f"^({_SUIT})({_RANK}|0)$",
    "joined_cards": f"^(?:(?:(?:{_RANK}|0){_SUIT}){{2,52}}|(?:{_SUIT}{_RANK}){{2,52}})$",
    "joined_card": f"(?:{_RANK}|0){_SUIT}|{_SUIT}{_RANK}",
    "near_card": r"^\d{1,2}[a-z♣♦♥♠]$",
    # Boards
    "link": r"^\s*(https?://\S+)\s*$",
    "remark": r"\((?!empty\))(?=[^()]{0,80}[a-z]{4})[^()]{0,80}\)",
    "header": rf"(?<![a-z])(?:({_CELLS})|({_FOUNDATIONS}))(?![a-z])(?: ?\(\d\))?(?::?\*\*)?",
    "header_opening": _OPENING + "(?:[io]n )?(?:the |my )?(?:open )?$",
    "heading": rf"{_OPENING}(?:columns|tableau|cascades|stacks|piles)[ *]*(?::|$)"
    r"|^ *(?:(?:deal|game|board|cards)(?: #?\d{1,10})?|#\d{3,10}):",
    "foundation": rf"(?<![0-9a-z])(?:({_SUIT_NAME}|{_SUIT}) ?[-:=]? ?(1[0-3]|[0-9ATJQK]|-+)"
    rf"|({_RANK_NAME}|0)(?: of | )?({_SUIT_NAME}|{_SUIT}))(?![0-9a-z])",
    "bare_foundations": r"(?:[CDHS]-(?:10|[0-9ATJQK]) *){4}$",
    "cell_ruler": r"^ *---(?: ---){0,3} *$",
    "cell_name": r"^[a-h1-8]$",
    "label": rf"{_OPENING}(?:(?:({_COLUMN})|(row))\.? ?#?(\d{{1,2}})(?![0-9a-z♣♦♥♠]) ?[:.)=]?"
    r"|(?:[crts]|#)?(\d{1,2}) ?(?::|[.)](?!\d+(?![0-9a-z♣♦♥♠])))"
    rf"|({_COLUMN_NAME})(?: ?[-:.)=]|(?= |$))|(:)(?!-)|(?:[a-j]|{_ORDINAL})[:.)](?= |$))",
    "title": rf"(?:^[^a-z]*|game:? |[(\[,:-] ?|(?<![a-z])(?={_RARE_NAMES}))"
    rf"(?:({_OUR_GAMES})|({_OTHER_GAMES}))(?![a-z])",
    "parenthesis": r"\(([^()]{1,200})\)",
    "titled_cells": rf"freecell(?: ?#?\d{{1,10}})?[ ,(-]+(?:with )?({_CELL_COUNT}) "
    rf"(?:free ?)?cells?(?![a-z:])|(?<![0-9a-z])({_CELL_COUNT})[ -]cells? freecell"
    r"|(?:^|, )(?:free ?)?cells ?[:=] ?([1-8]) *(?:$|, ?[a-z]{4})",
    "titled_rule": "|".join(RULE_PHRASES),
    "no_cells": r"^(?:[-_.·*]{2,}|empty|none|null)$",
    "move_line": r"^ *move ",
    "counts": r"^ *\d{1,2}(?:[ ,;\t]+\d{1,2})+[ ,;\t]*$",
    "export": r"^(?:founds:(?: [CDHS]-.){1,4}\n)?fc:(?: -| ..){4,8}\n[ \n2-9ATJQKCDHS]*$",
    "label_word": f"^(?:{_COLUMN})$",
    "label_number": r"^([a-z]*)(\d{1,2})$",
    "number": r"^\d{1,2}$",
    "rule": r"^(?=.*[-=_*~`]{3})[-=_*~` \t|:+]*$",
    "group_end": r"[|/;\])}]",
    # Moves
    "display": r"[CDHS♣♦♥♠]-(?:10|[0-9ATJQK]) +[CDHS♣♦♥♠]-|^ *(?:freecells|foundations):",
    "column_numbers": r"^ *1 +2 +3 +4(?: |$)",
    "sentence": rf"{_NUMBERING}move (a|\d{{1,2}}) cards? from (stack|freecell) (\d{{1,2}}) "
    r"to (?:(stack|freecell) (\d{1,2})|the foundations)[ .,;\"]*$",
    "sentence_start": rf"{_NUMBERING}move (?:a|\d{{1,2}}) card",
    "words": rf"{_NUMBERING}(?:then )?(?:move |play |put )?(?:the )?"
    rf"((?:{_CARD} ){{1,13}})(?:from ({_PLACE}) )?"
    rf"(?:(?:to|onto|on|→|->) |(?=home))(?:the )?(?:({_CARD})(?: in ({_PLACE}))?"
    rf"|(?:an? )?(?:free ?|empty )?(cell|column)(?! ?(?:\d|[a-h](?![a-z])))|({_PLACE}))"
    r"(?![0-9a-z])",
    "words_start": rf"{_NUMBERING}(?:(?:move|play) {_CARD}|{_CARD} (?:from|to|onto|on) )"
    rf"|^ ?\d{{1,5}}[.)] |^.{{0,80}} {_CARD} (?:from |to |onto |home)"
    rf"|{_NUMBERING}(?:(?!as )|(?=as [a-z]+$)){_CARD} (?:{_ARROW}|(?!{_CARD}(?![a-z]))[a-z]{{2}})",
    "patsolve_cell": r"(?<= to )temp$",
    "patsolve_column": r"(?<= to empty )pile$",
    "patsolve_home": rf"(?<=[2-9ATJQK]{_SUIT} )out$",
    "word_card": f"(?<![0-9a-z]){_CARD}(?![0-9a-z])",
    "clause_end": r"[,;](?: then)? | then ",
    "place": r"(home|foundation)|(\d{1,2}|[a-h])$",
    "automatic": r"(?<![a-z])auto",
    "delimiter": r"[,;|\t]",
    "blanks": r"[ \t]+",
    "pair": r"^(?!(?:[1-9]1[1-8]|1[1-8][1-9]|1[0-8]1[1-8]|1[1-8]10)(?:v|$))"  # these need a dash
    r"(1[0-8]|[1-9a-gk])(?:-|->|>|→)?(1[0-8]|[1-9a-hk])(?:v([1-9a-d]))?$",
    "pair_token": r"""[^ ,;|"'`*()\[\].:]+""",
    "pair_title": r"^(?:[^:]{0,40}[a-z]{3}[^:]{0,20}|#?\d{1,10}):",
    "pair_label": r"^move(?: \d{1,5})?:|^#?\d{1,10}:",
    "pair_number": r"(?<![^ ,;])\d{1,5}[.):](?= ?[0-9a-k])",
    "pair_arrow": rf"(?<=[0-9a-k]) (?:{_ARROW}|to) (?=[0-9a-k])",
    "pair_home": rf"(?<=[0-9a-k])(?<![a-z]{{2}}) ?(?:{_ARROW}|-|to ) ?(?:the )?"
    r"(?:home|foundations?)(?![a-z])",
    "pair_start": rf"{_NUMBERING}(?:\d{{1,2}}|[a-k]) ?(?:{_ARROW}|to )",
    "joined_pairs": r"^(?=.*\d)(?=.*[a-h])(?:[1-9a-h]{2}){2,}$",
    "near_pair": r"^(?:\d[0-9a-z]|[a-z]\d|[0-9a-z]{2,4}v\d{1,2})$",
    "decoration": r"^[-=_~>+•]+$",
    "tally": r"^\d+ (?:move|state|card|step)",
    "long_word": r"[a-z]{3}|[^\x00-\x7f→•♣♦♥♠]",
}


@cache
def pattern(name: str) -> re.Pattern[str]:
    """The named pattern, compiled on first use so that importing stays quick."""
    return re.compile(PATTERNS[name], re.ASCII | re.IGNORECASE)

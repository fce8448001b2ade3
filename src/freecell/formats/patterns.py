"""What the readers recognise, as regular expressions that Python and JavaScript read alike.

All are matched without regard to case, on text that `tidy_lines` has tidied. Each comes
after an example of what it matches.
"""

import re

from freecell.game import GAMES
from freecell.game.notation import patterns as one_move
from freecell.game.notation.patterns import (
    ARROW,
    CARD,
    COLUMN,
    NAMED_CARD,
    NUMBERING,
    RANK,
    RANK_NAME,
    SUIT,
    SUIT_NAME,
    Pattern,
    compiler_for,
)
from freecell.game.rule_words import RULE_WORDS

# A board titled "FreeCell" may be of any of our games.
TITLES = {
    name: game
    for game, variant in GAMES.items()
    for name in (variant.title, game)
    if game != "freecell"
}
RULE_PHRASES: dict[str, tuple[str, object]] = {
    phrase: (rule, value) for rule, words in RULE_WORDS.items() for value, phrase in words.items()
}
RULE_PHRASES |= {f"{rule} {value}": (rule, value) for rule, value in RULE_PHRASES.values()}
for phrases, meaning in (
    (("taking back", "--take-back"), ("take_back", True)),
    (("build by suit", "built-by suit", "down by suit", "down in suit"), ("build", "suit")),
    (("regardless of suit", "built-by rank"), ("build", "any")),
    (("kings only", "only kings in"), ("spaces", "kings")),
):
    RULE_PHRASES |= dict.fromkeys(phrases, meaning)

_UNSEEN = rf"\?\?|{RANK}\?|\?{SUIT}"  # ??, 5? or ?H
_WORD = r"""[^ \t,;|/\\:()\[\]{}"'`*.\-_=<>+~·•→]+"""
_GAP = (
    r"""(?<![^ \t,;|"'\[(:])[-_.·*]+(?![^ \t,;|"'\])])|\[ {0,5}\]|\( {0,5}\)|< {1,5}>|\{ {1,5}\}"""
    r"|\[ ?[♣♦♥♠] ?\]"
)
_OPENING = r"""^[ \t"'*|>,;-]*"""
_CELLS = "free[ -]?cells?|cells?|fc|reserves?|free(?=:)"
_FOUNDATIONS = "foundation piles?|foundations?|founds?|home ?cells?|home|goals?|aces(?=:)"
_ORDINAL = r"\d{1,2}(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th"
_COUNTING = "one|two|three|four|five|six|seven|eight|nine|ten"
_COLUMN_NAME = f"(?:{_ORDINAL}) (?:{COLUMN})|(?:{COLUMN}) (?:{_COUNTING}|[a-j])"
_OUR_GAMES = "|".join(re.sub("[ '-]", "[ '_-]?", name) for name in TITLES)
_OTHER_GAMES = (
    "klondike|spider|yukon|penguin"
    "|simple simon|scorpion|forty thieves|stalactites|(?:double|triple) freecell"
)
# These name a game wherever they stand, unlike "fan" or "eight off".
_RARE_NAMES = "baker|seahaven|relaxed|beleaguered|streets|fore ?cell"
_CELL_COUNT = r"\d|no|zero|one|two|three|four|five|six|seven|eight"

PATTERNS = {
    **one_move.PATTERNS,
    # Any text
    "escape": Pattern(
        "\x1b[31m",
        r"\x1b(?:\[[0-9;:?]{0,60}[a-z]|[()][0-9a-z]|\][^\x07\x1b\n]{0,200}(?:\x07|\x1b\\))",
    ),
    "line_end": Pattern("\r\n", r"\r\r\n|\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]"),
    "invisible": Pattern(
        "\u200b",
        r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e"
        r"\u2060-\u2069\ufe00-\ufe0f\ufeff]",
    ),
    "comment": Pattern("# my note", r"#(?!\d{1,10}[:.)])|//"),
    "json_aside": Pattern("```json", r"^(?:```|~~~|//|#)"),
    "json_start": Pattern('{"columns": [', r"""^(?:\{ *(?:["'}]|$)|\[ *(?:["{\[\]]|$))"""),
    "json_last_comma": Pattern('["AS",]', r",(?=[ \t\n]{0,200}[\]}])"),
    "json_cells": Pattern("free_cells", r"^(?:(?:free[ _-]?)?cells|reserves?)$"),
    "json_bracket": Pattern("[", r"[\[\]{}]"),
    "banner": Pattern("-=-=-=-=-=-=-=-", r"^(?:-=){5}"),
    "divider": Pattern("====================", r"^={10,}$"),
    # Cards
    "token": Pattern("ten of clubs", f"{NAMED_CARD}|{RANK}[ -]{SUIT}(?![0-9a-z])|{_GAP}|{_WORD}"),
    "gap": Pattern("[  ]", r"^(?:[-_.·*]+|\[[ ♣♦♥♠]*\]|\( *\)|< +>|\{ +\}|empty|none|null)$"),
    "joined_cards": Pattern(
        "4C2C9C", f"^(?:(?:(?:{RANK}|0){SUIT}){{2,52}}|(?:{SUIT}{RANK}){{2,52}})$"
    ),
    "joined_card": Pattern("4C", f"(?:{RANK}|0){SUIT}|{SUIT}{RANK}"),
    # A slip for a card.
    "near_card": Pattern("8X", rf"^(?:\d{{1,2}}[a-z♣♦♥♠]|{_UNSEEN})$"),
    "unseen_card": Pattern("5?", f"^(?:{_UNSEEN})$"),
    # Boards
    "link": Pattern("https://example.org/freecell/?ms=617", r"^\s*(https?://\S+)\s*$"),
    # Its groups: the cells, and the foundations.
    "header": Pattern(
        "Free cells (4):",
        rf"(?<![a-z])(?:({_CELLS})|({_FOUNDATIONS}))(?![a-z])(?: ?\(\d\))?(?::?\*\*)?",
    ),
    "header_opening": Pattern("> In my ", _OPENING + "(?:[io]n )?(?:the |my )?(?:open )?$"),
    "heading": Pattern(
        "Tableau:",
        rf"{_OPENING}(?:columns|tableau|cascades|stacks|piles)[ *]*(?::|$)"
        r"|^ *(?:(?:deal|game|board|cards)(?: #?\d{1,10})?|#\d{3,10}):",
    ),
    # Its groups: suit and rank, or else rank and suit.
    "foundation": Pattern(
        "H-5",
        rf"(?<![0-9a-z])(?:({SUIT_NAME}|{SUIT}) ?[-:=]? ?(1[0-3]|[0-9ATJQK]|-+)"
        rf"|({RANK_NAME}|0)(?: of | )?({SUIT_NAME}|{SUIT}))(?![0-9a-z])",
    ),
    "bare_foundations": Pattern("H-2 C-0 D-A S-0", r"(?:[CDHS]-(?:10|[0-9ATJQK]) *){4}$"),
    "cell_ruler": Pattern("--- --- --- ---", r"^ *---(?: ---){0,3} *$"),
    "cell_name": Pattern("c", r"^[a-h1-8]$"),
    # Its groups: "column", "row", their number, a bare number, a name, and a bare colon.
    "label": Pattern(
        "Column 3:",
        rf"{_OPENING}(?:(?:({COLUMN})|(row))\.? ?#?(\d{{1,2}})(?![0-9a-z♣♦♥♠]) ?[:.)=]?"
        r"|(?:[crts]|#)?(\d{1,2}) ?(?::|[.)](?!\d+(?![0-9a-z♣♦♥♠])))"
        rf"|({_COLUMN_NAME})(?: ?[-:.)=]|(?= |$))|(:)(?!-)|(?:[a-j]|{_ORDINAL})[:.)](?= |$))",
    ),
    # Its groups: one of our games, and one that we lack.
    "title": Pattern(
        "Deal 10 - Baker's Game",
        rf"(?:^[^a-z]*|game(?::| of)? |playing |[(\[,:-] ?|(?<![a-z])(?={_RARE_NAMES}))"
        rf"(?:({_OUR_GAMES})|({_OTHER_GAMES}))(?![a-z])",
    ),
    "parenthesis": Pattern("(FreeCell, 2 cells)", r"\(([^()]{1,300})\)"),
    # Its groups: what comes before the title, and the title.
    "own_title": Pattern(
        '("My Game": FreeCell', rf'(\(|rules of )"(.{{1,600}})": (?=freecell|{_OUR_GAMES})'
    ),
    # How a character is printed where the output's encoding lacks it.
    "escaped": Pattern("\\u2192", r"\\(?:U000[1-9a-f][0-9a-f]{4}|u[0-9a-f]{4}|x[89a-f][0-9a-f])"),
    "titled_heights": Pattern("heights 12+13+13+14", r"^heights (\d\d?(?:\+\d\d?){3,17})$"),
    "titled_dealt_cells": Pattern("dealt to a+c", r"^dealt to ([a-h](?:\+[a-h]){0,7})$"),
    "titled_cells": Pattern(
        "FreeCell with 2 cells",
        rf"freecell(?: ?#?\d{{1,10}})?[ ,(-]+(?:with )?({_CELL_COUNT}) "
        rf"(?:free ?)?cells?(?![a-z:])|(?<![0-9a-z])({_CELL_COUNT})[ -]cells? freecell"
        r"|(?:^|, )(?:free ?)?cells ?[:=] ?([1-8]) *(?:$|, ?[a-z]{4})|--cells[ =](\d)"
        r"|(?:^[^a-z0-9]*|\()(\d) (?:free ?)?cells?[^a-z0-9]*$",
    ),
    # These may also count the cells that are free, or that are full.
    "counted_cells": Pattern(
        "stuck with two free cells",
        rf"(?<![0-9a-z])(?:({_CELL_COUNT})[ -](?:free ?)?(?:cells|reserves)|(1|one) (?:free )?cell)"
        r"(?![a-z:])|(?:cells|cells?[ _-]?(?:num|count))[ :=\[(]{1,3}(?:\d/)?(\d)"
        r"[\]):]{0,2} *(?:$|, ?[a-z]{2}|--)",
    ),
    "counted_columns": Pattern("with 9 columns", r"(?<![0-9a-z])(\d{1,2}) columns(?![a-z:])"),
    "titled_rule": Pattern("kings in spaces", "|".join(RULE_PHRASES).replace(" ", "[ :=]{1,3}")),
    "no_homes": Pattern(": 0 0 0 0", r"^[ :=]*0(?:[ ,]+0){3} *$"),
    "no_cells": Pattern("none", r"^(?:[-_.·*]{2,}|empty|none|null)$"),
    "move_line": Pattern("Move 9H 8S from column 2", r"^ *move "),
    "counts": Pattern("8 4", r"^ *\d{1,2}(?:[ ,;\t]+\d{1,2})+[ ,;\t]*$"),
    # A whole board as PySolFC exports it.
    "export": Pattern(
        "FC: - - KC -\nKD\n",
        r"^(?:founds:(?: [CDHS]-.){1,4}\n)?fc:(?: -| ..){4,8}\n[ \n2-9ATJQKCDHS]*$",
    ),
    "label_letter": Pattern("F2:", r"^[^a-z]*([a-z])(?![a-z])"),
    "label_word": Pattern("Col", f"^(?:{COLUMN})$"),
    "label_number": Pattern("C3", r"^([a-z]*)(\d{1,2})$"),
    "number": Pattern("12", r"^\d{1,2}$"),
    "rule": Pattern("|---|---|", r"^(?=.*[-=_*~`]{3})[-=_*~` \t|:+]*$"),
    "group_end": Pattern("/", r"[|/;\])}]"),
    # Moves
    "display": Pattern(
        "H-2 C-0 D-A S-0",
        r"[CDHS♣♦♥♠]-(?:10|[0-9ATJQK]) +[CDHS♣♦♥♠]-|^ *(?:freecells|foundations):",
    ),
    "column_numbers": Pattern("1 2 3 4 5", r"^ *1 +2 +3 +4(?: |$)"),
    "sentence_start": Pattern("Move a card", rf"{NUMBERING}move (?:a|\d{{1,2}}) card"),
    "words_start": Pattern(
        "9H from the left",
        rf"{NUMBERING}(?:(?:move|play) {CARD}|{CARD} (?:from|to|onto|on) )"
        rf"|^ ?\d{{1,5}}[.)] |^.{{0,80}} {CARD} (?:from |to |onto |home)"
        rf"|{NUMBERING}(?:(?!as )|(?=as [a-z]+$)){CARD} (?:{ARROW}|(?!{CARD}(?![a-z]))[a-z]{{2}})",
    ),
    "clause_end": Pattern(", then ", r"[,;](?: then)? | then "),
    "delimiter": Pattern(";", r"[,;|\t]"),
    "blanks": Pattern(" \t", r"[ \t]+"),
    "pair_token": Pattern("3a", r"""[^ ,;|"'`*()\[\].:]+"""),
    "pair_title": Pattern("Solution: 3a 32", r"^(?:[^:]{0,40}[a-z]{3}[^:]{0,20}|#?\d{1,10}):"),
    "pair_label": Pattern("Move 12: 3a", r"^move(?: \d{1,5})?:|^#?\d{1,10}:"),
    "pair_number": Pattern("12. 3a", r"(?<![^ ,;])\d{1,5}[.):](?= ?[0-9a-k])"),
    "pair_start": Pattern("3 to a", rf"{NUMBERING}(?:\d{{1,2}}|[a-k]) ?(?:{ARROW}|to )"),
    "joined_pairs": Pattern("3a327h", r"^(?=.*\d)(?=.*[a-h])(?:[1-9a-h]{2}){2,}$"),
    # A slip for a pair.
    "near_pair": Pattern("3x", r"^(?:\d[0-9a-z]|[a-z]\d|[0-9a-z]{2,4}v\d{1,2})$"),
    "decoration": Pattern("---", r"^[-=_~>+•]+$"),
    "tally": Pattern("95 moves", r"^\d+ (?:move|state|card|step)"),
    "long_word": Pattern("solved", r"[a-z]{3}|[^\x00-\x7f→•♣♦♥♠]"),
}
pattern = compiler_for(PATTERNS)

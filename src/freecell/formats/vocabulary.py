"""What the page's readers share with Python's: patterns, words, messages and limits."""

from typing import Any

from freecell.formats import text
from freecell.formats.boards import deck, draft, scan, titles
from freecell.formats.messages import MESSAGES
from freecell.formats.moves import parse, resolve
from freecell.formats.moves.reader import NOTATIONS
from freecell.formats.page_messages import PAGE_MESSAGES
from freecell.formats.patterns import PATTERNS
from freecell.game.notation import spelling, written


def for_page() -> dict[str, Any]:
    return {
        "patterns": {name: pattern.expression for name, pattern in PATTERNS.items()},
        "messages": MESSAGES,
        "pageMessages": PAGE_MESSAGES,
        "lookalikes": text.LOOKALIKES,
        "ranks": spelling.RANK_WORDS,
        "suits": spelling.SUIT_WORDS,
        "titles": titles.GAMES_BY_TITLE,
        "titleWords": titles.TITLE_WORDS,
        "numberWords": titles.NUMBER_WORDS,
        "synonyms": written.SYNONYMS,
        "policies": resolve.POLICIES,
        "notations": list(NOTATIONS),
        "limits": {
            "bytes": text.MAX_BYTES,
            "jsonDepth": text.MAX_JSON_DEPTH,
            "lines": scan.MAX_LINES,
            "boardLine": scan.MAX_LINE,
            "characters": scan.MAX_CHARACTERS,
            "cards": draft.MAX_CARDS,
            "straysNamed": deck.MAX_STRAYS_NAMED,
            "moves": parse.MAX_MOVES,
            "wordsLine": written.MAX_LINE,
            "trials": resolve.MAX_TRIALS,
        },
    }

"""What the page's readers share with Python's: patterns, words, messages and limits."""

from typing import Any

from freecell.formats import text, tokens
from freecell.formats.boards import deck, draft as sheet, scan, titles
from freecell.formats.messages import MESSAGES
from freecell.formats.moves import parse as written, resolve as playback
from freecell.formats.moves.reader import NOTATIONS
from freecell.formats.patterns import PATTERNS


def for_page() -> dict[str, Any]:
    """The contents of vocabulary.json."""
    return {
        "patterns": PATTERNS,
        "messages": MESSAGES,
        "lookalikes": text.LOOKALIKES,
        "ranks": tokens.RANK_WORDS,
        "suits": tokens.SUIT_WORDS,
        "titles": titles.GAMES_BY_TITLE,
        "synonyms": written.SYNONYMS,
        "policies": playback.POLICIES,
        "notations": list(NOTATIONS),
        "limits": {
            "bytes": text.MAX_BYTES,
            "jsonDepth": text.MAX_JSON_DEPTH,
            "lines": scan.MAX_LINES,
            "boardLine": scan.MAX_LINE,
            "characters": scan.MAX_CHARACTERS,
            "cards": sheet.MAX_CARDS,
            "straysNamed": deck.MAX_STRAYS_NAMED,
            "moves": written.MAX_MOVES,
            "wordsLine": written.MAX_LINE,
            "trials": playback.MAX_TRIALS,
        },
    }

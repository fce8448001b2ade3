"""What the page's readers share with Python's: patterns, words, messages and limits."""

from typing import Any

from freecell.formats import deck, playback, scan, sheet, text, titles, tokens, written
from freecell.formats.messages import MESSAGES
from freecell.formats.move_reader import NOTATIONS
from freecell.formats.patterns import PATTERNS
from freecell.game import GAMES, SUPERMOVES, Rules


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
        "supermoves": list(SUPERMOVES),
        "games": {
            game: {"rules": Rules(game).to_json(), "dealtCells": list(variant.dealt_cells)}
            for game, variant in GAMES.items()
        },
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

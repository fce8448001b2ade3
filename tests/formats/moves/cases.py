"""Moves as people and programs write them. Python's reader and the page's are held to these."""

import json
from typing import NamedTuple

from freecell.game import Move, Position, Rules, deal, draw_text

# Column 1 ends in a run of three, column 3 is empty, and moving 9C uncovers 6D, which can go home.
START = Position(
    [
        *("KC 9H 8S 7H", "6D 9C", "", "TS QC JC TC"),
        *("KD QD JD TD 9D 8D 7D", "KH QH JH TH 8H", "KS QS JS 9S", "7S 8C 7C"),
    ],
    "",
    {"C": 6, "D": 5, "H": 6, "S": 6},
)
ENDING = Position(["KH KS QS QH", "KC", *[""] * 6], "", {"C": 12, "D": 13, "H": 11, "S": 11})
BURIED = Position(
    ["JD KS QH", "JC QD KD", "QC KC", "QS KH"], "", (10, 10, 11, 11), Rules(columns=4)
)
WIDE = deal(7007, Rules(cells=8, columns=10))
BANNER = "-=" * 11 + "-\n\n"
CLOSING = "\nThis game is solveable.\nTotal number of states checked is 59.\n"


class Case(NamedTuple):
    text: str
    want: str  # "notation: step | step", with each move as card, source, target; or an error's part
    start: Position = START
    notation: str | None = None


def brief(notation, steps):
    def one(move):
        return f"{move['card']} {move['from']}>{move['to']}" + "*" * move["auto"]

    return f"{notation}: " + " | ".join(", ".join(map(one, step)) for step in steps)


TWO = "9C 2>a | 6D 2>home"
AS_JSON = [Move("9C", "2", "a").to_json(), Move("6D", "2", "home").to_json()]
RESULT = json.dumps(START.to_json() | {"verdict": "solved", "moves": AS_JSON})
SENTENCES = "Move a card from stack 1 to freecell 0\nMove a card from stack 1 to the foundations\n"
WORDS = "1. Move 9C from column 2 to cell a\n2. Move 6D from column 2 to the foundation\n"
BOARD = "Foundations: H-6 C-6 D-5 S-6 \nFreecells:  9C\n: 7C 8C\n: 4C\n"

PAIR_FORMS = {
    "plain": "2a 2h",
    "capitals": "2A 2H",
    "commas": "2a, 2h.",
    "one a line": "\ufeff2a\r\n\r\n2h\r\n",
    "numbered": "1. 2a\n2. 2h",
    "numbered on a line": "1) 2a 2) 2h",
    "spreadsheet": "move;pair\n1;2a\n2;2h",
    "spreadsheet with notes": 'Move,Why\n2a,"frees 6D, then 7D"\n2h,\n',
    "hash and deal number": "Game #617: 2a 2h",
    "arrows": "2-a 2 -> h",
    "arrows to home": "2 -> a\n2 -> home",
    "no spaces": "2a2h",
    "deal number first": "617: 2a 2h",
    "titled": "Deal 24\n2026-01-31\nSolution: 2a 2h\n52 moves in all",
    "commented": "# 3a\n2a (frees the six) # 4b\n2h",
    "fenced": "```\n2a 2h\n```",
    "JSON strings": '["2a", "2h"]',
    "under our board": f"Position (FreeCell)\n{draw_text(START)}\n\n2a 2h",
    "fc-solve -m -sn": f"{BANNER}2a 2h \n{CLOSING}",
    "fc-solve -sam -sn": f"{BANNER}{BOARD}\n{'=' * 20}\n\nMove: 2a \n\n{BOARD}Move: 2h \n{CLOSING}",
}
WORD_FORMS = {
    "ours": WORDS,
    "with boards": f"Position (FreeCell)\n{draw_text(START)}\n{WORDS}{draw_text(START)}\nDone.",
    "symbols": WORDS.replace("9C", "9♣").replace("6D", "6♦\ufe0f"),
    "short": "9c to a free cell\n6d home",
    "patsolve": "9C to temp\n6D out\n",
    "on one line": "9C to cell a, then six of diamonds to the foundations.",
    "h for home": "9C -> a\n6D -> h",
    "arrows": "- 9C -> a\n- 6D → home",
}
MOVE_CASES = {
    **{f"pairs {name}": Case(text, f"fc-solve-sn: {TWO}") for name, text in PAIR_FORMS.items()},
    **{f"words {name}": Case(text, f"words: {TWO}") for name, text in WORD_FORMS.items()},
    "sentences": Case(SENTENCES, f"fc-solve: {TWO}"),
    "sentences with boards": Case(BANNER + BOARD + SENTENCES + BOARD + CLOSING, f"fc-solve: {TWO}"),
    "JSON list": Case(json.dumps(AS_JSON, indent=2), f"json: {TWO}"),
    "JSON result": Case(RESULT, f"json: {TWO}"),
    "JSON results in a list": Case(f"[{RESULT}]", f"json: {TWO}"),
    "JSON by hand": Case('[{"card": "9c", "from": 2, "to": "A"}]', "json: 9C 2>a"),
    "JSON move a line": Case("\n".join(map(json.dumps, AS_JSON)), f"json: {TWO}"),
    "JSON results": Case(f"{json.dumps(ENDING.to_json())}\n{RESULT}\n", f"json: {TWO}"),
    "nothing yet": Case("\n", "words: "),
    "marked automatic": Case("Move 7C to the foundation (automatic)", "words: 7C 8>home*"),
    "a run in words": Case("8S 7H to an empty column\n8S 7H onto 9H", "words: 8S 1>3 | 8S 3>1"),
    "standard": Case(
        "1a", "standard: QH 1>a, QH a>home*, QS 1>home*, KC 2>home*, KS 1>home*, KH 1>home*", ENDING
    ),
    "standard takes the longest run": Case(
        "13", "standard: 9H 1>3, 7H 3>home*", notation="standard"
    ),
    "count written": Case("13v2", "fc-solve-snx: 8S 1>3"),
    "count of one": Case("13", "fc-solve-snx: 7H 1>3", notation="fc-solve-snx"),
    "count found by trying": Case("13 14", "fc-solve-sn: 8S 1>3 | 9H 1>4", notation="fc-solve-sn"),
    "count onto a card": Case(BANNER + "14", "fc-solve-sn: 9H 1>4"),
    "tenth column and eighth cell": Case(
        BANNER + "10k 10a", "fc-solve-sn: 5H 10>h | AH 10>a", WIDE
    ),
    "the same either way": Case("2a", "standard: KD 2>a", BURIED),
    "legal two ways": Case("2a", "--notation standard or --notation fc-solve-snx"),
    "illegal": Case("2a\n2h 45", "move 3 (45, line 2) is illegal: "),
    "illegal in words": Case(
        "9C to cell a\nKC to cell b", "move 2 (KC to cell b, line 2) is illegal"
    ),
    "illegal in JSON": Case(json.dumps(AS_JSON[::-1]), "move 1 (6D from 2 to home) is illegal"),
    "empty source": Case("b1", "(b1, line 1) is illegal: cell b is empty"),
    "no such place": Case("1e", "there is no cell e"),
    "too many cards": Case("23v3", "column 2 does not hold 3 cards"),
    "wrong count": Case(json.dumps([AS_JSON[0] | {"count": 2}]), "9C does not head 2 cards"),
    "wrong run": Case("8S 7D to column 3", "8S 7D are not the last cards of column 1"),
    "wrong target": Case("9H onto TC in column 5", "TC is not at the end of column 5"),
    "buried target": Case("9H onto TS", "TS is not at the end of a column"),
    "after the win": Case(
        "1a 1b", "move 2 (1b, line 1) is illegal: the game is", ENDING, "standard"
    ),
    "mistyped pair": Case("2a\n2z\n2h", '"2z" on line 2 is not a move'),
    "f for home": Case("2a 2f", f"fc-solve-sn: {TWO}"),
    "an arrow to nowhere": Case("2 -> a\n2 -> away\n1 -> b", "on line 2 is not a move"),
    "an unknown verb": Case("9C to a\n6D away\n7H to b", "on line 2 is not a move"),
    "cut short": Case("2a 2", '"2" on line 1 is not a move'),
    "mistyped words": Case(WORDS.replace("6D", "6X"), "on line 2 is not a move"),
    "a move inside a sentence": Case("9C to a\nNow I sent 6D home", "on line 2 is not a move"),
    "two moves run together": Case("9C to a 6D to home", "on line 1 is not a move"),
    "mistyped sentence": Case(SENTENCES.replace("freecell", "cel"), "on line 1 is not a move"),
    "mistyped JSON": Case('[{"card": "9C", "from": 2}]', 'move 1 in the JSON lacks a valid "to"'),
    "JSON with no moves": Case(json.dumps(START.to_json()), 'one under "moves"'),
    "prose": Case("I could not solve this game.", "no moves were found"),
    "only boards": Case(BANNER + BOARD + CLOSING, "run fc-solve with -m"),
    "another notation": Case("2a 2h", "no moves in words notation", notation="words"),
    "unknown notation": Case("2a", "must be words, json", notation="morse"),
    "endless": Case("2a a2 " * 6000, "more than 10000 moves"),
    "too large": Case("2a " * 400_000, "over 1 MB"),
}

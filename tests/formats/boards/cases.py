"""Boards as people write them. Python's reader and the page's are both held to these."""

import json
import re
from itertools import zip_longest
from typing import NamedTuple

from freecell.game import Position, Rules, deal, draw_text
from freecell.game.cards import SUIT_NAMES

FRESH = deal(7007)
PLAYED = Position(
    [
        "JC 3S QS 2D QC JD",
        "8D KS 3C AC KD AS 5H",
        "7S 9D KC 9H 2S 9C 4D",
        "KH 9S 8H JH QD TC QH",
        "6H 4C TS 4H 6D 5C",
        "2C 8C 3D 5S 3H 7C",
        "",
        "4S 8S 5D JS TH 7D 6C",
    ],
    "6S - TD 7H",
    {"D": 1, "H": 2},
)
HEADERS = "Foundations: D-A H-2\nFreecells: 6S - TD 7H\n"


class Case(NamedTuple):
    text: str
    want: Position | str  # the position, or part of the error
    note: str = ""  # part of the notes; there must be none if this is empty
    rules: Rules | None = None
    layout: str | None = None
    reverse: bool = False


def columns(position, between=" ", before=""):
    return "".join(
        before.format(n) + between.join(column) + "\n"
        for n, column in enumerate(position.columns, 1)
    )


def rows(position, between=" ", gap="  ", before="", after=""):
    return "".join(
        (before.format(n) + between.join(row) + after).rstrip(" ") + "\n"
        for n, row in enumerate(zip_longest(*position.columns, fillvalue=gap), 1)
    )


def spelled(text, spell):
    return re.sub(r"\b([2-9ATJQK])([CDHS])\b", lambda card: spell(*card.groups()), text)


def symbol(suit, symbols="♣♦♥♠"):
    return symbols["CDHS".index(suit)]


def ten(rank):
    return rank.replace("T", "10")


def changed(position, **parts):
    names = ("columns", "cells", "foundations", "rules")
    return Position(**{name: getattr(position, name) for name in names} | parts)


def glyph(rank, suit):
    return chr(0x1F0A1 + 16 * "SHDC".index(suit) + "A23456789TJ QK".index(rank))


COLUMNS, ROWS = columns(FRESH), rows(FRESH)
FLAT = ROWS.split()
PLAYED_COLUMNS, PLAYED_ROWS = columns(PLAYED, before=": "), rows(PLAYED)
BACKWARDS = changed(FRESH, columns=[column[::-1] for column in FRESH.columns])
EIGHT_OFF, SEAHAVEN = deal(7007, Rules("eight-off")), deal(7007, Rules("seahaven"))
ONE_MOVE_IN = changed(FRESH, columns=[*FRESH.columns[:7], FRESH.columns[7][:-1]], cells="7H")
SQUARE = changed(
    FRESH,
    columns=[FLAT[a:b] for a, b in ((0, 8), (8, 16), (16, 24), (24, 32), (32, 39))]
    + [FLAT[39:45], FLAT[45:50], FLAT[50:]],
)
TALL = changed(SQUARE, columns=SQUARE.columns[::-1])
SLIPPED = changed(
    FRESH, columns=[FLAT[i:48:8] + ([] if i == 0 else FLAT[47 + i : 48 + i]) for i in range(8)]
)
FIRST_EMPTY = changed(PLAYED, columns=[(), *filter(None, PLAYED.columns)])
LAST_EMPTY = changed(PLAYED, columns=[*filter(None, PLAYED.columns), ()])
NO_CELLS = changed(PLAYED, columns=[c or "6S TD 7H" for c in PLAYED.columns], cells="")
ENDING = Position(["", "KH", "", "", "KS QH", "", "", ""], "", (13, 13, 11, 12))

FRESH_FORMS = {
    "columns": COLUMNS,
    "rows": ROWS,
    "lower case": COLUMNS.lower(),
    "tens": spelled(COLUMNS, lambda r, s: ten(r) + s),
    "rows with ragged tens": spelled(ROWS, lambda r, s: ten(r) + s),
    "ones for aces": spelled(COLUMNS, lambda r, s: r.replace("A", "1") + s),
    "suit first": spelled(COLUMNS, lambda r, s: s + ten(r)),
    "symbols": spelled(ROWS, lambda r, s: (ten(r) + symbol(s)).rjust(3)),
    "symbols first": spelled(ROWS, lambda r, s: symbol(s) + ten(r)),
    "hollow symbols": spelled(COLUMNS, lambda r, s: r + symbol(s, "♧♢♡♤")),
    "emoji": spelled(ROWS, lambda r, s: ten(r) + symbol(s, "♣♦❤♠") + "\ufe0f"),
    "spaced symbols": spelled(COLUMNS, lambda r, s: f"{ten(r)} {symbol(s)}"),
    "spaced letters": spelled(columns(FRESH, ", "), lambda r, s: f"{ten(r)} {s}"),
    "hyphenated": spelled(COLUMNS, lambda r, s: f"{ten(r)}-{s}"),
    "names without of": spelled(COLUMNS, lambda r, s: f"{ten(r)} {SUIT_NAMES[s]}"),
    "card characters": spelled(ROWS, glyph),
    "names": spelled(columns(FRESH, ", "), lambda r, s: f"{r} of {SUIT_NAMES[s]}"),
    "full width": "".join(chr(ord(c) + 0xFEE0) if c.isalnum() else c for c in COLUMNS),
    "no separator": columns(FRESH, ""),
    **{f"columns with {s!r}": columns(FRESH, s) for s in (",", "; ", "\t", " | ", "-", " - ", "/")},
    **{f"rows with {s!r}": rows(FRESH, s, "") for s in (",", ", ", ";", "\t", "\t\t", "|", "\xa0")},
    **{f"label {s!r}": columns(FRESH, before=s) for s in ("{}. ", "{}) ", "{} ", "C{}: ", "#{}: ")},
    **{f"prefix {s!r}": columns(FRESH, before=s) for s in ("Column {}: ", "- ", "> ", "    ")},
    "row labels": rows(FRESH, before="Row {}: "),
    "labels above": "".join(f"Column {n}\n{c}\n" for n, c in enumerate(COLUMNS.splitlines(), 1)),
    "bracketed cards": spelled(ROWS, lambda r, s: f"[{r}{s}]"),
    "Python lists": str([list(map(str, column)) for column in FRESH.columns]),
    "columns on one line": " / ".join(COLUMNS.splitlines()),
    "one card a line in groups": columns(FRESH, "\n", before="\n"),
    "titles": f"FreeCell game #7007\nStuck as usual, the AS is buried\n\n{ROWS}\nThanks!",
    "comments": "# mine\n" + COLUMNS.replace("\n", " # 4C is next\n", 1) + "// KS later\n",
    "remarks": COLUMNS.replace("\n", " (seven cards)\n", 4),
    "label row": "1  2  3  4  5  6  7  8\n" + ROWS,
    "label row like cards": "C1 C2 C3 C4 C5 C6 C7 C8\n" + ROWS,
    "label row of letters": "A,B,C,D,E,F,G,H\n" + rows(FRESH, ",", ""),
    "label row over columns": "1,2,3,4,5,6,7\n" + columns(FRESH, ","),
    "double spaced": COLUMNS.replace("\n", "\n\n"),
    "blank line in rows": ROWS.replace("\n", "\n\n", 1),
    "sloppy last row": ROWS.replace("6S 5H", "6S   5H"),
    "Windows": "\ufeff" + COLUMNS.replace("\n", "\r\n"),
    "old Mac": ROWS.replace("\n", "\r"),
    "code fence": f"```text\n{COLUMNS}```",
    "colour": draw_text(FRESH, symbols=True, colour=True),
    "colour by tput": "\x1b]0;title\x07" + spelled(ROWS, lambda r, s: f"\x1b[1m{r}{s}\x1b(B\x1b[m"),
    "empty headers": "Foundations:\nFreecells:\n" + COLUMNS,
    "Excel": "sep=;\nMy game;;;\n;;;\n" + rows(FRESH, ";", "", after=";") + ";;;;;;;;\n" * 3,
    "quoted cells": rows(FRESH, '","', "", '"', '"'),
    "unused first column": rows(FRESH, ",", "", before=","),
    "Solvitaire": json.dumps({"tableau piles": FRESH.columns}).replace('"T', '"10'),
    "JSON lists": json.dumps(FRESH.columns, indent=1),
    "JSON from a chat": f'```json\n// mine\n{{"columns": {json.dumps(FRESH.columns)},}}\n```',
}
PLAYED_FORMS = {
    "fc-solve input": HEADERS + PLAYED_COLUMNS,
    "headers last": PLAYED_COLUMNS + HEADERS,
    "PySolFC": "Foundations: H-2 D-A\nFC: 6S - TD 7H\n" + columns(PLAYED),
    "blank lines around": f"\n{HEADERS}\n{columns(PLAYED)}\n\n",
    "the word empty": HEADERS + columns(PLAYED).replace("\n\n", "\n(empty)\n"),
    "numbered, one left out": HEADERS + columns(PLAYED, before="{}: ").replace("7: \n", ""),
    "one header line": "Cells: 6S _ TD 7H  Home: AD 2H\n" + PLAYED_COLUMNS,
    "named cells": "Free cells: a:6S c:TD d:7H\nHome: hearts 2, diamonds A\n" + PLAYED_COLUMNS,
    "every home card": "freecells = 6s, , 10d, 7h\nfoundation = ad, ah, 2h\n" + PLAYED_COLUMNS,
    "a line for each cell": "Cell a: 6S\nCell c: TD\nCell d: 7H\nGoal: AD 2H\n" + PLAYED_COLUMNS,
    "bold headers": "**Free cells:** 6S - TD 7H\nFoundations (4): AD 2H\n" + PLAYED_COLUMNS,
    "dashes for a column": HEADERS + columns(PLAYED).replace("\n\n", "\n---\n"),
    "lettered columns": HEADERS
    + "".join(f"{a}: {' '.join(c)}\n" for a, c in zip("ABCDEFGH", PLAYED.columns, strict=True)),
    "headers in words": "In my free cells: 6S - TD 7H\nOn the foundations: AD 2H\n"
    + PLAYED_COLUMNS,
    "other headers": "Open cells: 6S - TD 7H\nAces: AD 2H\n" + PLAYED_COLUMNS,
    **{
        f"columns named {label!r}": HEADERS
        + "".join(
            f"{label.format(name)}: {' '.join(column)}\n"
            for name, column in zip(names.split(), PLAYED.columns, strict=True)
        )
        for label, names in {
            "{}": "1st 2nd 3rd 4th 5th 6th 7th 8th",
            "{} column": "first second third fourth fifth sixth seventh eighth",
            "Column {}": "A B C D E F G H",
        }.items()
    },
    "sections": "Cells:\n6S - TD 7H\nFoundations:\nAD 2H\n\nTableau:\n" + PLAYED_COLUMNS,
    "aligned rows": f"{HEADERS}\n{PLAYED_ROWS}",
    "indented rows": "".join(f"    {line}\n" for line in (HEADERS + PLAYED_ROWS).splitlines()),
    "tens pushing rows": HEADERS + spelled(PLAYED_ROWS, lambda r, s: ten(r) + s),
    "left-aligned tens": HEADERS
    + spelled(rows(PLAYED, gap="    "), lambda r, s: (ten(r) + s).ljust(4)),
    "marked gaps": HEADERS + rows(PLAYED, gap="-"),
    "tabs": HEADERS.replace(" ", "\t") + rows(PLAYED, "\t", ""),
    "CSV": "Foundations,AD,2H\nFreecells,6S,,TD,7H\n" + rows(PLAYED, ",", ""),
    "CSV of columns": HEADERS + columns(PLAYED, ",").replace("\n\n", "\n,,,,,,\n"),
    "CSV with row numbers": HEADERS + ",1,2,3,4,5,6,7,8\n" + rows(PLAYED, ",", "", "{},"),
    "Markdown table": f"{HEADERS}|1|2|3|4|5|6|7|8|\n{'|---' * 8}|\n"
    + rows(PLAYED, " | ", "", "| ", " |"),
    "our display": f"Position (FreeCell)\n{draw_text(PLAYED, symbols=True, colour=True)}",
    "fc-solve -p": "Foundations: H-2 C-0 D-A S-0 \nFreecells:  6S     10D  7H\n" + PLAYED_COLUMNS,
    "fc-solve display": " 6S     10D  7H         H-2 C-0 D-A S-0\n--- --- --- --- \n\n\n"
    + " -- " * 8
    + "\n"
    + spelled(rows(PLAYED, gap="   "), lambda r, s: (ten(r) + s).rjust(3)),
    "our JSON": json.dumps(PLAYED.to_json()),
    "Solvitaire in play": json.dumps(
        {
            "tableau piles": PLAYED.columns,
            "cells": ["6S", "", "10D", "7H"],
            "foundations": ["AD", "AH", "2H"],
        }
    ),
}
OTHERS = {
    "flat list": Case(" ".join(FLAT), FRESH, "--layout columns"),
    "flat, one a line": Case("\n".join(FLAT), FRESH, "order they are dealt"),
    "flat with a title": Case("Game #7007: " + " ".join(FLAT), FRESH, "are dealt"),
    "flat JSON": Case(json.dumps(FLAT), FRESH, "order they are dealt"),
    "flat by columns": Case(", ".join(COLUMNS.split()), FRESH, layout="columns"),
    "flat with dealt cells": Case(" ".join(FLAT), EIGHT_OFF, "dealt", EIGHT_OFF.rules),
    "reversed columns": Case(columns(BACKWARDS), FRESH, reverse=True),
    "reversed rows": Case(rows(BACKWARDS), FRESH, reverse=True),
    "upside down": Case("\n".join(ROWS.splitlines()[::-1]), FRESH, reverse=True),
    "rows after colons": Case(rows(FRESH, before=": "), FRESH, "as a row"),
    "zero for ten": Case(COLUMNS.replace("T", "0"), FRESH),
    "counts first": Case("8 4\n" + COLUMNS, FRESH),
    "heights first": Case("7 7 7 7 6 6 6 6\n" + COLUMNS, FRESH),
    "lettered piles": Case(
        "".join(f"Pile {a} - {c}\n" for a, c in zip("ABCDEFGH", COLUMNS.split("\n"), strict=False)),
        FRESH,
    ),
    "title overruled": Case("Eight Off\n" + COLUMNS, FRESH, "other rules", Rules()),
    "cells last": Case(columns(ONE_MOVE_IN) + "7H", ONE_MOVE_IN, "line 9 to be the free cells"),
    "cells first": Case("7H - - -\n" + columns(ONE_MOVE_IN), ONE_MOVE_IN, "line 1 to be the free"),
    "cells over labels": Case("6S - TD 7H\n" + PLAYED_COLUMNS, PLAYED, "line 1 to be"),
    "cells over rows": Case("7H\n\n" + rows(ONE_MOVE_IN, gap="--"), ONE_MOVE_IN, "line 1 to be"),
    "top row": Case("6S -- TD 7H   -- AD 2H --\n\n" + PLAYED_ROWS, PLAYED, "on the right"),
    "top row, home first": Case("2H AD - - 6S - TD 7H\n" + PLAYED_COLUMNS, PLAYED, "on the left"),
    "PySolFC's ending": Case(
        "Founds: C-Q S-K H-Q D-Q\nFC: - - KC -\n\nKD\n\n\nKH\n\n\n\n",
        Position(["", "KD", "", "", "KH", "", "", ""], "- - KC", (12, 12, 12, 13)),
    ),
    "inferred": Case("FC: 6S - TD 7H\n" + PLAYED_COLUMNS, PLAYED, "AD and AH to 2H"),
    "one suit inferred": Case(HEADERS.replace("D-A", "") + PLAYED_COLUMNS, PLAYED, ": AD."),
    "a short list with a gap": Case(
        "FC: - 7H\n" + columns(ONE_MOVE_IN, before=": "),
        Position(ONE_MOVE_IN.columns, [None, "7H"]),
        "use --cells 2 if it has no more",
    ),
    "likelier as columns": Case("FC: 7H\n" + columns(ONE_MOVE_IN), ONE_MOVE_IN, "--layout rows"),
    "likelier as rows": Case("FC: 7H\n" + rows(ONE_MOVE_IN, ",", ""), ONE_MOVE_IN, "as a row"),
    "either way": Case(columns(SQUARE), "--layout columns or --layout rows"),
    "a tall column": Case(columns(TALL), TALL, "No deal leads to this position"),
    "last row out of place": Case(ROWS.replace("\n6S", "\n   6S"), SLIPPED, "No deal leads"),
    "told columns": Case(columns(SQUARE), SQUARE, layout="columns"),
    "told rows": Case(rows(SQUARE), SQUARE, "write - for each gap", layout="rows"),
    "no gaps, or squeezed": Case("FC: 7H\n" + rows(ONE_MOVE_IN), ONE_MOVE_IN, "- for each gap"),
    "no gaps, widely spaced": Case(
        "FC: 7H\n" + rows(ONE_MOVE_IN, "  "), ONE_MOVE_IN, layout="rows"
    ),
    "columns, or crooked rows": Case(
        "FC: 7H\n" + columns(ONE_MOVE_IN).replace("\n", "\n" + " " * 30, 1),
        ONE_MOVE_IN,
        "--layout rows",
    ),
    "squeezed under labels": Case(
        "1 2 3 4 5 6 7 8\n" + re.sub("(?m)^ +| +(?= )", "", rows(TALL)), "lost their gaps"
    ),
    "first column blank": Case(HEADERS + columns(FIRST_EMPTY), FIRST_EMPTY, layout="columns"),
    "first column unused": Case(HEADERS + rows(FIRST_EMPTY), FIRST_EMPTY, "column 1 to be empty"),
    "last column left out": Case(HEADERS + columns(LAST_EMPTY).strip(), LAST_EMPTY, "column 8"),
    "ending": Case(draw_text(ENDING), ENDING),
    "won": Case("Foundations: KC KD KH KS", Position([""] * 8, "", [13] * 4)),
    "ten columns": Case(draw_text(SEAHAVEN), SEAHAVEN, rules=SEAHAVEN.rules),
    "eight cells displayed": Case(
        " 6S      5H             H-0 C-0 D-0 S-0\n--- --- --- --- \n"
        + " 4D      QH     \n--- --- --- --- \n\n"
        + rows(EIGHT_OFF),
        EIGHT_OFF,
        rules=EIGHT_OFF.rules,
    ),
    "whole fc-solve output": Case(
        f"{'-=' * 11}-\n\n{HEADERS}{PLAYED_COLUMNS}\n{'=' * 20}\n\n{COLUMNS}", PLAYED, "the first"
    ),
    "our title": Case(
        "Deal 7007 (Baker's Game, kings in spaces, 2 cells, taking back)\n" + COLUMNS,
        deal(7007, Rules("bakers-game", 2, spaces="kings", take_back=True)),
    ),
    "a puzzle's title": Case(
        "Puzzle 1 (FreeCell, 3 cells, hard): which?\n" + COLUMNS, deal(7007, Rules(cells=3))
    ),
    "our title overruled": Case(
        "Deal 7007 (FreeCell, 2 cells)\nFreecells: - -\n" + COLUMNS, FRESH, "other rules", Rules()
    ),
    **{
        f"{count} cells drawn": Case(
            f"Freecells:{' -' * count}\n{COLUMNS}", deal(7007, Rules(cells=count)), "--cells"
        )
        for count in (2, 5)
    },
    "cells in JSON": Case(
        json.dumps(deal(7007, Rules(cells=2)).to_json()["start"]),
        deal(7007, Rules(cells=2)),
        "the 2 cells",
    ),
    "no cell held": Case("Freecells: none\n" + COLUMNS, FRESH),
    "a dash for a colon": Case(
        "Free cells - 7H\n" + columns(ONE_MOVE_IN, before=": "), ONE_MOVE_IN
    ),
    "a remark like a game's name": Case("A big fan, I took the eight off\n" + COLUMNS, FRESH),
    "the end of a line": Case(
        json.dumps(FRESH.to_json() | {"end": PLAYED.to_json()["start"]}), PLAYED
    ),
    "cells last, after gaps": Case(
        "KS QH\nKH\n" + ":\n" * 6 + "- - KC KD",
        Position(["KS QH", "KH", *[""] * 6], "- - KC KD", (12, 12, 11, 12)),
        "line 9 to be the free cells",
    ),
    "cells last, with a blank column": Case(columns(PLAYED) + "6S - TD 7H", PLAYED, "line 9 to"),
    "top row in brackets": Case(
        "[6S] [  ] [TD] [7H] [  ] [AD] [2H] [  ]\n\n" + PLAYED_ROWS, PLAYED, "on the right"
    ),
    "top row with suits for empty foundations": Case(
        "[6S] [  ] [TD] [7H] [ ♣] [AD] [2H] [ ♠]\n\n" + PLAYED_ROWS, PLAYED, "on the right"
    ),
    "a true count of cells": Case("Down to one free cell\n" + HEADERS + PLAYED_COLUMNS, PLAYED),
    "rules from JSON": Case(json.dumps(SEAHAVEN.to_json()), SEAHAVEN),
    "rules over JSON's": Case(
        json.dumps(FRESH.to_json()), deal(7007, Rules(cells=2)), "other rules", Rules(cells=2)
    ),
    "fewer cells": Case(
        HEADERS + PLAYED_COLUMNS,
        changed(PLAYED, cells="6S TD 7H", rules=Rules(cells=3)),
        "to fit in 3 cells",
        Rules(cells=3),
    ),
}
ERRORS = {
    "typo": Case(COLUMNS.replace("9H", "JS"), "JS is on lines 3 and 8, and 9H is missing"),
    "typo for an ace": Case(COLUMNS.replace("AH", "JS"), "JS is on line 8 twice, and AH is miss"),
    "unknown card": Case("\n" + ROWS.replace("8C", "8X"), '"8X" on line 3 is not a card'),
    "everything at once": Case(
        COLUMNS.replace("9H", "9Z").replace("KC", "QS") + "KH\n",
        '"9Z" on line 3 is not a card, QS is on lines 1 and 3, KH is on lines 4 and 9, '
        "and 9H and KC are missing",
    ),
    "missing": Case(COLUMNS.replace(" 8C", ""), "8C is missing"),
    "missing though stated": Case(HEADERS.replace("H-2", "H-A") + PLAYED_COLUMNS, "2H is missing"),
    "missing from a flat list": Case(" ".join(FLAT).replace("AH", ""), "AH is missing"),
    "home too": Case("Founds: C-A\n" + COLUMNS, "AC is on line 3 and also on its foundation"),
    "bad foundation": Case("Founds: H-2 D-X\nFC: 6S TD 7H\n" + PLAYED_COLUMNS, '"X" on line 1'),
    "in JSON": Case(json.dumps(FRESH.columns).replace("9H", "JS"), "in column 3 and column 8"),
    "too few cells": Case(HEADERS + PLAYED_COLUMNS, "only 2 cells", rules=Rules(cells=2)),
    "ten columns as rows": Case("FC: 4D QH\n" + rows(SEAHAVEN), "a deal to 10 columns"),
    "nine lines": Case(columns(SQUARE).replace(" ", "\n", 1), "neither columns nor rows"),
    "too many columns": Case(draw_text(SEAHAVEN), "--columns"),
    "an empty ninth column": Case(columns(FRESH, before="Column {}: ") + "Column 9:", "--columns"),
    "seven columns": Case(columns(deal(7007, Rules(columns=7))), "a deal to 7 columns"),
    "rows of six": Case(rows(deal(7007, Rules(columns=6))), "a deal to 6 columns"),
    "floating card": Case(
        HEADERS + PLAYED_ROWS.replace("   5H 4D", "      4D") + "   5H", "line 10", layout="rows"
    ),
    "cards in a remark": Case(COLUMNS.replace("5C", "5C and so on" + " and on" * 3), "line 5 was"),
    "unnamed cells, set apart": Case(
        "6S TD 7H\n\n" + columns(LAST_EMPTY).strip(), "line 1 does not seem to be one of the col"
    ),
    "another of our games": Case("Baker's Game #7007\n" + COLUMNS, "--game bakers-game"),
    "a game that we lack": Case("# Klondike\n" + COLUMNS, "Klondike, a game that is not played"),
    **{
        f"titled {title!r}": Case(f"{title}\n{COLUMNS}", flag)
        for title, flag in {
            "FreeCell with 2 cells": "--cells 2",
            "Two-cell FreeCell": "--cells 2",
            "Deal 7007 with five free cells": "--cells 5",
            "Number of free cells: 2": "--cells 2",
            "# fc-solve --freecells-num 5": "--cells 5",
            "FreeCell with 9 columns": "--columns 9",
            "Empty columns: kings only": "--spaces kings",
            "My game of Eight Off": "--game eight-off",
            "Free cells: 3": "--cells 3",
            "2 free cells": "--cells 2",
            "FreeCell, no cells": "--cells 0",
            "$ freecell deal 7007 --build any": "--build any",
            "Deal 7007 - Baker's Game": "--game bakers-game",
            "Stuck at Seahaven again": "--game seahaven",
            "FreeCell, built on any suit": "--build any",
            "Deal 7007 (FreeCell, a harder one, kings in spaces)": "--spaces kings",
            "Deal 1 (FreeCell, 2 cells)\nDeal 1 (FreeCell)": "line 2 names other rules",
        }.items()
    },
    "a game named in JSON": Case(
        json.dumps({"variant": "bakers_game", "columns": FRESH.columns}), "--game bakers-game"
    ),
    "cells against the title": Case(
        "Deal 7007 (FreeCell)\nFreecells: - -\n" + COLUMNS, "--cells 2 or --cells 4"
    ),
    **{
        f"cells drawn as {cells!r}": Case(f"{cells}\n{columns(ONE_MOVE_IN, before=': ')}", flag)
        for cells, flag in {
            "Freecells: 7H -": "--cells 2 or --cells 4",
            "Free cells (2): 7H": "--cells 2 or",
            "Freecells: 7H - - - -": "--cells 5 or",
            "Freecells: - - - - - - 7H": "--cells 7 or",
            "Cell a: 7H\nCell b: empty\nCell c: -": "--cells 3 or",
            "[7H] [  ] [  ]": "--cells 3 or",
            "[7H] [  ] [  ] [  ] [  ]": "--cells 5 or",
            " 7H                     H-0 C-0 D-0 S-0\n--- --- ": "--cells 2 or",
        }.items()
    },
    "one cell, or none held": Case("Freecells: -\n" + COLUMNS, "--cells 1 or --cells 4"),
    "as many cells as Eight Off": Case("FC:" + " -" * 8 + "\n" + COLUMNS, "see --game"),
    "five cells in an empty top row": Case("-- " * 5 + "  -- -- -- --\n" + ROWS, "--cells 5"),
    "two empty cells over labels": Case(
        "[ ] [ ]   [ ] [ ] [ ] [ ]\n1  2  3  4  5  6  7  8\n" + ROWS, "--cells 2"
    ),
    "nine empty places on top": Case("[ ] " * 9 + "\n" + COLUMNS, "--cells 5"),
    "five empty cells last": Case(COLUMNS + "- - - - -", "--cells 5"),
    "five cells in a top row": Case("[7H]" + "[  ]" * 8 + "\n" + rows(ONE_MOVE_IN), "line 1 does"),
    "an empty cell on its own line": Case(
        "Cell 1: 7H\nCell 2:\n" + columns(ONE_MOVE_IN, before=": "), "--cells 2 or"
    ),
    "cells counted in JSON": Case(
        json.dumps({"options": {"num_cells": 2}, "columns": FRESH.columns}), "--cells 2"
    ),
    "cells under another key": Case(
        json.dumps({"free_cells": [None] * 8, "columns": FRESH.columns}), "--cells 8"
    ),
    "a letter out of order": Case(
        "F: 6S TD 7H\n"
        + "".join(f"{'ABCDEFG'[n]}: {' '.join(c)}\n" for n, c in enumerate(LAST_EMPTY.columns[:7])),
        "line 1 does not seem",
    ),
    "another letter before the number": Case(
        "C8: 6S TD 7H\n" + columns(LAST_EMPTY, before="T{}: ").replace("T8: \n", ""), "line 1 does"
    ),
    "cells, or a last column": Case(columns(PLAYED) + "6S TD 7H", "line 9 does not seem"),
    "cells after blank columns": Case("KS\n\n\nKH\nKC\n\n\nKD\nQS QH", "line 9 does not seem"),
    "five unnamed cells": Case("- - - - -\n" + COLUMNS, "--cells 5"),
    "lettered lines among numbered": Case(
        "A: AD 2H\nF: 6S . TD 7H\n" + columns(PLAYED, before="{}: "), "line 1 does not seem"
    ),
    "lettered lines among bare": Case(
        "F: 6S TD 7H\n" + columns(LAST_EMPTY).strip(), "line 1 does not seem"
    ),
    "unnamed foundations": Case("AD 2H\n" + columns(NO_CELLS, before=": "), "line 1 does not"),
    "an empty column too many": Case(HEADERS + PLAYED_COLUMNS + ":\n", "9 columns"),
    "a numbered column too many": Case(
        HEADERS + columns(PLAYED, before="{}: ").replace("8: ", "10: "), "10 columns"
    ),
    **{
        f"nothing home as {line!r}": Case(
            f"{line}\nFC: 6S - TD 7H\n{PLAYED_COLUMNS}", "are missing"
        )
        for line in (
            "Foundations:",
            "Foundations: - - - -",
            "Home: none",
            "Home: - AD - -",
            "Home: 0 0 0 0",
            "[ ] [ ] [ ] [ ]   [ ] [ ] [ ] [ ]",
        )
    },
    "nothing home in JSON": Case(
        json.dumps(PLAYED.to_json()["start"] | {"foundations": []}), "are missing"
    ),
    "an ace left out": Case(COLUMNS.replace(" AH", ""), "add the line Foundations: AH"),
    "a game in JSON": Case(json.dumps(FRESH.to_json() | {"steps": [[]], "played": 1}), "moves pl"),
    "other counts": Case("8 2\n" + COLUMNS, "numbers on line 1"),
    "two boards": Case(COLUMNS * 2, "104 cards"),
    "empty": Case(" \n\ufeff\n", "empty"),
    "no cards": Case("Deal 617", "no cards"),
    "broken JSON": Case('{"columns": [[', "not valid JSON"),
    "deep JSON": Case('{"a":' * 5000, "not valid JSON"),
    "other JSON": Case('{"name": 1}', '"columns"'),
    "unknown rules": Case('{"rules": {"game": "spider"}, "columns": []}', 'not allowed: "game"'),
    "too large": Case("é" * 500_001, "over 1 MB"),
    "a book": Case("AS \n" * 5000, "far more text"),
    "escape codes": Case(COLUMNS.replace("9H", "9\x1b\x07X"), '"9X" on line 3'),
    "bad layout": Case(COLUMNS, "rows or columns", layout="spiral"),
}
BOARD_CASES = {
    **{name: Case(text, FRESH) for name, text in FRESH_FORMS.items()},
    **{name: Case(text, PLAYED) for name, text in PLAYED_FORMS.items()},
    **OTHERS,
    **ERRORS,
}

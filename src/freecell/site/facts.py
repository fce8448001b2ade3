"""What each page's template is given. Every figure and picture comes from the code."""

from collections.abc import Mapping
from operator import itemgetter

from freecell.analysis import daily
from freecell.analysis.ratings import LEVELS
from freecell.formats import NOTATIONS
from freecell.game import GAMES, NUMBERINGS, SUPERMOVES, Move, Position, Rules, deal, shuffles
from freecell.game.rules import BUILDS, CELL_COUNTS, COLUMN_COUNTS, SPACES
from freecell.game.runs import single_moves
from freecell.game.words import describe_move
from freecell.site.differences import differences
from freecell.site.statistics import read_summary, share_won
from freecell.site.tables import MICROSOFT_DEALS, SOLVER_BYTES, TABLES, ZOOMS
from freecell.solver import solve
from freecell.solver.kernel import POLISH_STATES

Context = Mapping[str, object]

EXAMPLE_DEAL = 617
_RUN_RULES = dict(zip(SUPERMOVES, ("Doubling", "Additive", "One card", "Unlimited"), strict=True))
_BUILDS = dict(zip(BUILDS, ("Red and black", "By suit", "On any suit"), strict=True))
_SPACES = dict(zip(SPACES, ("Any card", "A king", "Nothing"), strict=True))


def choices() -> Context:
    return {
        "games": {name: variant.title for name, variant in GAMES.items()},
        "differences": differences(),
        "supermoves": _RUN_RULES,
        "builds": _BUILDS,
        "spaces": _SPACES,
        "cell_counts": CELL_COUNTS,
        "column_counts": COLUMN_COUNTS,
        "notations": {"": "Whichever fits"} | {name: name for name in NOTATIONS},
        "levels": {"": "Any"} | {level: level.capitalize() for level in LEVELS},
        "tables": TABLES,
        "zooms": ZOOMS,
    }


def rules() -> Context:
    start = deal(EXAMPLE_DEAL)
    aces = [
        {"card": card, "column": number, "depth": len(column) - 1 - column.index(card)}
        for number, column in enumerate(start.columns, 1)
        for card in column
        if card.rank == 1
    ]
    return {
        "start": start,
        "aces": sorted(aces, key=itemgetter("depth")),
        "games": GAMES,
        "differences": differences(),
        "builds": _BUILDS,
        "space_rules": _SPACES,
        "limits": [[Rules().run_limit(cells, empty) for cells in range(5)] for empty in range(3)],
        "example": _run_example(),
        "shares_won": {row["cells"]: share_won(row) for row in read_summary()["cells"]},
    }


def _run_example() -> Context:
    """A run that needs both the one free cell and the one empty column."""
    columns = [
        ["KS", "9H", "8S", "7D", "6C"],
        ["QH", "7C", "TS"],
        [],
        ["JD", "8H", "QC"],
        ["9C", "KH", "8D"],
        ["TD", "JS", "9S"],
        ["QS", "TH", "8C", "KD"],
        ["JC", "9D", "TC"],
    ]
    position = Position(columns, ["KC", "QD", "JH", None], {"C": 5, "D": 6, "H": 7, "S": 7})
    move = Move("9H", "1", "2", count=4)
    steps, now = [], position
    for single in single_moves(position, move):
        steps.append(describe_move(now, single))
        now = now.play(single)
    return {
        "position": position,
        "run": position.pile(move.source)[-move.count :],
        "onto": position.pile(move.target)[-1],
        "cells": len(position.free_cells),
        "spaces": len(position.empty_columns),
        "limit": position.run_limit(move.target),
        "steps": steps,
    }


def deals() -> Context:
    draws, cards = shuffles.microsoft_draws(EXAMPLE_DEAL), shuffles.shuffled(EXAMPLE_DEAL)
    return {
        "start": deal(EXAMPLE_DEAL),
        "multiplier": shuffles.MULTIPLIER,
        "increment": shuffles.INCREMENT,
        "draws": [(next(draws), len(cards) - dealt, cards[dealt]) for dealt in range(4)],
        "last_microsoft": MICROSOFT_DEALS[-1],
        "last_deal": NUMBERINGS["microsoft"][-1],
        "last_seed": NUMBERINGS["seeded"][-1],
        "summary": read_summary(),
    }


def how_it_works() -> Context:
    summary = read_summary()
    won, lost = solve(deal(EXAMPLE_DEAL)), solve(deal(summary["impossible"][0]))
    return {
        "summary": summary,
        "won": won,
        "lost": lost,
        "polish_states": POLISH_STATES,
        "megabytes": round(SOLVER_BYTES / 1e6),
    }


def fairness() -> Context:
    return {
        "first_day": daily.FIRST_DAY,
        "last_day": daily.LAST_DAY,
        "days": (daily.LAST_DAY - daily.FIRST_DAY).days + 1,
        "skipped": len(daily.library_for_page()["skips"]),
        "first_seed": daily.first_candidate(daily.FIRST_DAY),
        "last_microsoft": MICROSOFT_DEALS[-1],
    }

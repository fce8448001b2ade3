"""The table of the site's pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from freecell.analysis import puzzles
from freecell.site import facts, statistics


@dataclass(frozen=True)
class Page:
    """One page, served at `name/` and listed in the navigation as `label`."""

    name: str
    label: str
    title: str
    description: str
    template: str
    context: Callable[[], Mapping[str, object]] = dict
    styles: tuple[str, ...] = ("prose.css",)
    script: str = "site.js"


_GAME_STYLES = ("fields.css", "board.css", "game.css", "dialogs.css", "analysis.css", "coach.css")

GAME = Page(
    "freecell",
    "Play",
    "FreeCell",
    "Play the numbered FreeCell deals, with a solver on your own device.",
    "game.html",
    facts.choices,
    _GAME_STYLES,
    "play/main.js",
)

PAGES = (
    GAME,
    Page(
        "daily",
        "Daily",
        "Daily challenge · FreeCell",
        "One winnable FreeCell deal a day, the same for everyone.",
        "game.html",
        facts.choices,
        _GAME_STYLES,
        "play/main.js",
    ),
    Page(
        "puzzles",
        "Puzzles",
        "Puzzles · FreeCell",
        "FreeCell positions in which just one move keeps the game.",
        "puzzles.html",
        lambda: {
            "levels": {"": "For me"} | {level: level.capitalize() for level in puzzles.LEVELS}
        },
        ("fields.css", "board.css", "analysis.css", "puzzles.css"),
        "puzzles/main.js",
    ),
    Page(
        "solver",
        "Solver",
        "Solver · FreeCell",
        "Solve any FreeCell position, or prove that it is lost.",
        "solver.html",
        facts.choices,
        ("fields.css", "board.css", "dialogs.css", "solver.css", "checker.css"),
        "solve/main.js",
    ),
    Page(
        "rules",
        "Rules",
        "Rules and strategy · FreeCell",
        "How to play FreeCell, and how to win more often.",
        "rules.html",
        facts.rules,
    ),
    Page(
        "deals",
        "Deal numbers",
        "Deal numbers · FreeCell",
        "How a number becomes a deal, and which deals cannot be won.",
        "deals.html",
        facts.deals,
    ),
    Page(
        "how-it-works",
        "How it works",
        "How the solver works · FreeCell",
        "How the solver searches, and how to learn from it.",
        "how-it-works.html",
        facts.how_it_works,
    ),
    Page(
        "fairness",
        "Fairness",
        "Fairness · FreeCell",
        "How the daily deals are made and checked.",
        "fairness.html",
        facts.fairness,
    ),
    Page(
        "statistics",
        "Statistics",
        "Statistics · FreeCell",
        "What solving the first million FreeCell deals shows.",
        "statistics.html",
        statistics.context,
        ("prose.css", "statistics.css"),
    ),
)

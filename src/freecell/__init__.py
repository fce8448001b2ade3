"""Deal, solve, play and study FreeCell."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from freecell.analysis.daily import daily
    from freecell.analysis.hints import Hint, hint
    from freecell.analysis.numbers import find
    from freecell.analysis.picks import pick
    from freecell.analysis.ratings import Rating, rate
    from freecell.analysis.reviews import Review, review
    from freecell.formats import (
        AmbiguousMovesError,
        BoardError,
        IllegalLineError,
        NotationError,
        parse_board,
        read_board,
        read_moves,
        replay_html,
        verify,
        write_board,
        write_moves,
    )
    from freecell.game import (
        GAMES,
        Card,
        CardError,
        DealError,
        FreeCellError,
        Game,
        IllegalMoveError,
        Move,
        Position,
        PositionError,
        Rules,
        RulesError,
        deal,
        describe_move,
        draw_svg,
        draw_text,
        play_automatic,
        single_moves,
    )
    from freecell.site import SiteError, build_site, serve
    from freecell.solver import Progress, Result, SearchError, solve
    from freecell.study import StudyError, report, run_study, sweep

__all__ = [
    "GAMES",
    "AmbiguousMovesError",
    "BoardError",
    "Card",
    "CardError",
    "DealError",
    "FreeCellError",
    "Game",
    "Hint",
    "IllegalLineError",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "PositionError",
    "Progress",
    "Rating",
    "Result",
    "Review",
    "Rules",
    "RulesError",
    "SearchError",
    "SiteError",
    "StudyError",
    "build_site",
    "daily",
    "deal",
    "describe_move",
    "draw_svg",
    "draw_text",
    "find",
    "hint",
    "parse_board",
    "pick",
    "play_automatic",
    "rate",
    "read_board",
    "read_moves",
    "replay_html",
    "report",
    "review",
    "run_study",
    "serve",
    "single_moves",
    "solve",
    "sweep",
    "verify",
    "write_board",
    "write_moves",
]

# A name is imported on first use, from the first of these that has it. The lightest come first.
_HOMES = (
    *("game", "solver", "formats", "study"),
    *(f"analysis.{name}" for name in ("daily", "numbers", "hints", "reviews", "ratings", "picks")),
    "site",
)


def _load(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    for home in _HOMES if name in __all__ else ():
        if (value := getattr(import_module(f"{__name__}.{home}"), name, None)) is not None:
            return globals().setdefault(name, value)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if TYPE_CHECKING:
    __version__: str
else:
    __getattr__ = _load  # hidden from type checkers, so that they still catch a misspelt name

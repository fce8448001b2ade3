"""The games that have names. A rules file gives the same facts about a game of one's own."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

Heights = str | tuple[int, ...]  # "even", "stairs", or the cards dealt to each column


class Variant(NamedTuple):
    """What sets one game apart."""

    title: str
    build: str
    spaces: str
    columns: int
    cells: int
    dealt_cells: tuple[int, ...] = ()  # the cells, counted from 0, that take the last cards dealt
    supermove: str = "doubling"
    dealing: str = "round"  # see `dealing.lay_out`
    take_back: bool = False
    heights: Heights = "even"
    reserve: int = 0  # so many of the first cells are dealt to, and never refilled


_SOMERSET = Variant("Somerset", "alternate", "any", 10, 0, take_back=True, heights="stairs")

GAMES: Mapping[str, Variant] = MappingProxyType(
    {
        "freecell": Variant("FreeCell", "alternate", "any", 8, 4),
        "bakers-game": Variant("Baker's Game", "suit", "any", 8, 4),
        "bakers-solitaire": Variant("Baker's Solitaire", "suit", "kings", 8, 4),
        "eight-off": Variant("Eight Off", "suit", "kings", 8, 8, (0, 2, 4, 6)),
        "seahaven": Variant("Seahaven Towers", "suit", "kings", 10, 4, (1, 2)),
        "forecell": Variant("Fore Cell", "alternate", "kings", 8, 4, (0, 1, 2, 3)),
        "relaxed-freecell": Variant("Relaxed FreeCell", "alternate", "any", 8, 4, (), "unlimited"),
        "relaxed-seahaven": Variant(
            "Relaxed Seahaven", "suit", "kings", 10, 4, (1, 2), "unlimited"
        ),
        "beleaguered-castle": Variant(
            "Beleaguered Castle", "any", "any", 8, 0, dealing="aces-home"
        ),
        "streets-and-alleys": Variant("Streets and Alleys", "any", "any", 8, 0),
        "citadel": Variant("Citadel", "any", "any", 8, 0, dealing="eagerly-home"),
        "bakers-dozen": Variant("Baker's Dozen", "any", "none", 13, 0, dealing="kings-sink"),
        "fan": Variant("Fan", "suit", "kings", 18, 0, dealing="last-alone"),
        "good-measure": Variant("Good Measure", "any", "none", 10, 0, dealing="two-aces-home"),
        "stronghold": Variant("Stronghold", "any", "any", 8, 1),
        "siegecraft": Variant("Siegecraft", "any", "any", 8, 1, dealing="aces-home"),
        "spanish-patience": Variant("Spanish Patience", "any", "any", 13, 0, take_back=True),
        "delta-star": Variant("Delta Star", "suit", "any", 12, 0, dealing="aces-home"),
        "alpha-star": Variant("Alpha Star", "suit", "any", 12, 0, (), "unlimited", "aces-home"),
        "american-canister": Variant(
            "American Canister", "alternate", "any", 8, 0, supermove="unlimited"
        ),
        "british-canister": Variant("British Canister", "alternate", "kings", 8, 0),
        "somerset": _SOMERSET,
        "king-albert": _SOMERSET._replace(title="King Albert", columns=9, cells=7, reserve=7),
        "raglan": _SOMERSET._replace(
            title="Raglan", columns=9, cells=6, reserve=6, dealing="aces-home"
        ),
    }
)

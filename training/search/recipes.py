"""What each set of weights is trained on. These are all the numbers that training depends on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

# No benchmark or published table draws on deals from this range.
TRAINING_DEALS = (2_000_000_000, 2**33)


class Table(NamedTuple):
    """Rules to train under, in the order of `fc_rules`."""

    columns: int = 8
    cells: int = 4
    build: int = 0  # 0 alternate, 1 suit, 2 any
    spaces: int = 0  # 0 any, 1 kings, 2 none
    supermove: int = 0  # 0 doubling, 1 additive, 2 single
    take_back: bool = False
    dealt_cells: int = 0
    dealing: int = 0


class Course(NamedTuple):
    share: float
    table: Table
    hasty: float  # how often it is played in the hasty style


@dataclass(frozen=True)
class Recipe:
    courses: tuple[Course, ...]
    steps: int
    beam_width: int
    parents: int = 2
    beams: int = 16  # lessons of each kind in a step
    hunts: int = 16
    # A deal that a hunt wins in n states is kept with probability n / hard_states: the few hard
    # deals make the mean, so they should make the training too.
    hard_states: int = 600
    rivals: int = 4  # positions shown beside the right one at each depth of a beam
    knows_needs: bool = False  # its beams are told how many stuck cards must yet move aside
    hunt_states: int = 3000
    wrong_turns: int = 100  # shown from each hunt
    learning_rate: float = 0.01
    warm_up: int = 80  # steps with spare cells and columns, where random weights can still win


FORECELL = Table(spaces=1, dealt_cells=0b1111)
BAKERS_GAME = Table(build=1)
BAKERS_SOLITAIRE = Table(build=1, spaces=1)
EIGHT_OFF = BAKERS_SOLITAIRE._replace(cells=8, dealt_cells=0b01010101)
SEAHAVEN = BAKERS_SOLITAIRE._replace(columns=10, dealt_cells=0b0110)
STREETS = Table(cells=0, build=2)

RECIPES = {
    "any": Recipe(
        (
            Course(35, STREETS, 0.4),
            Course(30, STREETS._replace(dealing=1), 0.4),
            Course(10, STREETS._replace(dealing=2), 0.4),
            Course(20, STREETS._replace(columns=13, spaces=2, dealing=3), 0.4),
            Course(5, STREETS._replace(cells=2), 0.5),
        ),
        steps=3_000,
        beam_width=32,
        parents=4,
    ),
    "fast": Recipe(
        (
            Course(55, Table(), 0.9),
            Course(15, Table(cells=3), 0.6),
            Course(10, Table(cells=2), 0.4),
            Course(6, Table(cells=1), 0.4),
            Course(4, Table(columns=10, cells=0), 0.4),
            Course(2, Table(columns=7), 0.5),
            Course(3, Table(columns=6), 0.5),
            Course(1, Table(columns=5, cells=6), 0.5),
            Course(5, FORECELL, 0.5),
        ),
        steps=12_000,
        beam_width=32,
    ),
    "short": Recipe(
        (
            Course(60, Table(), 0.5),
            Course(20, Table(supermove=2), 0),
            Course(4, Table(supermove=1), 0.5),
            Course(6, Table(cells=3), 0.5),
            Course(4, Table(cells=2), 0.5),
            Course(2, Table(columns=7), 0.5),
            Course(4, FORECELL, 0.5),
        ),
        steps=5_000,
        beam_width=150,
        hunts=0,
        hard_states=0,
        knows_needs=True,
    ),
    "suit": Recipe(
        (
            Course(30, BAKERS_GAME, 0.5),
            Course(5, BAKERS_GAME._replace(supermove=2), 0.5),
            Course(20, BAKERS_SOLITAIRE, 0.5),
            Course(20, EIGHT_OFF, 0.5),
            Course(25, SEAHAVEN, 0.5),
        ),
        steps=4_000,
        beam_width=48,
    ),
}

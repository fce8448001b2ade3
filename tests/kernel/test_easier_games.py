"""The blind and loose games must leave out nothing that the real game can do."""

import subprocess
from pathlib import Path
from random import Random

import pytest

from freecell import Position, Rules, deal, solve
from freecell.game import DECK
from freecell.solver.kernel.library import ffi
from freecell.solver.kernel.structs import pack_board
from kernel.build import KERNEL, WARNINGS

CRAMPED = [
    Rules(cells=0),
    Rules(cells=2, columns=6, take_back=True),
    Rules(cells=4, columns=4),
    Rules(cells=1, columns=5, supermove="unlimited"),
    Rules(cells=2, columns=6, spaces="kings"),
    Rules(cells=2, columns=6, spaces="none"),
]


@pytest.fixture(scope="module")
def reach(tmp_path_factory):
    program, source = (
        tmp_path_factory.mktemp("reach") / "reach",
        Path(__file__).with_name("reach.c"),
    )
    subprocess.run(["gcc", f"-I{KERNEL}", "-O2", *WARNINGS, source, "-o", program], check=True)
    return program


def part_played(seed, rules):
    """One colour is ahead, so that twins are next for home together and neither is safe."""
    random = Random(seed)
    low = random.randrange(6)
    home = [low, low + 2, low + 2, low]
    cards = [card for card in DECK if card.rank > home[card.code % 4]]
    random.shuffle(cards)
    return Position([cards[i :: rules.columns] for i in range(rules.columns)], [], home, rules)


@pytest.mark.parametrize("rules", CRAMPED, ids=str)
def test_each_reaches_every_position_of_the_real_game(reach, rules):
    positions = [part_played(seed, rules) for seed in range(200)]
    boards = b"".join(bytes(ffi.buffer(pack_board(position))) for position in positions)
    printed = subprocess.run([reach], input=boards, capture_output=True, check=True).stdout
    rows = [list(map(int, line.split())) for line in printed.splitlines()]
    for position, row in zip(positions, rows, strict=True):
        assert not any(row[1::2]), position
    assert all(sum(sought) > 10_000 for sought in zip(*(row[::2] for row in rows), strict=True))


def test_a_win_that_needs_the_second_of_two_twins_to_go_home_first_is_found():
    position = deal(2254, Rules(cells=1), numbering="seeded")
    assert position.play_all(solve(position).moves).is_won()

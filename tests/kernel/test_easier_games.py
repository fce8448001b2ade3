"""The proof's games leave out nothing that the real game can do, under any rules.

games.c has the checks. FREECELL_ROUNDS=100 gives each a hundred times the positions.
"""

import os
import shutil
import subprocess
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from freecell import Position, Rules, deal, play_automatic, solve
from freecell.game import DECK
from freecell.game.rules import CHOICES
from freecell.solver.kernel.library import ffi
from freecell.solver.kernel.structs import pack_board
from kernel.build import KERNEL, WARNINGS
from tests.game.positions import RULE_SETS, small_position

ROUNDS = int(os.environ.get("FREECELL_ROUNDS", 1))
LIMITS = {"images": 20, "pairs": 1500, "sieve": 3000}  # moves of a walk, positions, states


def build_checker(kernel, folder, build):
    """Returns a function that gives (checked, wrong) for each position."""
    program, source = folder / f"games-{build}", Path(__file__).with_name("games.c")
    flags = [f"-I{kernel}", f"-DPARENTS={4 if build == 'any' else 2}", "-O1", *WARNINGS]
    subprocess.run(["gcc", *flags, "-DINLINE=static inline", source, "-o", program], check=True)

    def run(check, positions, limit=None):
        boards = b"".join(bytes(ffi.buffer(pack_board(position))) for position in positions)
        printed = subprocess.check_output(
            [program, check, str(limit or LIMITS[check])], input=boards
        )
        return [tuple(map(int, line.split())) for line in printed.splitlines()]

    return run


@pytest.fixture(scope="module")
def checkers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    two, four = (build_checker(KERNEL, folder, build) for build in ("alternate", "any"))
    return {"alternate": two, "suit": two, "any": four}


def part_played(seed, build, spaces, supermove, take_back):
    """The suits are out of step, so that cards of a kind are next together and are not safe."""
    random = Random(f"{seed} {build} {spaces} {supermove} {take_back}")
    cells = random.choice([0, 0, 1, 1, 2, 3])
    columns = random.randint(4, 5 if spaces == "any" else 8)
    rules = Rules("freecell", cells, columns, supermove, take_back, build, spaces)
    low = random.randrange(9)
    home = [low + random.choice([0, 0, 1, 2, 2, 3]) for _ in range(4)]
    cards = [card for card in DECK if card.rank > home[card.code % 4]]
    random.shuffle(cards)
    held = [cards.pop() for _ in range(random.randint(0, cells))]
    if seed % 3 == 2:
        reserve = random.randint(1, 4)
        rules = Rules(rules, cells=cells + reserve, reserve=reserve)
        held = [cards.pop() if random.random() < 0.8 else None for _ in range(reserve)] + held
    piles = [[] for _ in range(columns)]
    for card in cards:
        fits = [pile for pile in piles if pile and rules.fits(card, pile[-1])]
        random.choice(fits if fits and random.random() < 0.5 else piles).append(card)
    return Position(piles, held, home, rules)


def sample(build, seeds=30 * ROUNDS):
    rules = product(CHOICES["spaces"], ("single", "unlimited"), (False, True))
    return [part_played(seed, build, *others) for others in rules for seed in range(seeds)]


@pytest.mark.parametrize("check", LIMITS)
@pytest.mark.parametrize("build", CHOICES["build"])
def test_nothing_is_missing_under_any_rules(checkers, build, check):
    positions, checked = sample(build), Counter()
    for position, (count, wrong) in zip(positions, checkers[build](check, positions), strict=True):
        assert not wrong, position
        checked[position.rules.spaces, position.rules.supermove, position.rules.take_back] += count
    assert min(checked.values()) > 100


def pinned_sample(count=300 * ROUNDS):
    """Under the rules of Baker's Dozen, with few ranks, so that they are often full."""
    for seed in range(count):
        random = Random(seed)
        rules = Rules(cells=0, columns=random.randint(4, 8), build="any", spaces="none")
        low = random.randint(3, 8)
        home = [low + random.choice([0, 0, 1]) for _ in range(4)]
        cards = [card for card in DECK if card.rank > home[card.code % 4]]
        cards.sort(key=lambda card: random.gauss(-card.rank, 3))
        piles = [[] for _ in range(rules.columns)]
        for card in cards:
            fits = [pile for pile in piles if pile and rules.fits(card, pile[-1])]
            random.choice(fits if fits and random.random() < 0.5 else piles).append(card)
        yield Position(piles, [], home, rules)


@pytest.mark.parametrize("check", LIMITS)
def test_the_pinned_and_loose_games_miss_nothing_and_win_legally(checkers, check):
    positions = list(pinned_sample())
    counts = checkers["any"](check, positions)
    assert [p for p, (_, wrong) in zip(positions, counts, strict=True) if wrong] == []
    assert sum(checked for checked, _ in counts) > 10 * len(positions)


def test_the_sieve_stays_sound_through_its_restarts(checkers):
    deals = [deal(seed, Rules("good-measure"), numbering="seeded") for seed in (100051, 100386)]
    for checked, wrong in checkers["any"]("sieve", deals, limit=30_000):
        assert checked > 10_000
        assert not wrong


@pytest.mark.parametrize(
    ("file", "right", "wrong", "caught_by"),
    [
        pytest.param(
            "blind.h",
            "step_rest(move) == HOME && has(nameless, card)",
            "step_rest(move) == HOME && has(nameless & ~next, card)",
            "images",
            id="a next card goes home only under its own name, which once lost seed 2254",
        ),
        pytest.param(
            "counting.h",
            "with_cell_to_spare = reached;",
            "with_cell_to_spare = a.bare;",
            "pairs",
            id="a covered card never reaches a cell",
        ),
        pytest.param(
            "sieve.h",
            "== progress_of(l, game, left->key))",
            "> progress_of(l, game, left->key))",
            "sieve",
            id="a position is lost though it leads back to an open one",
        ),
        pytest.param(
            "pins.h",
            "newly & built_beneath ? covered : full",
            "full",
            "images",
            id="suspicion does not spread from a full rank",
        ),
    ],
)
def test_a_planted_fault_is_caught(tmp_path, file, right, wrong, caught_by):
    kernel = shutil.copytree(KERNEL, tmp_path / "kernel", ignore=shutil.ignore_patterns("*.inc"))
    source = (kernel / "proof" / file).read_text(encoding="utf-8")
    assert source.count(right) == 1
    (kernel / "proof" / file).write_text(source.replace(right, wrong), encoding="utf-8")
    build = "any" if file == "pins.h" else "alternate"
    positions = list(pinned_sample(50)) if file == "pins.h" else sample(build)
    run = build_checker(kernel, tmp_path, build)
    assert any(faults for _, faults in run(caught_by, positions))


def reachable(start):
    """Counts the positions that a proof must account for, in Python's rules."""

    def canonical(position):
        reserve = position.cells[: position.rules.reserve]
        return frozenset(position.columns), reserve, frozenset(filter(None, position.cells))

    waiting = [play_automatic(start)[0]]
    seen = {canonical(waiting[0])}
    while waiting:
        position = waiting.pop()
        for move in position.legal_moves():
            child = play_automatic(position.play(move))[0]
            if move.count == 1 and canonical(child) not in seen:
                seen.add(canonical(child))
                waiting.append(child)
    return len(seen)


@pytest.mark.parametrize(
    "rules", [r for r in RULE_SETS if r.supermove == "single" and r.spaces != "none"], ids=str
)
def test_tidy_positions_stand_for_just_those_that_python_reaches(checkers, rules):
    positions = [small_position(seed, rules) for seed in range(16)]
    counts = checkers[rules.build]("count", positions, limit=300)
    small = [(p, count) for p, (count, _) in zip(positions, counts, strict=True) if 0 < count < 300]
    assert small
    for position, count in small:
        assert count == reachable(position), position


def test_the_real_game_of_11982_has_the_size_that_other_solvers_find(checkers):
    assert checkers["alternate"]("count", [deal(11982)], limit=30_000) == [(61_643, 0)]


def test_a_win_that_needs_the_second_of_two_twins_to_go_home_first_is_found():
    position = deal(2254, Rules(cells=1), numbering="seeded")
    assert position.play_all(solve(position).moves).is_won()

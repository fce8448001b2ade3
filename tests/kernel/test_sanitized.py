"""The kernel built by gcc under the address and undefined-behaviour sanitizers."""

import struct
import subprocess
from pathlib import Path
from random import Random

import pytest

from freecell import Position, Rules, deal, play_automatic, solve
from freecell.game import DECK
from freecell.solver.kernel import Search, Status
from freecell.solver.kernel.library import ffi
from freecell.solver.kernel.structs import MODES, pack_board
from kernel.build import KERNEL, SOURCES, WARNINGS
from tests.game.positions import RULE_SETS, small_position
from tests.kernel.test_verdicts import sample

ROOMY = 2**25


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sanitized")
    flags = ["-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    gcc = ["gcc", f"-I{KERNEL}", "-DINLINE=static inline", *WARNINGS, *flags]
    searching = [path for path in SOURCES if path.stem not in ("picture", "coach")]
    driver = Path(__file__).with_name("driver.c")
    subprocess.run([*gcc, "-c", *searching], cwd=folder, check=True)
    for parents in "24":
        link = [*gcc, f"-DPARENTS={parents}", driver, *folder.glob("*.o"), "-o", folder / parents]
        subprocess.run(link, check=True)

    def drive(requests):
        """For each (position, mode, states, memory): the answers of the search and each flood."""
        packed = b"".join(
            struct.pack("3I", memory, states, MODES[mode])
            + bytes(ffi.buffer(pack_board(position)))
            + bytes(-ffi.sizeof("fc_board") % 4)
            for position, mode, states, memory in requests
        )
        program = folder / ("4" if all(r[0].rules.build == "any" for r in requests) else "2")
        done = subprocess.run([program], input=packed, capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        rows = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
        assert len(rows) == len(requests)
        return [(row[:3], row[3:5], row[5:7], row[7:]) for row in rows]

    return drive


def one_tall_column(seed, rules):
    cards = Random(seed).sample(DECK, 52)
    return Position([cards, *[[]] * (rules.columns - 1)], rules=rules)


def test_every_mode_runs_clean_and_gives_the_same_answer(drive):
    positions = [deal(number, rules) for number, rules in enumerate(RULE_SETS[::3], 1)]
    positions += [one_tall_column(1, Rules(cells=8, columns=10, supermove="single")), deal(11982)]
    positions += [small_position(1, rules) for rules in RULE_SETS[1::3]]
    requests = [(position, mode, 6000, ROOMY) for position in positions for mode in MODES]
    for (position, mode, states, memory), (found, *_) in zip(
        requests, drive(requests), strict=True
    ):
        with Search(position, mode=mode, memory=memory) as search:
            status = search.run(states)
            assert found == (status, search.states, -1 if search.length is None else search.length)


def test_running_out_of_memory_anywhere_is_clean_and_never_a_verdict(drive):
    sizes = [1, *range(100_000, 1_500_000, 93_329)]
    requests = [(deal(1), mode, 20_000, size) for size in sizes for mode in MODES]
    requests += [(deal(5884503373, Rules(cells=3)), "fast", 10**5, size) for size in sizes]
    requests += [
        (deal(5884503373, Rules(cells=3)), "fast", 500_000, size) for size in (2**21, 2**22)
    ]
    answers = drive(requests)
    statuses = {answer[0] for row in answers for answer in row}
    assert Status.OUT_OF_MEMORY in statuses
    assert Status.UNSOLVABLE not in statuses


def reachable(start):
    """Counts the positions that a proof must visit, in Python's rules."""

    def canonical(position):
        return frozenset(position.columns), frozenset(position.cells)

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


@pytest.mark.parametrize("rules", [r for r in RULE_SETS if r.supermove == "single"], ids=str)
def test_the_proof_visits_every_position_once(drive, rules):
    """Small positions end before the proof gets a turn, so here it runs alone."""
    positions = [small_position(seed, rules) for seed in range(16)]
    answers = drive([(position, "fast", 10**6, ROOMY) for position in positions])
    counted = 0
    for position, (_, (status, states), loose, blind) in zip(positions, answers, strict=True):
        lost = solve(position).verdict == "unsolvable"
        assert status == (Status.UNSOLVABLE if lost else Status.SOLVED), position
        assert lost or loose[0] == blind[0] == Status.SOLVED, position
        if lost and states < 300:
            assert states == reachable(position), position
            counted += 1
    assert counted


def test_the_proof_of_11982_has_the_size_that_other_solvers_find(drive):
    ((_, proof, *_),) = drive([(deal(11982), "fast", 10**6, ROOMY)])
    assert proof == (Status.UNSOLVABLE, 61_643)


@pytest.mark.parametrize("game", ["freecell", "forecell"])
@pytest.mark.parametrize("take_back", [False, True])
def test_no_flood_loses_a_position_that_can_be_won(drive, game, take_back):
    """Barely winnable positions, where one missing move would show."""
    rules = Rules(game, cells=1 if game == "freecell" else 4, columns=5, take_back=take_back)
    positions = []
    for number in range(1, 151):
        cards = Random(number).sample([card for card in DECK if card.rank > 6], 28)
        held = [cards.pop() for _ in rules.dealt_cells[1:]]
        positions.append(Position([cards[i::5] for i in range(5)], held, [6] * 4, rules))
    answers = drive([(position, "fast", 1500, ROOMY) for position in positions])
    won = [floods for search, *floods in answers if search[0] == Status.SOLVED]
    assert len(won) > 10
    assert Status.UNSOLVABLE not in {status for floods in won for status, _ in floods}
    assert Status.UNSOLVABLE in {loose[0] for *_, loose, _ in answers}


def test_the_loose_game_settles_a_deal_that_is_too_large_for_the_exact_one(drive):
    ((_, exact, loose, _),) = drive([(deal(7489392343), "fast", 150_000, ROOMY)])
    assert (exact[0], loose[0]) == (Status.RUNNING, Status.UNSOLVABLE)


@pytest.mark.parametrize("build", ["alternate", "suit", "any"])
def test_each_flood_alone_agrees_with_the_plain_one_under_random_rules(drive, build):
    positions = [position for position in sample(432) if position.rules.build == build]
    answers = drive([(position, "fast", 20_000, ROOMY) for position in positions])
    verdicts, compared = {"solved": Status.SOLVED, "unsolvable": Status.UNSOLVABLE}, 0
    for position, (_, (tidy, _), (loose, _), (blind, _)) in zip(positions, answers, strict=True):
        plain = verdicts.get(solve(position, strategy="brute-force", max_states=1500).verdict)
        if plain and tidy != Status.RUNNING:
            assert tidy == plain, position
            compared += 1
        if Status.SOLVED in (plain, tidy):
            assert Status.UNSOLVABLE not in (loose, blind), position
    assert compared > 0.5 * len(positions)


def test_the_blind_game_settles_a_deal_that_is_too_large_for_the_others(drive):
    ((_, *floods),) = drive([(deal(2100003389, Rules(cells=2)), "fast", 100_000, ROOMY)])
    assert [status for status, _ in floods] == [Status.RUNNING, Status.RUNNING, Status.UNSOLVABLE]

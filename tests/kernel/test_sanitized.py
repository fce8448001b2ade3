"""The kernel built by gcc under the address and undefined-behaviour sanitizers."""

import struct
import subprocess
from pathlib import Path
from random import Random

import pytest

from freecell import Position, Rules, deal
from freecell.game import DECK
from freecell.solver.kernel import Search, Status
from freecell.solver.kernel.library import ffi
from freecell.solver.kernel.structs import MODES, pack_board
from kernel.build import KERNEL, SOURCES, WARNINGS
from tests.game.positions import RULE_SETS, small_position

ROOMY = 2**25


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sanitized")
    flags = ["-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    gcc = ["gcc", f"-I{KERNEL}", "-DINLINE=static inline", *WARNINGS, *flags]
    searching = [path for path in SOURCES if path.stem not in ("picture", "coach")]
    driver = Path(__file__).with_name("driver.c")
    subprocess.run([*gcc, driver, *searching, "-o", folder / "driver"], check=True)

    def drive(requests):
        """For each (position, mode, states, memory): the status, states and length."""
        packed = b"".join(
            struct.pack("3I", memory, states, MODES[mode])
            + bytes(ffi.buffer(pack_board(position)))
            + bytes(-ffi.sizeof("fc_board") % 4)
            for position, mode, states, memory in requests
        )
        done = subprocess.run([folder / "driver"], input=packed, capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        rows = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
        assert len(rows) == len(requests)
        return rows

    return drive


def one_tall_column(seed, rules):
    cards = Random(seed).sample(DECK, 52)
    return Position([cards, *[[]] * (rules.columns - 1)], rules=rules)


def test_every_mode_runs_clean_and_gives_the_same_answer(drive):
    positions = [deal(number, rules) for number, rules in enumerate(RULE_SETS[::3], 1)]
    positions += [one_tall_column(1, Rules(cells=8, columns=10, supermove="single")), deal(11982)]
    positions += [small_position(1, rules) for rules in RULE_SETS[1::3]]
    requests = [(position, mode, 6000, ROOMY) for position in positions for mode in MODES]
    for (position, mode, states, memory), found in zip(requests, drive(requests), strict=True):
        with Search(position, mode=mode, memory=memory) as search:
            status = search.run(states)
            assert found == (status, search.states, -1 if search.length is None else search.length)


def test_running_out_of_memory_anywhere_is_clean_and_never_a_verdict(drive):
    sizes = [1, *range(100_000, 1_500_000, 93_329)]
    requests = [(deal(1), mode, 20_000, size) for size in sizes for mode in MODES]
    sizes += [2**21, 3 * 2**20]
    requests += [(deal(5884503373, Rules(cells=3)), "fast", 10**5, size) for size in sizes]
    answers = drive(requests)
    statuses = {status for status, *_ in answers}
    assert Status.OUT_OF_MEMORY in statuses
    assert Status.UNSOLVABLE not in statuses


def test_the_sieve_runs_clean_to_wins_and_losses_in_each_way_of_building(drive):
    positions = [
        deal(2100002662, Rules(cells=1)),
        deal(2100002677, Rules(cells=2)),
        deal(100022, Rules("beleaguered-castle"), numbering="seeded"),
        deal(100379, Rules("streets-and-alleys"), numbering="seeded"),
        *(deal(number, Rules("good-measure"), numbering="seeded") for number in range(1, 11)),
        *(deal(number, Rules("fan")) for number in range(1, 5)),
    ]
    answers = drive([(position, "fast", 50_000, ROOMY) for position in positions])
    assert [status for status, *_ in answers[:4]] == [Status.UNSOLVABLE, Status.SOLVED] * 2

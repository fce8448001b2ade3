"""Every build of the kernel searches alike, and as it did when its figures were measured."""

import json
import subprocess
from pathlib import Path

import pytest

from freecell import Rules, deal
from freecell.solver.kernel import Workspace, library, wasm_path
from freecell.solver.kernel.library import ffi
from freecell.solver.kernel.memory import Block
from freecell.solver.kernel.structs import MODES, MOVE_BYTES, NO_LIMIT, pack_board
from tests.game.positions import RULE_SETS, small_position

POSITIONS = [
    *(deal(number, rules) for number, rules in enumerate(RULE_SETS, 1)),
    *(small_position(2, rules) for rules in RULE_SETS),
]
SEARCHES = [
    *((position, mode, 12_000) for position in POSITIONS for mode in MODES.values()),
    *((deal(number), MODES["fast"], 10**6) for number in [*range(1, 200), 1941, 11982]),
]


def search_with(lib):
    answers = []
    with Block(2**26) as block:
        for position, mode, states in SEARCHES:
            board = pack_board(position)
            search = lib.fc_search_start(block.pointer, block.size, board, mode, NO_LIMIT)
            status = lib.fc_search_run(search, states)
            size = max(0, lib.fc_search_length(search)) * MOVE_BYTES
            moves = list(ffi.buffer(lib.fc_search_moves(search), size)[:])
            answers.append(
                [status, lib.fc_search_states(search), lib.fc_search_bound(search), moves]
            )
    return answers


@pytest.fixture(scope="module")
def native():
    return search_with(library.lib)


def test_the_portable_library_gives_the_same_moves_and_states(native):
    assert search_with(library.load("portable")) == native


def test_webassembly_gives_the_same_moves_and_states(native):
    requests = [
        {"board": list(ffi.buffer(pack_board(position))[:]), "mode": mode, "states": states}
        for position, mode, states in SEARCHES
    ]
    command = ["node", Path(__file__).with_name("search.mjs"), wasm_path()]
    output = subprocess.check_output(command, input=json.dumps(requests), text=True)
    assert json.loads(output) == native


@pytest.mark.parametrize(
    ("rules", "mode", "deals", "signature"),
    [
        (Rules(), "fast", 12_000, (450_616, 1_097_588)),
        (Rules(cells=1), "fast", 300, (626_992, 6_613)),
        (Rules("seahaven"), "fast", 300, (592_095, 22_468)),
        (Rules(), "optimal", 3, (240_473, 225)),
        (Rules(), "short", 10, (181_710, 780)),
    ],
)
def test_the_signature_is_unchanged(rules, mode, deals, signature):
    """Total states and total length. A refactoring keeps them; a change to the search or the
    weights states the new ones, with benchmarks as its evidence."""
    with Workspace(2**28) as workspace:
        numbers = range(1, deals + 1)
        batch = workspace.solve_deals(numbers, rules, mode=mode, max_states=200_000, polish=20_000)
    assert (sum(batch.states), sum(batch.length)) == signature

"""The coach under the address and undefined-behaviour sanitizers, over the built searches."""

import struct
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from freecell import Rules, deal
from freecell.solver.kernel.library import ffi, lib, wasm_path
from freecell.solver.kernel.structs import pack_board, pack_move
from kernel.build import KERNEL, WARNINGS
from tests.game.positions import RULE_SETS, small_position

QUESTIONS = (lib.FC_ASK_HINT, lib.FC_ASK_EXPLANATION, lib.FC_ASK_ANALYSIS, lib.FC_ASK_REVIEW)


def packed(ask, position, random):
    moves, reached = [], position
    while ask == lib.FC_ASK_REVIEW and len(moves) < 8 and reached.legal_moves():
        moves.append(random.choice(reached.legal_moves()))
        reached = reached.play(moves[-1])
    fields = {
        "ask": ask,
        "board": pack_board(position)[0],
        "max_states": random.choice([1, 40, 3_000, 3_000]),
        "automatic": random.randrange(4),
        "annotate": 1,
        "move_count": len(moves),
    }
    memory = lib.FC_COACH_BYTES + lib.FC_COACH_BYTES_A_MOVE * len(moves)
    memory += random.choice([0, 30_000, 400_000, 2**23, 2**23, 2**23])
    question = bytes(ffi.buffer(ffi.new("fc_question *", fields)))
    played = b"".join(bytes(pack_move(move, follows=random.random() < 0.2)) for move in moves)
    return struct.pack("Q", memory) + question + played


@pytest.mark.skipif(sys.platform != "linux", reason="it links to the built library by its path")
def test_every_question_runs_clean_under_any_rules_and_budget(tmp_path):
    flags = ["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    sources = [Path(__file__).with_name("coach_driver.c"), KERNEL / "coach.c"]
    searches, program = wasm_path().with_name("portable.so"), tmp_path / "coach"
    gcc = ["gcc", f"-I{KERNEL}", "-DINLINE=static inline", *WARNINGS, *flags]
    subprocess.run([*gcc, *sources, searches, "-o", program], check=True)

    random = Random(1)
    positions = [small_position(seed, rules) for seed, rules in enumerate(RULE_SETS)]
    positions += [
        deal(1, Rules(cells=1)),
        deal(2, Rules("fan")),
        deal(3, Rules(cells=8, columns=4)),
    ]
    asked = [packed(ask, position, random) for position in positions for ask in QUESTIONS]
    done = subprocess.run([program], input=b"".join(asked), capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    states = list(map(int, done.stdout.split()))
    assert len(states) == len(asked)
    assert max(states) > 10_000

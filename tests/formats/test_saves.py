import pickle
from pathlib import Path
from random import Random

import pytest

from freecell import BoardError, Rules, deal, read_board, read_save, write_board
from freecell.cli import main
from tests.game.positions import RULE_SETS, small_position

FROZEN = Path(__file__).with_name("saves")
# Saved by the real programs, after the same moves of deal 24.
SAVES = [FROZEN / "game.pso", FROZEN / "game.kpat"]


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.suffix)
def test_a_save_is_a_board_and_a_game_to_review(path, capsys):
    start, moves, position = read_save(path.read_bytes())
    assert (start, start.deal, [move.card for move in moves]) == (deal(24), 24, ["AS", "2H"])
    assert read_board(path.read_bytes()) == position == start.play_all(moves)
    assert main(["review", str(path)]) == 0
    assert "Deal 24" in capsys.readouterr().out


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.suffix)
def test_a_damaged_save_is_refused_or_reads(path):
    random, refused = Random(1), 0
    for _ in range(300):
        data = bytearray(path.read_bytes())
        at = random.randrange(len(data))
        data[at : at + random.choice([1, 1, 9, 9999])] = random.randbytes(1)
        try:
            read_save(bytes(data))
        except BoardError:
            refused += 1
    assert refused > 100


def test_a_pickle_runs_no_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    with pytest.raises(BoardError):
        read_save(b"".join(pickle.dumps(value, 2) for value in ("PySolFC", *[Trap()] * 9)))
    assert not (tmp_path / "ran").exists()


DEEP_TUPLE = pickle.EMPTY_TUPLE + pickle.TUPLE1 * 500_000
DOUBLED_TUPLE = pickle.EMPTY_TUPLE + (pickle.DUP + pickle.TUPLE2) * 99
HUGE = 2**31 - 1


@pytest.mark.parametrize(
    "trap",
    [
        pickle.EMPTY_DICT + DEEP_TUPLE + pickle.NONE + pickle.SETITEM,
        pickle.EMPTY_DICT + DOUBLED_TUPLE + pickle.NONE + pickle.SETITEM,
        pickle.MARK + DOUBLED_TUPLE + pickle.FROZENSET,
        pickle.NONE + pickle.LONG_BINPUT + HUGE.to_bytes(4, "little"),
        pickle.BYTEARRAY8 + (HUGE**2).to_bytes(8, "little"),
    ],
    ids=["deep key", "doubled key", "doubled member", "huge memo", "huge bytes"],
)
def test_a_pickle_cannot_crash_or_stall_the_reader(trap):
    with pytest.raises(BoardError):
        read_save(pickle.dumps("PySolFC", 2) + trap + pickle.STOP)


def test_a_link_reads_back_under_any_rules():
    positions = [small_position(seed, rules) for seed, rules in enumerate(RULE_SETS)]
    positions += [deal(10**19, Rules("fan"), numbering="pysol"), deal(5, numbering="seeded")]
    for position in positions:
        assert read_board(write_board(position, "link")).to_json() == position.to_json()

import pickle
from pathlib import Path
from random import Random

import pytest

from freecell import BoardError, Rules, deal, read_board, read_save
from freecell.cli import main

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
    random, refused, whole = Random(1), 0, read_save(path.read_bytes())
    for _ in range(300):
        data = bytearray(path.read_bytes())
        at = random.randrange(len(data))
        data[at : at + random.choice([1, 1, 9, 9999])] = random.randbytes(1)
        try:
            saved = read_save(bytes(data))
        except BoardError:
            refused += 1
        else:
            assert saved == whole
            assert saved.start.deal in (24, None)
    assert refused > 100


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("game.pso", b"ncards", b"ncords"),
        ("game.kpat", b' current="true"', b""),
        ("game.kpat", b'"freecell0" position="0"', b'"store2" position="0"'),
        ("game.kpat", b'rank="two"/>', b'rank="four"/>'),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(name, old, new):
    with pytest.raises(BoardError, match="damaged"):
        read_save((FROZEN / name).read_bytes().replace(old, new))


def kpat_save(name):
    """KPat 22.12 wrote these, after its demo had played a little. In two, a move was undone."""
    return FROZEN / "kpat" / f"{name}.kpat"


@pytest.mark.parametrize("game", ["freecell", "bakers-game", "eight-off", "forecell", "seahaven"])
def test_kpats_variant_is_told_from_its_deal_and_moves(game):
    data = kpat_save(game).read_bytes()
    start, moves, position = read_save(data)
    assert (start.rules, start.notes) == (Rules(game), ())
    assert read_board(data, Rules(game)) == position == start.play_all(moves) != start


@pytest.mark.parametrize(
    ("name", "advice", "flags", "rules"),
    [
        ("forecell-dealt", "--game eight-off or --game forecell", "--game forecell", "Fore Cell"),
        (
            "custom",
            "--columns, --cells, --build",
            "--columns 9 --cells 5 --build any",
            "FreeCell, built on any suit, 5 cells, 9 columns",
        ),
    ],
)
def test_where_kpat_leaves_the_game_open_flags_settle_it(name, advice, flags, rules, capsys):
    assert main(["show", str(kpat_save(name))]) == 2
    assert advice in capsys.readouterr().err
    assert main(["show", str(kpat_save(name)), *flags.split()]) == 0
    assert capsys.readouterr().out.startswith(f"Position ({rules})")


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

"""Other programs, run for real. `./check --peers` needs these variables, naming checkouts:

FREECELL_PYSOL, FREECELL_CARDSETS  shlomif/PySolFC and shlomif/PySolFC-Cardsets
FREECELL_PYSOL_PYTHON              a Python with Tk, Pillow, attrs, configobj and pysol_cards
FREECELL_FC_SOLVE                  shlomif/fc-solve
"""

import json
import os
import subprocess
from pathlib import Path
from random import Random

import pytest

from benchmarks.programs.desktop import PySol, run_pysol
from freecell import GAMES, Rules, deal, read_save, solve, write_board
from freecell.cli import main
from freecell.cli.stand_in.text import read_state

PYSOL_NAMES = {"bakers-solitaire": "ko_bakers_game", "relaxed-seahaven": "relaxed_seahaven"}
DEALER = """
import json, sys
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase
print(json.dumps([Game(name, number, RandomBase.DEALS_PYSOLFC, 13).calc_layout_string(
    CardRenderer(print_ts=True)) for name, number in json.load(sys.stdin)]))
"""


@pytest.fixture(scope="module")
def pysol():
    names = ("PYSOL", "CARDSETS", "PYSOL_PYTHON")
    return PySol(*(Path(os.environ[f"FREECELL_{name}"]) for name in names))


@pytest.fixture
def stand_in(tmp_path):
    assert main(["fc-solve", "--install", str(tmp_path)]) == 0
    return tmp_path / "fc-solve"


def test_pysol_numbers_deal_what_pysol_cards_deals(pysol):
    random = Random(1)
    numbers = [random.randrange(10 ** (n % 20), 10 ** (n % 20 + 1)) for n in range(1000)]
    # Not 32,000, where pysol_cards deals as Microsoft does and PySolFC itself does not.
    cases = [("freecell", number) for number in [*numbers, 31_999, 32_001]]
    cases += [
        (game, n) for game in list(GAMES)[:13] if game not in PYSOL_NAMES for n in numbers[:40]
    ]
    asked = json.dumps([(game.replace("-", "_"), number) for game, number in cases])
    layouts = json.loads(
        subprocess.check_output([pysol.python, "-c", DEALER], input=asked.encode())
    )
    for (game, number), layout in zip(cases, layouts, strict=True):
        assert read_state(layout, Rules(game)) == deal(number, Rules(game), numbering="pysol")


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("FreeCell", "freecell"),
        ("Baker's Game", "bakers-game"),
        ("Eight Off", "eight-off"),
        ("Seahaven Towers", "seahaven"),
        ("Relaxed FreeCell", "relaxed-freecell"),
    ],
)
def test_pysol_wins_through_the_stand_in_and_its_saves_read(pysol, stand_in, tmp_path, title, game):
    wins = (solve(deal(number, Rules(game))) for number in range(1, 20))
    start, moves = next((win.start, win.moves[:30]) for win in wins if win.moves)
    begun = {"deal": f"ms{start.deal}", "moves": [move.to_json() for move in moves]}
    jobs = [{"deal": begun["deal"]}, begun, {**begun, "save": str(tmp_path / "game.pso")}]
    jobs += [{"deal": "ms11982"}] * (game == "freecell")
    outcomes = run_pysol(pysol, title, jobs, path=str(stand_in.parent))
    assert outcomes == ["won", "won"] + ["unsolved"] * (game == "freecell")
    saved = read_save((tmp_path / "game.pso").read_bytes())
    assert (saved.start, saved.moves) == (start, moves)


def test_fc_solves_verifier_accepts_the_stand_in(stand_in):
    verifier = Path(os.environ["FREECELL_FC_SOLVE"], "cpan", *["Games-Solitaire-Verify"] * 2)
    command = ["perl", f"-I{verifier / 'lib'}", verifier / "bin" / "verify-solitaire-solution", "-"]
    for number in range(1, 101):
        board = write_board(deal(number)).encode()
        printed = subprocess.check_output([stand_in, "-p", "-t", "-sam"], input=board)
        assert b"Solution is OK" in subprocess.check_output(command, input=printed)
    spoilt = printed.replace(b"to freecell 0", b"to the foundations", 1)
    assert (
        b"Solution is OK"
        not in subprocess.run(command, input=spoilt, stdout=subprocess.PIPE).stdout
    )

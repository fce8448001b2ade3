"""Runs PySolFC from the folder named first, and does the jobs in the JSON that follows.

It is run by a Python that has PySolFC's needs, and imports nothing of ours.
"""

import json
import runpy
import subprocess
import sys
import tkinter
from importlib import import_module
from pathlib import Path
from typing import Any

SOURCE, GAME, JOBS = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])


def play(game: Any, moves: list[dict[str, Any]]) -> None:
    for move in moves:
        homes = (home for home in game.s.foundations if "CSHD"[home.cap.suit] == move["card"][1])
        piles = {"home": next(homes), **dict(zip("abcdefgh", game.s.reserves, strict=False))}
        piles |= {str(number): row for number, row in enumerate(game.s.rows, 1)}
        game.moveMove(move["count"], piles[move["from"]], piles[move["to"]], frames=0)
        game.finishMove()


def follow_solver(game: Any) -> str:
    """Asks as the solver's dialog does, and plays the answer under PySolFC's own rules."""
    dialog = type("Dialog", (), {"setText": lambda *_, **__: None})()
    solver = game.Solver_Class(game, dialog)
    solver.config(preset="video-editing", max_iters=100_000, progress=True)
    solver.computeHints()
    while hints := solver.getHints():
        count, source, target = hints[0][2:5]
        cards = source.cards[-count:]
        if not (source.canMoveCards(cards) and target.acceptsCards(source, cards)):
            return "illegal"
        game.moveMove(count, source, target, frames=0)
    return "won" if game.isGameWon() else str(solver.solver_state)


def work(window: Any, *_: object) -> None:
    if not (app := getattr(window, "app", None)):
        return  # a dialog about the card sets that it lacks
    app.opt.animations = 0
    for job in JOBS:
        app.game.newGame(import_module("pysollib.pysolrandom").construct_random(job["deal"]), 0, 0)
        play(app.game, job.get("moves", []))
        if "picture" in job:
            window.geometry(job["size"])
            window.update()
            app.game.resizeGame()
            window.update()
            subprocess.run(["import", "-window", "root", job["picture"]], check=True)
        elif "save" in job:
            app.game.saveGame(job["save"])
        else:
            print("outcome:", follow_solver(app.game), flush=True)
    import_module("os")._exit(0)


tkinter.Misc.mainloop = work  # type: ignore[assignment]
sys.path[0], sys.argv = SOURCE, [str(Path(SOURCE, "pysol.py")), f"--game={GAME}", "--nosound"]
runpy.run_path(sys.argv[0])

"""Puts a question to the kernel's coach, in slices, between which it sees the clock and cancel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from math import inf
from typing import Any

from freecell.analysis.facts import Facts, as_json, read_answer
from freecell.game import Move, Position, Rules
from freecell.game.errors import RulesError, is_one_of, listed, quote
from freecell.solver.budget import DEFAULT_MEMORY, Budget, Limits, Meter
from freecell.solver.kernel.crew import Crew
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.memory import Block
from freecell.solver.kernel.structs import pack_board, pack_move, pack_rules
from freecell.solver.slices import next_slice

# The cards that the player's game sends home by itself.
AUTOMATIC = {
    "none": lib.FC_SEND_OFF,
    "safe": lib.FC_SEND_SAFE,
    "microsoft": lib.FC_SEND_MICROSOFT,
    "all": lib.FC_SEND_ALL,
}
NOT_IN_JSON = {"in_json": False}  # a field's metadata
_LEAST_SLICE_STATES = 5_000  # every slice begins by retracing the work so far


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What every answer holds. `ran_out` says what left a part of it undecided."""

    start: Position
    states: int
    seconds: float
    ran_out: str | None = None

    def to_json(self) -> dict[str, Any]:
        names = [one.name for one in fields(self) if one.metadata.get("in_json", True)]
        own = [name for name in names if name not in Answer.__slots__]
        return {
            **self.start.to_json(),
            **{name: as_json(getattr(self, name)) for name in own},
            "states": self.states,
            "seconds": round(self.seconds, 6),
            "ran_out": self.ran_out,
        }


def ask(
    question: str,
    subject: Position | Rules,
    limits: Limits,
    *,
    automatic: str = "none",
    turns: Sequence[Sequence[Move]] = (),
    **settings: int,
) -> Facts:
    """The facts of the struct `fc_<question>`, with `states` and `seconds`.

    Each search gets the budget's states and memory; all of them share its time.
    """
    if not is_one_of(automatic, AUTOMATIC):
        raise RulesError(f"automatic must be {listed(AUTOMATIC, 'or')}, not {quote(automatic)}")
    budget = Budget.of(limits)
    whole = Budget(time=budget.time or inf, threads=budget.threads)
    meter = Meter(whole, progress=limits.get("progress"), cancel=limits.get("cancel"))
    rules = subject if isinstance(subject, Rules) else subject.rules
    board = {"rules": pack_rules(rules)} if isinstance(subject, Rules) else pack_board(subject)[0]
    moves = [pack_move(move, follows=i > 0) for turn in turns for i, move in enumerate(turn)]
    packed_moves = ffi.new("fc_move[]", moves)
    packed = {
        "ask": getattr(lib, f"FC_ASK_{question.upper()}"),
        "automatic": AUTOMATIC[automatic],
        "max_states": budget.state_limit(),
        "detail_states": budget.max_states or 0,
        "move_count": len(moves),
        "board": board,
        **settings,
    }
    own_bytes = lib.FC_COACH_BYTES + lib.FC_COACH_BYTES_A_MOVE * len(moves)
    with Block(own_bytes + (budget.memory or DEFAULT_MEMORY)) as block, Crew() as crew:
        # Where the system grants less than the coach's own needs, the searches get nothing.
        memory = block.pointer if block.size >= own_bytes else ffi.new("char[]", own_bytes)
        coach = lib.fc_coach_start(
            memory,
            len(memory),
            ffi.new("fc_question *", packed),
            packed_moves,
            scale_for(rules),
        )
        lib.fc_coach_share(coach, crew.pointer)
        stopped_by = _run(coach, crew, meter)
        facts = read_answer(lib.fc_coach_answer(coach), f"fc_{question}")
        states = lib.fc_coach_states(coach)
    ran_out = stopped_by if facts["ran_out"] == "interrupted" else facts["ran_out"]
    return facts | {"ran_out": ran_out, "states": states, "seconds": meter.seconds}


@cache
def scale_for(rules: Rules) -> Any:
    """Where the coach keeps the scale of difficulty for rules that its table lacks."""
    return ffi.new("fc_scale *")


def _run(coach: Any, crew: Crew, meter: Meter) -> str | None:
    """Works until the answer is complete, and returns what hurried or stopped it, if anything."""
    stopped_by, size, began = None, 0, meter.seconds
    while not lib.fc_coach_run(coach, lib.fc_coach_states(coach) + size):
        states = lib.fc_coach_states(coach)
        stopped_by = meter.ran_out(states)
        if stopped_by == "cancelled":
            break
        if stopped_by == "time":
            lib.fc_coach_hurry(coach)
        crew.staff(meter.threads, states)
        size, began = max(next_slice(size, began, meter), _LEAST_SLICE_STATES), meter.seconds
    return stopped_by

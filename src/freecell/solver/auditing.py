"""`audit`: decides a position with `auditor/audit.c`, which shares no code with the kernel."""

from __future__ import annotations

from typing import Any, Unpack

from freecell.game import SUITS, Card, Position, Rules
from freecell.game.layout import check_position
from freecell.solver.budget import DEFAULT_STATES, Budget, Limits, Meter
from freecell.solver.kernel.library import ffi, load
from freecell.solver.kernel.memory import Block
from freecell.solver.result import Result, Verdict
from freecell.solver.solving import solve

_RUNNING, _WON, _LOST, _OUT_OF_MEMORY = range(4)  # the auditor's `enum verdict`
_VERDICTS: dict[int, Verdict] = {_WON: "solved", _LOST: "unsolvable"}
_SLICE_STATES = 5_000
_LEAST_BYTES = 2**15
_LEAST_KERNEL_STATES = 100_000

_auditor = load("auditor")


def audit(position: Position, **limits: Unpack[Limits]) -> Result:
    """Decides `position` with the auditor. The result has no moves, even if it is "solved".

    The kernel is then asked too. If the two disagree one of them is at fault, and this raises
    RuntimeError.
    """
    check_position(position)
    meter = Meter(Budget.of(limits), DEFAULT_STATES, limits.get("progress"), limits.get("cancel"))
    audited = run_auditor(position, meter)
    if audited.verdict != "undecided":
        states = max(audited.states, _LEAST_KERNEL_STATES)
        solved = solve(position, max_states=states, cancel=limits.get("cancel"))
        if solved.verdict not in (audited.verdict, "undecided"):
            raise RuntimeError(
                f"the auditor says {audited.verdict} and the kernel {solved.verdict} "
                f"of {position!r}"
            )
    return audited


def run_auditor(position: Position, meter: Meter) -> Result:
    """The auditor's verdict alone."""
    status, states, ran_out = _OUT_OF_MEMORY, 0, None
    if meter.memory >= _LEAST_BYTES:
        with Block(meter.memory) as block:
            _start(block, position)
            status = _RUNNING
            while status == _RUNNING and not (ran_out := meter.ran_out(states)):
                until = min(states + _SLICE_STATES, meter.max_states)
                status = _auditor.audit_run(block.pointer, until)
                states = _auditor.audit_states(block.pointer)
    if status == _OUT_OF_MEMORY:
        ran_out = "memory"
    verdict = _VERDICTS.get(status, "undecided")
    return Result(position, verdict, (), states, meter.seconds, ran_out=ran_out)


def _start(block: Block, position: Position) -> None:
    rules, lines = _c_strings(rule_words(position.rules)), _c_strings(board_lines(position))
    if problem := _auditor.audit_start(block.pointer, block.size, rules, lines):
        raise RuntimeError(f"the auditor refused {position!r}: {ffi.string(problem).decode()}")


def _c_strings(texts: list[str]) -> list[Any]:
    return [*(ffi.new("char[]", text.encode()) for text in texts), ffi.NULL]


def rule_words(rules: Rules) -> list[str]:
    """The rules as the auditor's command line takes them."""
    words = [
        f"build={rules.build}",
        f"spaces={rules.spaces}",
        f"cells={rules.cells - rules.reserve}",
    ]
    if rules.supermove == "unlimited":
        words.append("unlimited")
    if rules.take_back:
        words.append("take-back")
    return words


def board_lines(position: Position) -> list[str]:
    """The board as the auditor reads it."""
    foundations = zip(position.foundations, SUITS, strict=True)
    reserve = position.rules.reserve
    return [
        " ".join(["Foundations:", *(Card.of(rank, suit) for rank, suit in foundations if rank)]),
        " ".join(["Reserve:", *filter(None, position.cells[:reserve])]),
        " ".join(["Freecells:", *filter(None, position.cells[reserve:])]),
        *(" ".join([":", *column]) for column in position.columns),
    ]

"""A search's outcome in words."""

from __future__ import annotations

from freecell.cli.quantities import size_text
from freecell.game import describe_game
from freecell.game.errors import counted
from freecell.solver import DEFAULT_MEMORY, Budget, Result, default_states

SYSTEM_REFUSED = (
    "The system had no more memory to give, so a larger --memory will not help: "
    "free some, or lift the limit on this process (ulimit -v)."
)


def shortfall(
    ran_out: str | None, budget: Budget, strategy: str = "kernel", mode: str = "fast"
) -> str:
    """Which budget ran out, and how to raise it."""
    if ran_out == "states":
        limit = budget.state_limit(default_states(strategy, mode))
        return (
            f"The limit of {counted(limit, 'state')} ran out: "
            f"raise it with --max-states {10 * limit}."
        )
    if ran_out == "time" and budget.time:
        return f"The limit of {budget.time:g} s ran out: raise it with --time {10 * budget.time:g}."
    if ran_out == "memory":
        memory = budget.memory or DEFAULT_MEMORY
        if not system_grants(memory):
            return SYSTEM_REFUSED
        more = max(4 * memory, 2**20)
        return (
            f"Memory ran out, with a limit of {size_text(memory)}: "
            f"raise it with --memory {size_text(more)} if the machine has that much."
        )
    return "The search was interrupted."


def system_grants(size: int) -> bool:
    """Whether a search can have had that much: one that is refused settles for less."""
    from freecell.solver.kernel.memory import granted

    return granted(size) == size


def effort(states: int, seconds: float) -> str:
    time = f"{seconds:.2f} s" if seconds >= 0.1 else f"{1000 * seconds:.1f} ms"
    return f"{counted(states, 'state')}, {time}"


def summary(result: Result, budget: Budget, strategy: str, mode: str) -> str:
    cost, game = effort(result.states, result.seconds), describe_game(result.start)
    if result.verdict == "unsolvable":
        return f"Unsolvable: an exhaustive search proved that there is no win {game} ({cost})."
    if result.verdict == "undecided":
        sentences = [
            f"Undecided: no win was found, and no proof that there is none, {game} ({cost})."
        ]
    else:
        automatic = sum(move.auto for move in result.moves)
        share = f", {automatic} of them automatic," if automatic else ""
        sentences = [f"Solved in {counted(len(result.moves), 'move')}{share} {game} ({cost})."]
    if result.optimal:
        sentences.append("This is proved to be the shortest possible.")
    elif result.lower_bound is not None:
        unproved = "This is not proved shortest. " if result.moves else ""
        sentences.append(f"{unproved}No win has fewer than {result.lower_bound} moves.")
    # Short mode is meant to spend its budget, which is no shortfall.
    if result.ran_out and (result.verdict == "undecided" or result.lower_bound is not None):
        sentences.append(shortfall(result.ran_out, budget, strategy, mode))
    elif result.ran_out == "cancelled":
        sentences.append("The search was interrupted: this is the best line so far.")
    elif mode == "short" and result.moves and (budget.max_states or budget.time):
        if result.ran_out == "memory":
            sentences.append(f"Shortening stopped early. {shortfall('memory', budget)}")
        elif result.ran_out is None:
            sentences.append("Shortening stopped early: it had no more lines to try.")
    return "\n".join(sentences)

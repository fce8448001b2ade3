"""fc-solve, under any of our rules."""

from freecell import Rules

_BUILDS = {"alternate": "alternate_color", "suit": "suit", "any": "rank"}


def rule_flags(rules: Rules) -> list[str]:
    """Not its presets, which also limit the moves that it tries."""
    flags = {
        "--freecells-num": rules.cells,
        "--stacks-num": rules.columns,
        "--sequences-are-built-by": _BUILDS[rules.build],
        "--empty-stacks-filled-by": rules.spaces,
        "--sequence-move": "unlimited" if rules.supermove == "unlimited" else "limited",
    }
    return [str(word) for flag in flags.items() for word in flag]


def exact_flags(rules: Rules) -> list[str]:
    """A search that leaves no move out. Single moves are enough unless runs are unlimited."""
    moves = "0123456789ABCDE" if rules.supermove == "unlimited" else "01ABCDE"
    return [*rule_flags(rules), "--method", "soft-dfs", "-to", moves, "-sp", "r:tf", "-sel"]


def verdict(printed: str) -> str:
    closings = {"is solveable": "solved", "could not solve": "unsolvable", "exceeded": "undecided"}
    return next(name for words, name in closings.items() if words in printed)

"""The coach's words. The page is given the same table."""

from __future__ import annotations

from freecell.analysis.facts import Facts
from freecell.game import Card, Position

WORDS = {
    # By a hint's goal: the nudge, which gives no move away, and the reason for the move.
    "nudge": {
        "safe": "The {card} can go home.",
        "home": "The {card} can go home.",
        "frees": "You can free the {card} in {moves}.",
        "empties": "You can empty column {column} in {moves}.",
        "uncovers": "You can uncover the {card} in {moves}.",
        "unparks": "You can get the {card} out of its cell in {moves}.",
        "unreserves": "You can get the {card} out of the reserve in {moves}.",
        "returns": "You can bring the {card} back to build on in {moves}.",
    },
    "goal": {
        "safe": "This sends the {card} home, which cannot lose the game",
        "home": "This sends the {card} home, and the game can still be won",
        "frees": "This frees the {card} in {moves}",
        "empties": "This empties column {column} in {moves}",
        "uncovers": "This uncovers the {card} in {moves}",
        "unparks": "This gets the {card} out of its cell in {moves}",
        "unreserves": "This gets the {card} out of the reserve in {moves}",
        "returns": "This brings the {card} back to build on in {moves}",
    },
    "winnable": {"won": "The game is won.", "open": "The game can be won."},
    "loss": {
        "stuck": "No move is left, and the {card} is still under {covering}.",
        "buried": "The {card} can never be reached: the {covering} on it have nowhere to go.",
        "blocked": "The {card} can never be reached: the {blocker} that lies over it has nowhere "
        "to go, whatever you play.",
        "stranded": "The {card} can never get home, whatever you play.",
        "tangled": "Every way of playing is proved to fail. The furthest that was found stops "
        "short of the {card}.",
    },
    "rescue": {
        "cell": "One more cell would rescue the game.",
        "take_back": "Taking the {taken_back} back from its foundation would rescue the game.",
        "either": "One more cell would rescue the game, and so would taking the {taken_back} back "
        "from its foundation.",
    },
    "warning": {
        "automatic": "Hold back your automatic moves this time: letting them follow loses the "
        "game.",
        "home": "Sending the {card} home now loses the game.",
        "build": "Putting the {card} on the {onto} now loses the game.",
        "last_cell": "Filling the last cell with the {card} loses the game.",
    },
}
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
# The facts that are counts, and of what.
NOUNS = {"moves": "move", "covering": "card"}


def say(topic: str, facts: Facts) -> str:
    """The sentence for the facts' `kind`."""
    return WORDS[topic][facts["kind"]].format_map({key: _word(key, facts[key]) for key in facts})


def say_goal(topic: str, goal: Facts, position: Position) -> str:
    """To the kernel a reserve is cells like any others, but not to a player."""
    in_reserve = goal["card"] in position.cells[: position.rules.reserve]
    is_leaving = in_reserve and goal["kind"] == "unparks"
    return say(topic, goal | {"kind": "unreserves"} if is_leaving else goal)


def _word(key: str, value: object) -> object:
    if key in NOUNS and isinstance(value, int):
        count = COUNTS[value] if value < len(COUNTS) else value
        return f"{count} {NOUNS[key]}" if value == 1 else f"{count} {NOUNS[key]}s"
    return value.symbol if isinstance(value, Card) else value


def after_that(reason: str) -> str:
    """A loss's reason, for a position in which the losing move is still to be made."""
    return f"After that, {reason[0].lower()}{reason[1:]}"


def why_lost(loss: Facts) -> str:
    rescues = [name for name in ("cell", "take_back") if loss[f"with_{name}"]]
    if not rescues:
        return say("loss", loss)
    kind = rescues[0] if len(rescues) == 1 else "either"
    return f"{say('loss', loss)} {say('rescue', loss | {'kind': kind})}"

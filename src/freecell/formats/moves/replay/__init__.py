"""A line of moves as one HTML file that plays it, with nothing to fetch."""

import json
from collections.abc import Iterable
from pathlib import Path

from freecell.game import Move, Position, describe_move, describe_start
from freecell.game.errors import counted
from freecell.game.layout import check_position
from freecell.game.moves import checked_moves


def replay_html(start: Position, moves: Iterable[Move]) -> str:
    """A page that steps through the legal `moves` from `start`, and lists them."""
    import base64
    import hashlib
    from html import escape
    from string import Template

    def asset(name: str) -> str:
        return Path(__file__).with_name(name).read_text(encoding="utf-8")

    def allow(source: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

    check_position(start)
    moves = checked_moves(moves)
    end = start.play_all(moves)
    positions, items = [start], []
    for move in moves:
        words = escape(describe_move(positions[-1], move))
        items.append(f'<li><button type="button">{words}</button></li>')
        positions.append(positions[-1].play(move))
    frames = [position.to_json()["start"] for position in positions]
    style, script = asset("replay.css"), asset("replay.js")
    page = Template(asset("replay.html")).substitute(
        policy=f"default-src 'none'; img-src data:; style-src {allow(style)}; "
        f"script-src {allow(script)}",
        title=escape(describe_start(start)),
        summary=("Won in " if end.is_won() else "") + counted(len(moves), "move"),
        moves="\n".join(items),
        count=len(moves),
        frames=json.dumps(frames, separators=(",", ":")),
        style=style,
        script=script,
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()  # safe to save in any encoding

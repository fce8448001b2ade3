"""`freecell find`."""

import click

from freecell.analysis.numbers import DealMatch, match_cards
from freecell.cli import exits
from freecell.cli.boards import BOARD_HELP, BoardReader
from freecell.cli.options import board_options, json_option
from freecell.cli.output import board_text, print_assumptions, print_json
from freecell.formats.errors import UnseenCardsError
from freecell.game import NUMBERINGS, Rules, describe_start

_LAST_NUMBER = NUMBERINGS["microsoft"][-1]
_NOT_SEARCHED = (
    "PySolFC's numbers from 32,000, and the seeds of our own shuffle, were not searched."
)
_STILL_HIDDEN = (
    "The deal does not settle every hidden card, since some may have moved. Fill in more of them "
    "to get the whole board."
)


@click.command(epilog=BOARD_HELP)
@click.argument("board")
@board_options
@json_option
def command(board: str, boards: BoardReader, as_json: bool) -> int:
    """Find the deal number of a game, fresh or in progress.

    A board may have ?? for a card that cannot be seen, and 5? for a five of unknown suit. Exits 1
    if no number fits, and 3 if the cards are too few to tell.
    """
    try:
        position, choices = boards.read(board), {}
    except UnseenCardsError as unseen:
        position, choices = unseen.position, unseen.choices
    match = match_cards(position, choices)
    if as_json:
        print_json(_json(match, position.rules))
    else:
        print(_words(match, position.rules))
        if choices and match.is_sure and match.position:
            print(f"That settles every card:\n\n{describe_start(match.position)}")
            print(board_text(match.position))
        elif match.is_sure and not match.position:
            print(_STILL_HIDDEN)
    print_assumptions(() if choices else position.notes)
    if match.is_sure:
        return exits.OK
    return exits.NO if not match.number and match.searched == _LAST_NUMBER else exits.UNDECIDED


def _json(match: DealMatch, rules: Rules) -> dict[str, object]:
    return {
        "deal": match.number if match.is_sure else None,
        "numbering": "microsoft" if match.is_sure else None,
        "rules": rules.to_json(),
        "start": match.position.to_json()["start"] if match.position else None,
        "candidate": match.number,
        "chance": match.chance,
        "searched": match.searched,
    }


def _words(match: DealMatch, rules: Rules) -> str:
    if match.is_sure:
        return f"This is deal {match.number} of {rules}."
    if match.chance is not None and match.chance > 0.5:
        return "Too few cards are known to lie where they were dealt: any match could be chance."
    if match.chance is not None:
        return (
            f"Deal {match.number} of {rules} fits, but that could be chance: so low a number would "
            f"fit about 1 in {1 / match.chance:,.0f} games that were shuffled some other way."
        )
    none = f"No deal of {rules} from 1 to {match.searched:,} fits these cards."
    if match.searched == _LAST_NUMBER:
        return f"{none}\n{_NOT_SEARCHED}"
    return (
        f"{none} The cards give too little away for higher numbers to be searched.\n{_NOT_SEARCHED}"
    )

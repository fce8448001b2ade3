from .boards.reader import (
    ParsedBoard as ParsedBoard,
    parse_board as parse_board,
    read_board as read_board,
)
from .boards.writer import BOARD_FORMATS as BOARD_FORMATS, write_board as write_board
from .errors import (
    AmbiguousMovesError as AmbiguousMovesError,
    BoardError as BoardError,
    IllegalLineError as IllegalLineError,
    NotationError as NotationError,
)
from .moves.reader import (
    NOTATIONS as NOTATIONS,
    MoveList as MoveList,
    Verification as Verification,
    read_moves as read_moves,
    verify as verify,
)
from .moves.replay import replay_html as replay_html
from .moves.writer import write_moves as write_moves
from .rules_file import read_rules as read_rules

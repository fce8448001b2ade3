from .analysis.daily import daily as daily
from .analysis.hints import (
    Explanation as Explanation,
    Goal as Goal,
    Hint as Hint,
    MoveWarning as MoveWarning,
    explain as explain,
    hint as hint,
)
from .analysis.losses import Loss as Loss
from .analysis.move_tables import Analysis as Analysis, Option as Option, analyse as analyse
from .analysis.numbers import DealMatch as DealMatch, find as find, match_deal as match_deal
from .analysis.picks import pick as pick
from .analysis.puzzles import Puzzle as Puzzle, WrongMove as WrongMove, puzzles as puzzles
from .analysis.ratings import Rating as Rating, rate as rate
from .analysis.reviews import Annotation as Annotation, Review as Review, review as review
from .formats import (
    AmbiguousMovesError as AmbiguousMovesError,
    BoardError as BoardError,
    IllegalLineError as IllegalLineError,
    MoveList as MoveList,
    NotationError as NotationError,
    ParsedBoard as ParsedBoard,
    Verification as Verification,
    parse_board as parse_board,
    read_board as read_board,
    read_moves as read_moves,
    read_rules as read_rules,
    replay_html as replay_html,
    verify as verify,
    write_board as write_board,
    write_moves as write_moves,
)
from .formats.saves.reader import SavedGame as SavedGame, read_save as read_save
from .game import (
    GAMES as GAMES,
    Card as Card,
    CardError as CardError,
    DealError as DealError,
    FreeCellError as FreeCellError,
    Game as Game,
    IllegalMoveError as IllegalMoveError,
    Move as Move,
    Position as Position,
    PositionError as PositionError,
    Rules as Rules,
    RulesError as RulesError,
    Variant as Variant,
    deal as deal,
    describe_move as describe_move,
    draw_svg as draw_svg,
    draw_text as draw_text,
    play_automatic as play_automatic,
    single_moves as single_moves,
)
from .site import SiteError as SiteError, build_site as build_site, serve as serve
from .solver import (
    Cancel as Cancel,
    Limits as Limits,
    Progress as Progress,
    Result as Result,
    SearchError as SearchError,
    solve as solve,
)
from .solver.auditing import audit as audit
from .study import (
    CrossCheck as CrossCheck,
    Finding as Finding,
    Published as Published,
    Report as Report,
    StudyError as StudyError,
    SweepProgress as SweepProgress,
    SweepSummary as SweepSummary,
    WrongVerdictError as WrongVerdictError,
    load_table as load_table,
    report as report,
    run_study as run_study,
    sweep as sweep,
)
from .vision.files import ScreenshotError as ScreenshotError
from .vision.screenshots import (
    Doubt as Doubt,
    Screenshot as Screenshot,
    read_screenshot as read_screenshot,
)

__version__: str

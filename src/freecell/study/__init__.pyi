from .errors import StudyError as StudyError
from .reports import Report as Report, report as report
from .running import SweepProgress as SweepProgress
from .studies import run_study as run_study
from .summary import SweepSummary as SweepSummary
from .sweeps import sweep as sweep

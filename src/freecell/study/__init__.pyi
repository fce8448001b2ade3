from .errors import StudyError as StudyError, WrongVerdictError as WrongVerdictError
from .loading import load_table as load_table
from .records.cross_check import CrossCheck as CrossCheck
from .reporting import report as report
from .reports.findings import Finding as Finding
from .reports.published import Published as Published
from .reports.report import Report as Report
from .run.loop import SweepProgress as SweepProgress
from .run.summary import SweepSummary as SweepSummary
from .studies import run_study as run_study
from .sweeps import sweep as sweep

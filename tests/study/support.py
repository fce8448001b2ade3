import time

import pyarrow.parquet as pq

from freecell import Rules

# With this budget, two cells give every verdict within a hundred deals.
TWO_CELLS = Rules(cells=2)
BUDGET = 3000


def rows(folder):
    return pq.read_table(folder).to_pylist()


def verdicts(summary):
    return {key: value for key, value in summary.to_json().items() if key != "seconds"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)

"""A program written against a release keeps working."""

from pathlib import Path

from tests.released.interface import promises


def test_every_promise_of_every_release_still_holds():
    releases = list(Path(__file__).parent.glob("*.txt"))
    made = {line for path in releases for line in path.read_text("utf-8").splitlines()}
    assert releases
    assert sorted(made - promises()) == []

import socket

import pytest

from freecell.cli import main
from freecell.study import sweeps
from freecell.study.reports import measuring
from freecell.study.run import passes


@pytest.fixture(autouse=True)
def small_scale(monkeypatch):
    """Parts and passes small enough that a few hundred deals meet all their edges."""
    monkeypatch.setattr(sweeps, "PART_SIZE", 100)
    monkeypatch.setattr(sweeps, "COUNTED_PART_SIZE", 150)
    monkeypatch.setattr(passes, "EARLY_PASSES", (100, 500))
    monkeypatch.setattr(measuring, "ACE_SAMPLE", 200)


@pytest.fixture
def idle_address():
    """A port that we hold but do not listen on, so that no test can reach a real scheduler."""
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{ours.getsockname()[1]}"


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run

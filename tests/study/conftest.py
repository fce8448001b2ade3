import pytest

from freecell.cli import main
from freecell.study import measuring, passes, sweeps


@pytest.fixture(autouse=True)
def small_scale(monkeypatch):
    """Parts and passes small enough that a few hundred deals meet all their edges."""
    monkeypatch.setattr(sweeps, "PART_SIZE", 100)
    monkeypatch.setattr(sweeps, "COUNTED_PART_SIZE", 150)
    monkeypatch.setattr(passes, "EARLY_PASSES", (100, 500))
    monkeypatch.setattr(measuring, "ACE_SAMPLE", 200)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run

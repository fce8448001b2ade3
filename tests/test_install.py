"""The package works away from the checkout, built on a machine with no C compiler."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_a_wheel_built_from_the_sdist_solves_a_deal_and_writes_the_site(tmp_path):
    environment = {**os.environ, "PATH": str(Path(sys.executable).parent)}

    def python(*arguments, **more):
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment | more,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    (wheel,) = tmp_path.glob("dist/freecell-*-py3-none-*.whl")
    assert "none-any" not in wheel.name
    installed = tmp_path / "installed"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    assert (installed / "freecell" / "py.typed").exists()

    path = {"PYTHONPATH": str(installed)}
    assert str(installed) in python("-c", "import freecell; print(freecell.__file__)", **path)
    result = json.loads(python("-m", "freecell", "solve", "617", "--json", **path))
    assert result["verdict"] == "solved"
    python("-m", "freecell", "site", "site", **path)
    assert list(tmp_path.glob("site/**/*.wasm.gz"))

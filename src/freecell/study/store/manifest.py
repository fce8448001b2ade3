"""The manifest: what a folder's rows were made with."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from pathlib import Path
from types import NoneType
from typing import Any, NamedTuple

from freecell.game import Rules, check_number
from freecell.study.errors import StudyError, shown
from freecell.study.records.boards import NUMBERING
from freecell.study.records.tasks import Setup, check_strategy
from freecell.study.store.files import read_versioned, write_json, write_whole

VERSION = 3
PLAIN_VERSION = 2  # enough unless the rules have a title or a dealing of their own
MANIFEST = "_manifest.json"
DEAL_LIST = "_deals.txt"
BOARDS = "_boards.bin"
PART_FILES = "deals-*.parquet"
_KEEPS = {"counts": "counts only", "rows": "rows without solutions", "solutions": "solutions"}


def refuse_inside_sweep(path: Path) -> None:
    """pandas would read a stray file, or a nested sweep, as part of the folder around it."""
    whole = path.resolve()
    for inner in (whole, *whole.parents):
        if inner.name.startswith(("_", ".")) and inner.name not in (MANIFEST, DEAL_LIST, BOARDS):
            return
        if any(inner.parent.glob(PART_FILES)) and (inner.parent / MANIFEST).exists():
            raise StudyError(
                f"{shown(path)} is inside a sweep's folder, which is only for its rows: "
                "choose another place, or a name that begins with _"
            )


def _checked_budget(data: Any) -> dict[str, Any]:
    budget = {name: data[name] for name in ("max_states", "time", "memory", "polish")}
    if any(type(x) not in (int, float, NoneType) for x in (*data["passes"], *budget.values())):
        raise ValueError
    return {"passes": data["passes"], **budget}


class Manifest(NamedTuple):
    setup: Setup
    deals: Sequence[int]
    part_size: int
    budgets: list[dict[str, Any]]  # each different budget that the folder has been run with
    solver_versions: list[str]  # each that has written rows, in turn; `setup` has the latest
    version: int = VERSION  # as it was read

    @classmethod
    def read(cls, folder: Path) -> Manifest:
        data = read_versioned(folder / MANIFEST, VERSION)
        try:
            names = ("numbering", "strategy", "mode", "keep", "solver_version")
            setup = Setup(Rules.from_json(data["rules"]), *(str(data[name]) for name in names))
            if has_boards := setup.numbering == NUMBERING:
                setup = setup._replace(boards=bytes.fromhex(data["boards"]).hex())
            numbering = "seeded" if has_boards else setup.numbering
            first, last = (check_number(data[end], numbering) for end in ("first", "last"))
            deals: Sequence[int] = range(first, last + 1)
            if len(deals) != data["deals"]:
                deals = array("Q", map(int, (folder / DEAL_LIST).read_bytes().split()))
            if len(deals) != data["deals"] or setup.keep not in _KEEPS or data["part_size"] < 1:
                raise ValueError
            check_strategy(setup.mode, setup.strategy)  # these become labels in reports
            budgets = [_checked_budget(budget) for budget in data["budgets"]]
            versions = data.get("solver_versions", [data["solver_version"]])
            if type(versions) is not list or any(type(one) is not str for one in versions):
                raise ValueError
            return cls(setup, deals, int(data["part_size"]), budgets, versions, data["version"])
        except (KeyError, TypeError, ValueError, OverflowError, OSError, RecursionError):
            raise StudyError(f"{shown(folder / MANIFEST)} or its {DEAL_LIST} is damaged") from None

    def write(self, folder: Path) -> None:
        if not isinstance(self.deals, range):
            write_whole(folder / DEAL_LIST, "".join(f"{deal}\n" for deal in self.deals).encode())
        data = {
            "version": VERSION if self.setup.rules.is_custom else PLAIN_VERSION,
            **{name: value for name, value in self.setup._asdict().items() if value is not None},
            "rules": self.setup.rules.to_json(),
            "solver_versions": self.solver_versions,
            "first": self.deals[0],
            "last": self.deals[-1],
            "deals": len(self.deals),
            "part_size": self.part_size,
            "budgets": self.budgets,
        }
        write_json(folder / MANIFEST, data)

    def difference(self, setup: Setup, deals: Sequence[int]) -> str | None:
        """Why a sweep cannot be a continuation of this one, if it cannot.

        Another solver version is no reason: its verdicts are the same.
        """
        stored = self.setup
        if stored.rules != setup.rules:
            return f"was made under other rules ({stored.rules}; this run has {setup.rules})"
        if stored.keep != setup.keep:
            return f"keeps {_KEEPS[stored.keep]}, and this run keeps {_KEEPS[setup.keep]}"
        if stored.boards and setup.boards and stored.boards != setup.boards:
            return "was made from other boards"
        for name in ("numbering", "strategy", "mode"):
            old, new = getattr(stored, name), getattr(setup, name)
            if old != new:
                return f"was made with {name} {shown(old)}, not {new}"
        if not isinstance(self.deals, range):
            return None if deals == self.deals else f"holds another list of deals ({DEAL_LIST})"
        if isinstance(deals, range) and self.deals[0] in deals and self.deals[-1] in deals:
            return None
        return f"holds deals {self.deals[0]}-{self.deals[-1]}, a range that can grow but not shrink"

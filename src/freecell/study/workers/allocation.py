"""The cores and memory this process may use, which in a batch job are less than the machine's."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

MIB = 1 << 20
GIB = 1 << 30

# Slurm, PBS Pro, Torque, Grid Engine and LSF.
CORE_VARIABLES = ("SLURM_CPUS_PER_TASK", "NCPUS", "PBS_NUM_PPN", "NSLOTS", "LSB_DJOB_NUMPROC")
CGROUPS = Path("/sys/fs/cgroup")
MEMBERSHIP = Path("/proc/self/cgroup")


def allocated_cores() -> int:
    limits = [os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        limits.append(len(os.sched_getaffinity(0)))
    limits += _variables(*CORE_VARIABLES, "SLURM_CPUS_ON_NODE")
    for group in _control_groups("cpu"):
        quota = _numbers(group / "cpu.max")
        quota += _numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us")
        if len(quota) == 2:
            limits.append(-(-quota[0] // quota[1]))
    return min(limits)


def allocated_memory() -> int:
    limits = [megabytes * MIB for megabytes in _variables("SLURM_MEM_PER_NODE")]
    limits += [each * MIB * allocated_cores() for each in _variables("SLURM_MEM_PER_CPU")]
    for group in _control_groups("memory"):
        limits += _numbers(group / "memory.max") + _numbers(group / "memory.limit_in_bytes")
    if sys.platform == "win32":
        import psutil

        limits.append(psutil.virtual_memory().total)
    else:
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min(limits)


def default_memory(cores: int, allocated: int | None) -> int:
    """The memory for all of one machine's searches: ample, and at most half of what it has."""
    ample = cores * GIB
    return min(ample, allocated // 2) if allocated else ample


def _variables(*names: str) -> list[int]:
    return _positive([os.environ.get(name, "") for name in names])


def _numbers(path: Path) -> list[int]:
    return _positive(_text(path).split())


def _positive(words: list[str]) -> list[int]:
    # No limit is spelled "max", "-1" or "0".
    return [int(word) for word in words if word.isdecimal() and int(word) > 0]


def _text(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""


def _control_groups(controller: str) -> Iterator[Path]:
    """Our control group and those above it, since a limit on any of them binds us."""
    for line in _text(MEMBERSHIP).splitlines():
        _, controllers, name = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            group = Path(name.lstrip("/"))
            for level in (group, *group.parents):
                yield CGROUPS / controllers / level

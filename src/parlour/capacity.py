"""How much memory and disk this process may use; see docs/operators/limits.md."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

if sys.platform != "win32":
    import resource

_ASSUMED_MEMORY = 4 * 2**30
_SHARE_FOR_ROOMS = 0.4
"""The rest is for Python itself, for sockets, and for files on their way in or out."""


class Disk(NamedTuple):
    total: int
    free: int


@cache
def memory_for_rooms() -> int:
    return int(_SHARE_FOR_ROOMS * min(_memory_limits(), default=_ASSUMED_MEMORY))


def disk_of(file: Path) -> Disk:
    total, _, free = shutil.disk_usage(file.absolute().parent)
    if sys.platform != "win32" and (most := resource.getrlimit(resource.RLIMIT_FSIZE)[0]) >= 0:
        return Disk(min(total, most), min(free, most - file.stat().st_size))
    return Disk(total, free)


def _memory_limits() -> Iterator[int]:
    if sys.platform != "win32":
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        limits = map(resource.getrlimit, (resource.RLIMIT_DATA, resource.RLIMIT_AS))
        yield from (soft for soft, _ in limits if soft >= 0)
        for file in _control_group_files():
            with suppress(OSError, ValueError):
                yield int(file.read_text())


def _control_group_files() -> Iterator[Path]:
    """Where Docker and systemd put a limit on memory."""
    root = Path("/sys/fs/cgroup")
    yield from (root / "memory.max", root / "memory/memory.limit_in_bytes")
    with suppress(OSError):
        for line in Path("/proc/self/cgroup").read_text().splitlines():
            yield root / line.partition(":/")[2] / "memory.max"

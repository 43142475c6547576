"""Hands a job of runner.py to CPython or to MicroPython."""

import json
import sys
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from host_sim.errors import UserError, last_line
from host_sim.sim import runner

RUNTIMES = ("cpython", "micropython")


def run_job(runtime: str, job: str, files: dict[str, bytes | None]) -> None:
    with _folder_of(files) as folder:
        if runtime == "cpython":
            runner.main(job, folder)
        else:
            sys.stdout.write(_run_on_micropython(job, folder))


def drive_reports(
    runtime: str, files: dict[str, bytes | None], make: Callable[..., object] | None = None
) -> Generator[dict[str, Any], None, None]:
    with _folder_of(files) as folder:
        if runtime != "micropython":
            yield from runner.reports(folder, make)
        else:
            yield from map(json.loads, _run_on_micropython("drive", folder).split("\n")[:-1])


@contextmanager
def _folder_of(files: dict[str, bytes | None]) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="wildwest-") as folder:
        for name, data in files.items():
            if data is not None:
                Path(folder, name).write_bytes(data)
        try:
            yield folder
        finally:
            log = Path(folder, "flash", "errors.log")
            if log.exists():
                last = last_line(log.read_text("utf-8", "replace"))
                print(f"the board logged: {last}", file=sys.stderr)


def _run_on_micropython(job: str, folder: str) -> str:
    from host_sim.sim.interpreter import run_micropython

    result = run_micropython("-m", "host_sim.sim.runner", job, folder)
    if result.returncode:
        raise UserError(f"MicroPython failed: {last_line(result.stdout + result.stderr)}")
    return result.stdout

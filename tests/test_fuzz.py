"""Runs `tests.fuzzing` under caps on memory and time: here, and in Pyodide on the library that the site ships.

FUZZ_ROUNDS sets how many damaged copies each reader gets. The caps on time are far beyond any honest reading: they
turn a hang into a failure, and measure no speed.
"""

import json
import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from tests.browser.test_start_up import whole_library
from tests.fuzzing import READERS, refusals
from tools.site.paths import ROOT

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "120"))
ROUNDS_IN_PYODIDE = ROUNDS // 6
CPU_SECONDS_EACH = 10
MOST_BYTES = 100_000_000
MOST_BYTES_IN_PYODIDE = 160 * 2**20
"""This counts Python itself too."""
WASM_PAGE = 2**16

IN_PYODIDE = """
import json, sys
import pyodide_js

pyodide_js.mountNodeFS("/project/tests", sys.argv[1])
sys.path.append("/project")
sys.dont_write_bytecode = True
from tests.fuzzing import READERS, refusals

print(json.dumps({name: refusals(name, int(sys.argv[2])) for name in READERS}))
"""


def give_up(*_):
    raise TimeoutError("the reader hung")


def peak_bytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def refusals_in_time(name):
    signal.signal(signal.SIGVTALRM, give_up)
    try:
        return refusals(name, ROUNDS, lambda: signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_EACH))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@pytest.fixture(scope="module")
def apart():
    """A process whose peak of memory no other test has raised, and that peak. Tracing would take far longer."""
    with ProcessPoolExecutor(1, get_context("forkserver")) as process:
        yield process, process.submit(peak_bytes).result()


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_is_read_or_clearly_refused(apart, name):
    process, bytes_at_first = apart
    assert process.submit(refusals_in_time, name).result() > ROUNDS // 10
    assert process.submit(peak_bytes).result() - bytes_at_first < MOST_BYTES


def test_pyodide_survives_the_same_input(tmp_path):
    library, script = tmp_path / "python.zip", tmp_path / "script.py"
    library.write_bytes(whole_library())
    script.write_text(IN_PYODIDE)
    node = ["node", f"--wasm-max-mem-pages={MOST_BYTES_IN_PYODIDE // WASM_PAGE}", ROOT / "tools/site/run_python.js"]
    command = [*node, library, script, Path(__file__).parent, str(ROUNDS_IN_PYODIDE)]
    refused = json.loads(subprocess.check_output(command, timeout=120 + ROUNDS_IN_PYODIDE))
    assert list(refused) == list(READERS)
    assert all(refused.values())

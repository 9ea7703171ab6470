"""build.sh in a folder of its own, with stand-ins that note how it calls the installers."""

import os
import shutil
import subprocess
from contextlib import nullcontext

import pytest

from tools.site.paths import ROOT

NEEDED = ("build.sh", "pyproject.toml", "package-lock.json", "tools/requirements-build.txt")
STAND_INS = ("bin/python3", "bin/python3.14", "bin/python", "bin/npm", "bin/fudaba", ".tools/uv/bin/uv")
STAND_IN = """#!/usr/bin/env bash
echo "${0##*/} $*" >>calls
env >>environments
if [ "$2" = venv ]; then mkdir -p "${!#}"; fi
"""


@pytest.fixture
def checkout(tmp_path):
    for folder in ("tools", "bin", "node_modules", ".tools/uv/bin", ".venv/bin"):
        (tmp_path / folder).mkdir(parents=True)
    for name in NEEDED:
        shutil.copy(ROOT / name, tmp_path / name)
    for name in (*STAND_INS, ".venv/bin/python"):
        (tmp_path / name).write_text(STAND_IN)
        (tmp_path / name).chmod(0o755)
    return tmp_path


def run(checkout, command, **variables):
    path = f"{checkout / 'bin'}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", "build.sh", command], cwd=checkout, env={"PATH": path, **variables}, check=True)


@pytest.mark.parametrize("command", ["build", "serve"])
def test_the_tools_stay_out_of_the_users_own_environment(checkout, command):
    before = sorted((checkout / ".venv").rglob("*"))
    run(checkout, command)
    installs = [call for call in (checkout / "calls").read_text().splitlines() if "pip install" in call]
    assert installs
    assert all("--python .tools/venv " in call for call in installs)
    assert sorted((checkout / ".venv").rglob("*")) == before


def test_neither_an_active_environment_nor_pips_isolation_reaches_the_tools(checkout):
    leaks = ("VIRTUAL_ENV", "PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER", "PIP_TARGET", "UV_CONSTRAINT")
    run(checkout, "build", PIP_INDEX_URL="the-users-mirror", **dict.fromkeys(leaks, "leaked"))
    seen = (checkout / "environments").read_text()
    assert "=leaked" not in seen
    assert "PIP_INDEX_URL=the-users-mirror" in seen


@pytest.mark.parametrize(
    ("command", "given", "count"), [("build", None, 6), ("serve", None, 6), ("build", "", 0), ("test", "wss://a", 0)]
)
def test_a_build_names_relays_unless_told_not_to_and_the_tests_build_never_does(checkout, command, given, count):
    shutil.copy(ROOT / "tools/requirements-test.txt", checkout / "tools")
    for name in ("ruff", "mypy", "lint-imports", "pytest", "chromium-headless-shell"):
        shutil.copy(checkout / ".venv/bin/python", checkout / "bin" / name)
    (checkout / "bin/python").write_text('#!/bin/sh\n[ "$2" != tools.site ] || echo "$FUDABA_RELAYS" >relays\n')
    run(checkout, command, **({} if given is None else {"FUDABA_RELAYS": given}))
    assert (checkout / "relays").read_text().count("wss://") == count


@pytest.mark.parametrize("failing", [None, "ruff", "mypy", "lint-imports", "pytest"])
def test_the_test_command_fails_if_any_check_does(checkout, failing):
    shutil.copy(ROOT / "tools/requirements-test.txt", checkout / "tools")
    for name in ("ruff", "mypy", "lint-imports", "pytest", "chromium-headless-shell"):
        (checkout / "bin" / name).write_text(f"#!/bin/sh\nexit {int(name == failing)}\n")
        (checkout / "bin" / name).chmod(0o755)
    with pytest.raises(subprocess.CalledProcessError) if failing else nullcontext():
        run(checkout, "test")

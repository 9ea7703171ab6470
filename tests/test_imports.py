"""import-linter holds the layers. These tests hold what it cannot: no cycles within a layer, and no early loading."""

import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

from fudaba.games import GAMES, game_named

PACKAGES = ["fudaba", "page"]


def cycle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None


@pytest.mark.parametrize("package", PACKAGES)
def test_no_modules_import_each_other_in_a_cycle(package):
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph(package, cache_dir=None)
    assert cycle_in({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}) is None


def test_a_cycle_would_be_found():
    assert set(cycle_in({"a": {"b"}, "b": {"c"}, "c": {"a"}, "d": {"a"}})) == {"a", "b", "c"}


@pytest.mark.parametrize("game", GAMES)
def test_a_match_loads_no_other_game_and_none_of_the_parts_that_can_wait(game):
    script = f"import sys, fudaba; fudaba.new_match({game!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    packages = {name: type(game_named(name)).__module__ for name in GAMES}
    own = packages.pop(game)
    parts = [
        f"{own}.{part}" for part in ("opponent", "puzzles", "friend", "balance", "training", "headings", "journey")
    ]
    later = (*packages.values(), *parts, "fudaba.arena", "fudaba.friend", "fudaba.journey", "fudaba.puzzles")
    assert own in loaded
    assert [module for module in loaded if module.startswith(later)] == []


def test_no_test_imports_a_benchmark():
    sources = Path(__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(rb"(?m)^\s*(from|import) benchmarks", path.read_bytes())] == []

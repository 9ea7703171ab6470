"""Before and after a memory snapshot. No JavaScript object may be alive in one, so stand-ins take their place."""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType

_BRIDGES = ("js", "glue")


def prepare() -> None:
    sys.modules.update({name: ModuleType(name) for name in _BRIDGES})
    import_module("main")
    warm_up = import_module("page.app.warm_up")
    for step in (*warm_up.steps(), *warm_up.later_steps()):
        step()


def wake() -> None:
    for name in _BRIDGES:
        vars(sys.modules.pop(name))["__getattr__"] = partial(_from_javascript, name)


def _from_javascript(bridge: str, name: str) -> object:
    return getattr(sys.modules.get(bridge) or import_module(bridge), name)

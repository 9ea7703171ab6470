from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
ENGINE = ROOT / "engine"
WEB = ROOT / "web"
MODULES = ROOT / "node_modules"
PYODIDE = MODULES / "pyodide"
CACHE = ROOT / "build"
DIST = ROOT / "dist"

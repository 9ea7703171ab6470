"""JavaScript and CSS, bundled by esbuild."""

import json
import subprocess

from tools.site.paths import MODULES, WEB

# web/js/early.js turns away anything older, by the last feature that each of them gained.
OLDEST_BROWSERS = {"Chrome": "123", "Safari": "17.5", "Firefox": "121"}

_COMMON = (
    "--bundle",
    "--minify",
    "--log-level=warning",
    "--external:node:*",
    "--external:techniques.svg",
    "--external:ws",
    "--external:*.woff2",
    "--loader:.svg=dataurl",
    "--target=" + ",".join(name.lower() + version for name, version in OLDEST_BROWSERS.items()),
)


def bundle(entry: str, *options: str, **constants: object) -> bytes:
    defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    return subprocess.check_output([MODULES / ".bin" / "esbuild", WEB / entry, *_COMMON, *options, *defines])


def loaders(source: str, build: dict[str, object]) -> dict[str, bytes]:
    """The page's and the worker's, taking their files from `js/sources/SOURCE.js`."""
    alias = f"--alias:source={WEB / 'js' / 'sources' / source}.js"
    return {name: bundle(f"js/{name}", "--format=esm", alias, BUILD=build) for name in ("boot.js", "worker.js")}

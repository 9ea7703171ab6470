"""When the package is built or installed: compiles the message catalogs, and puts the built site in the wheel."""

import runpy
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildWhatIsShipped(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "tools", "catalogs.py")))["compile_all"]()
        if version == "editable":
            return
        try:
            subprocess.run(["bash", "build.sh"], cwd=self.root, check=True)
        except (OSError, subprocess.CalledProcessError):
            self.app.display_warning(
                "The site could not be built (it needs bash and Node), so `fudaba serve` has none."
            )
        else:
            build_data["force_include"]["dist"] = "fudaba/site"

import re
import shlex

import pytest

from fudaba.cli import main
from tools.site.paths import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readmes_python_example_runs():
    names = {}
    exec(re.search(r"```python\n(.*?)```", README, re.DOTALL)[1], names)
    assert names["match"].result is not None


def test_the_librarys_journey_example_runs():
    names = {}
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8").partition("## Journeys")[2]
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert (names["run"].phase, len(names["run"].fights)) == ("map", 1)


@pytest.mark.parametrize("command", re.findall(r"^\$ fudaba (.*)", README, re.MULTILINE))
def test_the_readmes_commands_run(command, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

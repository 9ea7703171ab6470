"""The licences of all that the site bundles, from the folder `licences`."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tools.site.paths import ROOT

FOLDER = ROOT / "licences"


@dataclass(frozen=True)
class Part:
    """An entry of parts.toml."""

    name: str
    licence: str
    texts: Sequence[str] = ()
    packages: Sequence[str] = ()
    note: str = ""


@dataclass(frozen=True)
class Notice:
    title: str
    text: str


def parts() -> list[Part]:
    return [Part(**entry) for entry in tomllib.loads(_read("parts.toml"))["part"]]


def notices(packages: Iterable[str]) -> list[Notice]:
    """Ours, and then everyone else's. Each of `packages` must be among them."""
    listed = parts()
    if missing := set(packages).difference(*(part.packages for part in listed)):
        raise LookupError(f"licences/parts.toml has no entry for {', '.join(sorted(missing))}")
    ours = Notice("Fudaba (MIT)", (ROOT / "LICENSE").read_text(encoding="utf-8").strip())
    return [ours, *map(_notice, listed)]


def licences(packages: Iterable[str]) -> bytes:
    """The notices as one text file."""
    return "\n\n".join(f"{'=' * 78}\n{notice.title}\n\n{notice.text}" for notice in notices(packages)).encode()


def _notice(part: Part) -> Notice:
    paragraphs = [part.note, *map(_read, part.texts)]
    return Notice(f"{part.name} ({part.licence})", "\n\n".join(filter(None, paragraphs)))


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8").strip("\n")

"""A sound item of every kind that the store keeps. The fuzzing uses it inside Pyodide, so it does without pytest."""

import json
from pathlib import Path


def sample(name, version=1):
    return (Path(__file__).parent / f"{name}-{version}.json").read_text(encoding="utf-8")


FRIEND = json.loads(sample("friend"))
EVERY_KIND = {
    **dict.fromkeys(("history:a", "match:zenshinken", "practice:zenshinken"), sample("save")),
    "review:a": sample("review"),
    "set:a": '{"format":1,"game":"zenshinken","name":"Mine","cards":[{"id":"a","name_en":"A"}]}',
    "deck:a": '{"format":1,"set":"starlight","name":"Mine","cards":["vega"]}',
    "report:dojo": sample("report"),
    FRIEND["key"]: FRIEND["entry"],
    "puzzle:zenshinken:a": '{"mark":"solved"}',
    **json.loads(sample("puzzles", 2)),
    **json.loads(sample("journey")),
    "rating:zenshinken": '{"format":1,"value":1200,"matches":3}',
    "language": "ja",
}
"""Texts by key."""


def backup_of(shelf=None, history=()):
    return json.dumps({"fudaba-backup": 1, "shelf": shelf or {}, "history": list(history)}).encode()

"""A game that supplies only its rules gets all that is written for any game. `test_every_game.py` checks it too."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import fudaba
from fudaba.cli import main
from fudaba.friend import Side, read
from fudaba.games import read_any_cards
from fudaba.opponents import LEVELS
from fudaba.opponents.budget import Budget
from fudaba.opponents.coach import hint, judge
from fudaba.opponents.review import decisions, line_text, reason, summarise
from fudaba.opponents.tactics import after
from fudaba.puzzles.book import book
from tests.card_sets import HERE
from tests.engine import third_game
from tests.engine.third_game import CONTENDER, NAME


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    with third_game.listed():
        yield


def test_its_folder_and_one_entry_give_it_the_command(tmp_path):
    shutil.copytree(Path(fudaba.__file__).parent, tmp_path / "fudaba", ignore=shutil.ignore_patterns("site"))
    third_game.plug_into(tmp_path)
    (tmp_path / "record.json").write_text(CONTENDER.finished(1).record())

    def printed(words):
        command = [sys.executable, "-m", "fudaba", *words.split()]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}, text=True)

    report = json.loads(printed(f"arena {NAME} casual random --matches 4 --jobs 1 --balance --json --html out.html"))
    assert (report["score"]["matches"], report["balance"]["lengths"]) == (4, {"8": 4})
    assert "High Card: the balance" in (tmp_path / "out.html").read_text(encoding="utf-8")
    assert printed("replay record.json").count(" played ") == 8


def test_the_levels_rise_in_strength(capsys):
    scores = []
    for level in LEVELS:
        assert main(["arena", NAME, level, "random", "--playouts", "60", "--jobs", "1", "--json"]) == 0
        scores.append(json.loads(capsys.readouterr().out)["score"]["mean"])
    assert scores == sorted(scores)
    assert scores[-1] > 0.7


def test_the_coach_hints_and_reviews():
    match = CONTENDER.finished(3)
    found = decisions(match)
    for each in found:
        line = hint(each.view, playouts=20).line
        assert line_text(each.view, line) in each.view.moves
        scores = each.view.scores[each.seat] < after(each.view.deal(Random(0)), line).scores[each.seat]
        assert reason(each.view, line).startswith("Improves") == scores
    verdicts = [judge(each.view, each.played, Budget(playouts=20), each.before) for each in found]
    assert [len(seat.chances) for seat in summarise(match, found, verdicts)] == [len(match.steps) + 1] * 2


@pytest.mark.parametrize("host_seat", [0, 1])
def test_friends_play_it_to_a_verified_end(host_seat):
    receiver, rng = Side.invite(NAME, seat=host_seat), Random(0)
    sender = Side.accept(read(receiver.code))
    while sender.code:
        receiver.receive(read(sender.code))
        sender, receiver = Side.restore(receiver.text()), sender
        while sender.deciding:
            sender.play(rng.choice(sender.match.legal_moves()))
    assert sender.verified.record() == receiver.verified.record()
    assert sender.verified.result is not None
    assert all(side.match.view(side.seat) == side.verified.view(side.seat) for side in (sender, receiver))


def test_it_goes_without_puzzles_decks_and_card_files(capsys):
    assert book(NAME) == ()
    assert read_any_cards((HERE / "zenshinken-1.csv").read_bytes())[0].name == "zenshinken"
    with pytest.raises(fudaba.BadSetup, match="High Card has no card sets"):
        fudaba.read_cards(NAME, "id")
    assert main(["arena", NAME, "casual", "casual", "--decks", "a", "b"]) == 1
    assert "--decks is for twinkle-master only" in capsys.readouterr().err

import io
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

import fudaba
from fudaba.cli import main
from fudaba.games import GAMES

DOJO = Path(fudaba.__file__).parent / "zenshinken" / "dojo.csv"


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def test_check_prints_the_cards(capsys):
    assert main(["check", str(DOJO)]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Zenshinken: 16 cards",
        "jab  Jab: stance 00, marks high, link 01",
    ]


def test_check_fails_with_the_mistakes_in_the_users_language(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    (tmp_path / "set.csv").write_bytes(DOJO.read_bytes().replace(b"00,high,", b"02,high,"))
    assert main(["check", str(tmp_path / "set.csv")]) == 1
    assert capsys.readouterr().err.startswith("2行目、stance列")


@pytest.mark.parametrize("command", ["check", "replay", "serve"])
def test_a_missing_file_is_named(command, capsys):
    assert main([command, "nowhere"]) == 1
    assert "nowhere" in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_play_explains_a_bad_move_and_goes_on_to_the_end(game, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("dance\n" + "１\n" * 6 + "Resign\n"))
    assert main(["play", game, "--seed", "1"]) == 0
    printed = capsys.readouterr().out
    assert "“dance”" in printed
    assert printed.endswith("You resigned.\n")


def test_serve_prints_its_address_and_sets_the_types_itself(tmp_path):
    types = {"a.js": "text/javascript", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}
    for name in ["index.html", *types]:
        (tmp_path / name).touch()
    command = [sys.executable, "-m", "fudaba", "serve", tmp_path, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http://127.0.0.1:"))
            assert {name: urlopen(address + name).headers["Content-Type"] for name in types} == types
        finally:
            server.terminate()

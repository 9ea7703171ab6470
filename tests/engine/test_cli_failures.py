"""Whatever goes wrong around the command, it says so in a line, and nothing that it prints commands the terminal."""

import json
import os
import subprocess
import sys
from pathlib import Path

import dask
import pytest
from distributed import LocalCluster

import fudaba
from fudaba.arena.contest import Contest
from fudaba.cli import main, spreading
from fudaba.core.text import harmless
from tests.engine.test_card_files import CLEAN
from tests.engine.test_cli import DOJO
from tests.fuzzing import COMMANDS

FULL = pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no device that is always full")


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        pytest.param('check "$1" >/dev/full', 1, "Cannot write the output: No space left on device.\n", marks=FULL),
        pytest.param("--help >/dev/full", 1, "Cannot write the output: No space left on device.\n", marks=FULL),
        pytest.param("check nowhere 2>/dev/full", 1, "", marks=FULL),
        ('check "$1" >&-', 1, "Cannot write the output: Bad file descriptor.\n"),
        ("check nowhere 2>&-", 1, ""),
        ("arena zenshinken random random --matches 2 --jobs 2 >/dev/null 2>&-", 0, ""),
        ("play >/dev/null <&-", 130, ""),
    ],
)
def test_a_full_or_closed_stream_gives_no_traceback(words, status, message):
    command = ["sh", "-c", f'"$0" -m fudaba {words}', sys.executable, DOJO]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", message)


def test_a_reader_that_leaves_is_no_failure():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "fudaba", "check", DOJO]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_no_record_file_name_or_argument_commands_the_terminal(tmp_path, capsys):
    rows = [row | {"name_en": f"A{COMMANDS}\ud800"} for row in fudaba.read_cards("zenshinken", CLEAN)]
    record = tmp_path / "record.json"
    record.write_text(fudaba.new_match("zenshinken", 1, cards=rows).record(), encoding="utf-16")
    assert main(["replay", str(record)]) == 0
    assert main(["check", COMMANDS]) == 1
    with pytest.raises(SystemExit):
        main(["check", "file", COMMANDS])
    for printed in capsys.readouterr():
        assert "title" in printed
        assert harmless(printed) == printed


def test_a_report_can_be_named_after_any_file(tmp_path):
    cards, report = tmp_path / "my\udcff\u202eset.csv", tmp_path / "report.html"
    cards.write_text(CLEAN)
    words = ["arena", "zenshinken", "random", "random", "--matches", "2", "--jobs", "1"]
    assert main([*words, "--cards", str(cards), "--html", str(report)]) == 0
    assert "myset" in report.read_text()


def test_a_yardstick_of_the_other_game_is_refused_before_any_match():
    with pytest.raises(fudaba.BadSetup, match="no opponent “rollout-400”"):
        Contest(game="twinkle-master", players=("random", "rollout-400")).check()


def test_a_scheduler_that_dies_leaves_the_matches_so_far(capsys, monkeypatch):
    options = {"n_workers": 1, "threads_per_worker": 1, "host": "127.0.0.1", "scheduler_port": 0, "processes": False}
    timeout = dask.config.set({"distributed.comm.timeouts.connect": "1s"})  # Or the worker waits 30 s to leave.
    with timeout, LocalCluster(**options, protocol="tcp", dashboard_address="127.0.0.1:0") as cluster:
        on_cluster = spreading._on_cluster

        def dying(*arguments):
            outcomes = on_cluster(*arguments)
            yield next(outcomes)
            cluster.sync(cluster.scheduler.close)
            yield from outcomes

        monkeypatch.setattr(spreading, "_on_cluster", dying)
        monkeypatch.setattr(spreading, "_SECONDS_TO_CONNECT", 2)
        words = ["arena", "zenshinken", "casual", "casual", "--matches", "400", "--json"]
        assert main([*words, "--dask", cluster.scheduler_address]) == 1
    printed = capsys.readouterr()
    played = json.loads(printed.out)["score"]["matches"]
    assert 0 < played < 400
    assert f"Only {played} of 400 matches were played." in printed.err
    assert "Traceback" not in printed.err

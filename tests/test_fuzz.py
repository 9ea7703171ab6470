"""Every reader, given damaged copies of good input, accepts it or refuses it clearly, in bounded time and memory.

FUZZ_ROUNDS sets how many copies each gets.
"""

import os
import re
import signal
import tracemalloc
from pathlib import Path
from random import Random

import pytest

import fudaba
from fudaba.core.errors import BadInput
from fudaba.core.packing import pack, unpack
from fudaba.twinkle import deckcode, decks
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from tests.fuzz_page_readers import PAGE_READERS

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "120"))
CPU_SECONDS_EACH = 10
"""Far beyond any honest reading: it turns a hang into a failure, and measures no speed."""
MOST_BYTES = 100_000_000
TESTS, ENGINE = Path(__file__).parent, Path(fudaba.__file__).parent
CARDS = CARD_FORMAT.load(BUILT_IN)
NASTY = [
    b"",
    b"\0",
    b'"',
    b",",
    b"\n",
    b"-1",
    b"1e999",
    b"9" * 5000,
    b"null",
    b"[]",
    b"{}",
    b"true",
    b"\\ud800",
    b"\xff",
    b"{x}",
    "０札".encode(),
    b"[" * 3000,
]


def text(reader):
    return lambda content: reader(content.decode(errors="replace"))


def playable(game):
    def read(content):
        match = fudaba.new_match(game, 1, cards=fudaba.read_cards(game, content))
        fudaba.load_match(match.record())

    return read


BOUT = (TESTS / "playthroughs/zenshinken.json").read_bytes()
READERS = {
    "bout record": (text(fudaba.load_match), BOUT),
    "battle record": (text(fudaba.load_match), (TESTS / "playthroughs/twinkle-master.json").read_bytes()),
    "record link": (text(lambda code: fudaba.load_match(unpack(code))), pack(BOUT.decode()).encode()),
    "deck code": (
        text(lambda code: deckcode.decode(CARDS, code)),
        deckcode.encode(CARDS, decks.checked(CARDS, "venom")).encode(),
    ),
    "techniques": (playable("zenshinken"), (ENGINE / "zenshinken/dojo.csv").read_bytes()),
    "characters": (playable("twinkle-master"), (ENGINE / "twinkle/starlight.csv").read_bytes()),
    **PAGE_READERS,
}


def damaged(content, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        words = list(re.finditer(rb'"[\w ]*"|\w+|.|\Z', content, re.DOTALL))
        word, other = rng.choice(words), rng.choice(words)
        end = word.end() if rng.random() < 0.9 else max(word.end(), other.end())
        content = (
            content[: word.start()]
            + rng.choice([rng.choice(NASTY), other[0], word[0] * 2, rng.randbytes(2)])
            + content[end:]
        )
    return content


def give_up(*_):
    raise TimeoutError("the reader hung")


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_is_read_or_clearly_refused(name):
    (read, good), rng, refused = READERS[name], Random(name), 0
    read(good)
    signal.signal(signal.SIGVTALRM, give_up)
    tracemalloc.start()
    try:
        for _ in range(ROUNDS):
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_EACH)
            try:
                read(damaged(good, rng))
            except BadInput as refusal:
                refused += bool(str(refusal))
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        tracemalloc.stop()
    assert refused > ROUNDS // 10

"""Every reader, given hostile input and damaged copies of good input, accepts it or refuses it clearly.

To add a reader, give it a line in `READERS`. This module also runs inside Pyodide, so it does not use pytest.
"""

import pkgutil
import re
from pathlib import Path
from random import Random

import fudaba
from fudaba import friend
from fudaba.core.errors import MAX_LINE, MAX_PROBLEMS, BadInput
from fudaba.core.playthrough import playthrough
from fudaba.core.record import Record
from fudaba.core.text import harmless
from fudaba.formats.packing import pack, unpack
from fudaba.games import read_unfinished_cards
from fudaba.journey.links import code_of, run_of_code
from fudaba.journey.run import Run
from fudaba.twinkle import deckcode, decks
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from tests.fuzz_page_readers import PAGE_READERS

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
BOUT, BATTLE = ((PLAYTHROUGHS / f"{game}.json").read_bytes() for game in ("zenshinken", "twinkle-master"))
DOJO = pkgutil.get_data("fudaba.zenshinken", "dojo.csv")
STARLIGHT = pkgutil.get_data("fudaba.twinkle", "starlight.csv")
CARDS = CARD_FORMAT.load(BUILT_IN)
INVITATION = b"6eac2aaaagyui62k34yigmqahvxzebkebfykre7g3rdtfmtofljd23qpg4syru4jpdisyiikppmqaiu7a56a"
COMMANDS = "\x1b]0;title\x07\x1b[2J\x9b2J\u202e"
"""What would command a terminal, or reverse the text after it."""

NASTY_WORDS = [
    *(b"", b"\0", b'"', b",", b"\n", b"-1", b"1e999", b"9" * 5000, b"null", b"[]", b"{}", b"true", b"\xff", b"{x}"),
    *(b"\\ud800", b"\\u001b[2J", COMMANDS.encode(), "０札".encode(), b"x " * 5000),
    *(b"[" * 3000, b"[" * 10_000 + b"]" * 10_000),
]


def nested(depth):
    return b'{"fudaba":1,"game":"zenshinken","moves":[],"check":"","setup":{"cards":%b}}' % (
        b"[" * depth + b"]" * depth
    )


def record_with(game, rows):
    return Record(game, {"cards": rows}, []).text().encode()


HOSTILE = {
    "nested 900 deep": nested(900),
    "nested 10,000 deep": nested(10_000),
    "an endless cell": record_with("zenshinken", [{"id": "a", "marks": "x " * 900_000}]),
    "long cells": record_with("zenshinken", [{"marks": " ".join(map(str, range(400)))}] * 100),
    "a mistake in every cell": record_with("twinkle-master", [dict.fromkeys(CARD_FORMAT.header, "x")] * 100),
    "endless moves": Record("zenshinken", {}, ["end"] * 60_000).text().encode(),
    "commands": Record(COMMANDS * 1000, {}, []).text().encode(),
    "half a character": Record("zenshinken", {"\ud800": 1}, []).text().encode(),
    "endless columns": DOJO.replace(b"link", b"link" + b",a" * 20_000),
    "endless rows": DOJO + b"a,a\n" * 20_000,
    "an open quote": DOJO + b'"' + b"a,a\n" * 50_000,
}


def from_link(content):
    fudaba.load_match(unpack(content.decode(errors="replace")))


def replayed(content):
    match = fudaba.load_match(content)
    (match.record() + playthrough(match)).encode()


def playable(game):
    return lambda content: replayed(fudaba.new_match(game, 1, cards=fudaba.read_cards(game, content)).record())


def from_deck_code(content):
    deckcode.decode(CARDS, content.decode(errors="replace"))


def as_text(read):
    return lambda content: read(content.decode(errors="replace"))


RUN = Run.begin("zenshinken", 1)
READERS = {
    "bout record": (replayed, BOUT),
    "battle record": (fudaba.load_match, BATTLE),
    "record link": (from_link, pack(BOUT.decode()).encode()),
    "record in a link": (lambda content: from_link(pack(content.decode(errors="replace")).encode()), BOUT),
    "deck code": (from_deck_code, deckcode.encode(CARDS, decks.checked(CARDS, "venom")).encode()),
    "techniques": (playable("zenshinken"), DOJO),
    "characters": (playable("twinkle-master"), STARLIGHT),
    "unfinished set": (read_unfinished_cards, DOJO),
    "run": (as_text(Run.read), RUN.then(RUN.legal_steps()[0]).text().encode()),
    "run link": (as_text(run_of_code), code_of(RUN).encode()),
    "friend link": (as_text(friend.read), INVITATION),
    **PAGE_READERS,
}
"""By name: a function of bytes, and some good input for it."""


def damaged(content, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        words = list(re.finditer(rb'"[\w ]*"|\w+|\[+|\]+|.|\Z', content, re.DOTALL))
        word, other = rng.choice(words), rng.choice(words)
        end = word.end() if rng.random() < 0.9 else max(word.end(), other.end())
        insert = rng.choice([rng.choice(NASTY_WORDS), other[0], word[0] * 2, rng.randbytes(2)])
        content = content[: word.start()] + insert + content[end:]
    return content


def is_refused(read, content):
    """Any error but a short and harmless refusal escapes."""
    try:
        read(content)
    except BadInput as refusal:
        message = str(refusal)
    else:
        return False
    lines = message.split("\n")
    if not message or harmless(message) != message or len(lines) > MAX_PROBLEMS + 1 or max(map(len, lines)) > MAX_LINE:
        raise AssertionError(f"a message that is not fit to show: {message[:200]!r}")
    return True


def refusals(name, rounds, before_each=lambda: None):
    """Gives the reader every hostile input and so many damaged ones. Returns how many of the latter it refused."""
    (read, good), rng, refused = READERS[name], Random(name), 0
    read(good)
    for content in HOSTILE.values():
        before_each()
        is_refused(read, content)
    for _ in range(rounds):
        before_each()
        refused += is_refused(read, damaged(good, rng))
    return refused

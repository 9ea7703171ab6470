"""Which relays a build names, and what its Content-Security-Policy then allows."""

import re

import pytest

from tools.site import relays
from tools.site.paths import DIST


@pytest.mark.parametrize("name", ["index.html", "fudaba.html"])
def test_the_policy_allows_the_named_relays_and_no_other_origin(name, monkeypatch):
    monkeypatch.setenv("FUDABA_RELAYS", " wss://a.example/nostr, ws://127.0.0.1:7000,,wss://a.example/nostr")
    page = relays.naming((DIST / name).read_bytes(), relays.from_environment())
    assert relays.named_in(page) == ["wss://a.example/nostr", "ws://127.0.0.1:7000"]
    policy = re.compile(rb'Content-Security-Policy" content="([^"]*)')
    origins = re.compile(rb"\w+://[^ ;]*|\*")
    assert origins.findall(policy.search(page)[1]) == [b"wss://a.example", b"ws://127.0.0.1:7000"]
    assert re.search(rb"connect-src [^;]* wss://a.example ws://127.0.0.1:7000;", page)
    assert origins.findall(policy.search(relays.naming(page, []))[1]) == []


@pytest.mark.parametrize(
    "address", ["a.example", "https://a.example", "wss://a wss://b", "wss://a; script-src *", 'wss://a"', "wss://*.a"]
)
def test_a_malformed_address_stops_the_build(address, monkeypatch):
    monkeypatch.setenv("FUDABA_RELAYS", f"wss://good.example,{address}")
    with pytest.raises(SystemExit, match=f"FUDABA_RELAYS: {re.escape(repr(address))} is not an address"):
        relays.from_environment()

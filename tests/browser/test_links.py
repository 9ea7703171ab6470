"""Addresses that messengers have changed, paste boxes, and the share sheet."""

from playwright.sync_api import expect

from fudaba.formats.packing import pack
from fudaba.friend import Side
from tests.browser.friends import invite
from tests.browser.past_matches import careless_match
from tests.page.test_links import DECK_CODE

RECORD = f"record/{pack(careless_match('zenshinken').record())}"
DECK = f"twinkle-master/deck/{DECK_CODE}"

# iOS refuses a request that is made after the tap's own handler has returned.
ONLY_IN_A_TAP = """
    const inTap = () => window.event?.type === "click";
    navigator.clipboard.writeText = (text) => Promise[inTap() ? "resolve" : "reject"]((window.copied = text));
    navigator.share = () => Promise.reject(new DOMException("", inTap() ? window.refusal : "TooLate"));
"""


def test_a_link_opens_whatever_follows_it_and_a_damaged_one_says_so(visit):
    visitor = visit()
    for address, shows in {
        f"{RECORD}。見てね": ".table.watching",
        f"{DECK}.": ".gallery",
        f"{DECK}?utm_source=line": ".gallery",
        "twinkle-master/deck/venom.": ".gallery",
        "zenshinken/puzzles/daily).": "#puzzle",
        "?fbclid=1": "#home",
    }.items():
        expect(visitor.open("settings").open(address)[shows]).to_be_visible()
    for address in ("recor", "zenshinken/puzzles/nothing", "札場"):
        visitor.open("settings").open(address).sees("This address is cut short or damaged.")
    visitor.open("record/" + pack('{"fudaba":' + "[" * 10_000)).sees("nested too deeply")


def test_every_paste_box_takes_every_link(visit, host):
    visitor, invitation = visit(), f"friend/{Side.invite('zenshinken').code}"
    for screen, box in (("friends", "#field-paste"), ("twinkle-master/decks", "#field-code")):
        for address, shows in ((RECORD, ".table.watching"), (DECK, ".gallery"), (invitation, ".challenge")):
            visitor.open(screen)[box].fill(f"Look: {host.address}#/{address}. Good?")
            if box == "#field-code":
                visitor.press("Open")
            expect(visitor[shows]).to_be_visible()


def test_a_share_sheet_that_fails_says_so_and_copying_happens_within_the_tap(visit):
    visitor = visit()
    visitor.context.add_init_script(ONLY_IN_A_TAP)
    invite(visitor, "zenshinken")
    for refusal, told in (("NotAllowedError", 1), ("AbortError", 0)):
        visitor.page.evaluate("name => window.refusal = name", refusal)
        visitor.press("Send")
        expect(visitor[".sender"].get_by_text("Sharing did not work")).to_have_count(told)
    visitor.press("Copy")
    visitor.sees("Copied.")
    assert visitor.page.evaluate("copied") == visitor["#link"].input_value()

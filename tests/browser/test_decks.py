"""The deck builder."""

from playwright.sync_api import expect

from fudaba.twinkle.effects import LOCK
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from tests.browser.visitor import DESKTOP

CARDS = CARD_FORMAT.load(BUILT_IN)
DECKS = "twinkle-master/decks"


def new_deck(visitor):
    visitor.open(DECKS).press("New deck")
    return visitor


def test_browsing_searching_and_filtering(visit):
    visitor = new_deck(visit(DESKTOP))
    expect(visitor[".option"]).to_have_count(36)
    visitor.tap("#count-magic")
    expect(visitor[".option"]).to_have_count(12)
    visitor.tap("#count-magic")
    for typed in ("ＲＥＧＵＬ", "れぐるす"):
        visitor.page.get_by_label("Search").fill(typed)
        expect(visitor[".option"]).to_have_id("card-regulus")
    visitor.page.get_by_label("Search").fill("")
    visitor["#field-filter"].select_option("lock")
    expect(visitor[".option"]).to_have_count(sum(any(s.effect is LOCK for s in card.skills) for card in CARDS))


def test_an_illegal_deck_gets_the_exact_reason_and_loses_no_card(visit):
    visitor = new_deck(visit())
    for card in CARDS.of_attribute["attack"][:7]:
        visitor.tap(f"#card-{card}")
    expect(visitor["#count-attack"]).to_contain_text("7/6")
    for name in ("Share", "Fill the rest"):
        visitor.press(name)
        expect(visitor["dialog"]).to_contain_text("Remove 1 Attack card.")
        visitor.press("Close")
    visitor.reload()
    expect(visitor[".option[aria-pressed=true]"]).to_have_count(7)


def test_naming_copying_and_deleting(visit):
    visitor = new_deck(visit())
    visitor.page.get_by_label("Deck name").press_sequentially("<b>&Mine")
    for name in ("Fill the rest", "Copy", "Back"):
        visitor.press(name)
    expect(visitor[".decks"].first.locator("b")).to_have_text(["<b>&Mine", "<b>&Mine (copy)"])
    visitor.tap(".deck")
    for name in ("Delete", "Delete"):
        visitor.press(name)
    expect(visitor[".decks"].first.locator("b")).to_have_text(["<b>&Mine (copy)"])


def test_a_deck_travels_by_link_or_code(visit):
    sender = new_deck(visit())
    sender.press("Fill the rest")
    names = sender[".option[aria-pressed=true] .naming b"].all_text_contents()
    sender.press("Share")
    code, link = sender["#deck-code"].input_value(), sender["#deck-link"].input_value()

    friend = visit()
    friend.page.goto(link)
    expect(friend[".naming b"]).to_have_text(names)
    friend.press("Back")
    box = friend.page.get_by_label("Deck code or link")
    box.fill(code[:-1])
    box.press("Enter")
    friend.sees("mistyped or cut short")
    box.fill(" " + "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower()))
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True, "bubbles": True})
    expect(box).to_be_visible()
    box.press("Enter")
    expect(friend[".naming b"]).to_have_text(names)


def test_a_bad_link_says_why(visit):
    visit().open("twinkle-master/deck/1AB%3Cb%3E").sees("never contains “<”")


def test_a_released_deck_still_opens(visit):
    stored = '{"format": 1, "set": "starlight", "name": "Old", "cards": ["regulus", "vega"]}'
    visitor = visit().keep("deck:1a", stored).open(f"{DECKS}/1a")
    expect(visitor[".option[aria-pressed=true]"]).to_have_count(2)

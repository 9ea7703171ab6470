"""The deck builder."""

from playwright.sync_api import expect

from fudaba.twinkle.effects import LOCK
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from tests.browser.visitor import DESKTOP

SMALL_PHONE = {"width": 360, "height": 512}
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

    visitor["#field-filter"].select_option("spare")
    visitor.tap("#read-regulus")
    visitor.press("Next card")
    expect(visitor["dialog .character"]).to_contain_text("Blue Fang")
    visitor.press("Add to the deck")
    expect(visitor["#toggle-read"]).to_have_text("Take out of the deck")
    expect(visitor[".row-balance"]).to_have_text("Front only 0 Both rows 1 Back only 0")


def test_an_illegal_deck_gets_the_exact_reason_and_loses_no_card(visit):
    visitor = new_deck(visit(SMALL_PHONE))
    for card in CARDS.of_attribute["attack"][:7]:
        visitor.tap(f"#card-{card}")
    expect(visitor["#count-attack"]).to_contain_text("7/6")
    visitor.press("Fill the rest")
    expect(visitor[".next-step p"]).to_have_text("Added 12 cards. Remove 1 Attack card.")
    for card in ("#card-regulus", "#card-capella"):
        visitor[card].focus()
        expect(visitor[".deck-tray"]).to_be_in_viewport(ratio=1)
    for name in ("Share", "Test", "Play with it"):
        visitor.press(name)
        expect(visitor["dialog"]).to_contain_text("Remove 1 Attack card.")
        visitor.press("Close")
    visitor.reload()
    expect(visitor[".option[aria-pressed=true]"]).to_have_count(19)


def test_naming_copying_and_deleting(visit):
    visitor = new_deck(visit())
    for name in ("Back", "New deck"):
        visitor.press(name)
    for _change in ("in", "out"):
        visitor["#card-vega"].dispatch_event("click")
    visitor.press("Back")
    expect(visitor[".decks"].first).to_be_empty()
    visitor.press("New deck")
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
    sender.page.get_by_label("Deck name").fill("<i>Ｍy 星")
    names = sender[".option[aria-pressed=true] > b"].all_text_contents()
    sender.press("Share")
    code, link = sender["#deck-code"].input_value(), sender["#deck-link"].input_value()

    friend = visit(SMALL_PHONE)
    friend.page.goto(link)
    expect(friend[".naming b"]).to_have_text(names)
    expect(friend["#title"]).to_have_text("<i>Ｍy 星")
    friend.press("Back")
    box = friend.page.get_by_label("Deck code or link")
    box.fill(code[:-1])
    box.press("Enter")
    expect(friend.page.get_by_text("mistyped or cut short")).to_be_in_viewport(ratio=1)
    box.fill(" " + "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower()))
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True, "bubbles": True})
    expect(box).to_be_visible()
    box.press("End")  # With no key between them, two Enters this close would count as one.
    box.press("Enter")
    expect(friend[".naming b"]).to_have_text(names)


def test_a_test_can_be_stopped_and_is_forgotten_when_the_cards_change(visit):
    visitor = new_deck(visit())
    for name in ("Fill the rest", "Test"):
        visitor.press(name)
    expect(visitor[".trial li"].last).to_contain_text("%")
    visitor.press("Stop")
    expect(visitor[".trial-run p"]).to_contain_text("battles.")
    visitor.press("Close")
    visitor.page.get_by_label("Deck name").fill("Renamed")
    status = visitor[".next-step p"]
    expect(status).to_contain_text("Test score")
    visitor.tap(".option[aria-pressed=true]")
    visitor.press("Fill the rest")
    expect(status).to_have_text("Saved, and ready to play.")


def test_a_bad_link_says_why(visit):
    visit().open("twinkle-master/deck/1AB%3Cb%3E").sees("never contains “<”")


def test_a_released_deck_still_opens(visit):
    stored = '{"format": 1, "set": "starlight", "name": "Old", "cards": ["regulus", "vega"]}'
    visitor = visit().keep("deck:1a", stored).open(f"{DECKS}/1a")
    expect(visitor[".option[aria-pressed=true]"]).to_have_count(2)

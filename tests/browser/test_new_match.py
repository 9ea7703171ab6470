"""Choosing an opponent."""

from playwright.sync_api import expect

from fudaba.opponents import rating
from tests.browser import focus

NAME = "<i>Aki</i>"


def test_an_opponent_is_chosen_by_its_face_and_two_people_by_their_names(visit):
    visitor, fetched = visit(), []
    visitor.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    visitor.open()
    assert "opponents.svg" not in fetched
    visitor.press("Opponents")
    focus.go_to(visitor, "[name=opponent]")
    faces = visitor[".roster"].bounding_box()
    for _ in range(2):
        focus.press(visitor, "ArrowRight")
    expect(visitor.page.get_by_role("radio", name="Strong Okon")).to_be_checked()
    expect(visitor["#introduction"]).to_contain_text(f"Rating {rating('zenshinken', 2)}")
    assert visitor[".roster"].bounding_box() == faces
    visitor.page.wait_for_function("() => document.querySelector('#introduction use').getBBox().width > 0")
    visitor.page.get_by_label("Go second").check()
    visitor.press("Start")
    assert visitor.saved("zenshinken").players == ["strong", "human"]
    expect(visitor[".table"]).to_contain_text("Okon")

    for name in ("Menu", "New match"):
        visitor.press(name)
    visitor.page.get_by_label("Two people").check()
    visitor.page.get_by_label("Master, who goes second").fill(NAME)
    visitor.press("Start")
    visitor.sees(f"Pass the device to {NAME}")
    for name in ("Show my hand", "Menu", "Resign", "Resign"):
        visitor.press(name)
    expect(visitor["#result"]).to_contain_text(f"{NAME} resigned")
    expect(visitor[".table"]).to_contain_text(NAME)

    visitor.back()
    expect(visitor["#home"]).to_be_visible()
    visitor.press("History")
    visitor.tap(f"a:has-text('Novice v {NAME}')")
    expect(visitor[".table"]).to_contain_text(NAME)

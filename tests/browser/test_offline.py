"""Whether offline play is ready, updates that wait, and links whose "#" was escaped."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import QUICK_WAITS, leave, next_build, unsent

pytestmark = pytest.mark.real_worker

# A tab of release 0.1.0 does not notice a new service worker.
DEAF = "navigator.serviceWorker.addEventListener = () => {}"
SCROLLS = "home => home.scrollHeight > home.clientHeight"


def test_the_page_says_when_offline_play_is_ready_and_keeps_trying_until_it_is(visit, host):
    host.broken.add("icon-180.png")
    visitor = visit(service_workers="allow", hurry=False)
    visitor.context.add_init_script(QUICK_WAITS + unsent("start", "snapshot"))
    visitor.open().sees("Not ready for offline play")
    visitor.press("Credits and download")
    visitor.sees("fits in one file")
    expect(visitor.page.get_by_text("already works offline")).to_be_hidden()
    host.broken.clear()
    visitor.sees("already works offline")
    visitor.press("Home")
    visitor.sees("Ready for offline play.")
    assert not visitor["#home"].evaluate(SCROLLS)
    visitor.press("日本語")
    visitor.sees("オフラインでも遊べます。")
    assert not visitor["#home"].evaluate(SCROLLS)

    host.stop()
    visitor.page.goto(f"{host.address}%23%2Fzenshinken%2Frules", wait_until="commit")
    assert visitor.page.evaluate("location.href") == f"{host.address}#/zenshinken/rules"
    leave(visitor)


def test_taking_an_update_moves_every_tab_to_it_and_loses_no_match(visit, host, tmp_path):
    visitor = visit(service_workers="allow")
    visitor.context.add_init_script(unsent("start", "snapshot"))
    visitor.open().sees("Ready for offline play.")
    old, other = visitor.context.new_page(), visitor.context.new_page()
    old.add_init_script(DEAF)
    visitor.open("zenshinken/play", old)
    match = visitor.saved("zenshinken").id
    other.goto(f"{host.address}icon.svg")
    other.evaluate("window.untouched = true")

    host.folder = next_build(tmp_path / "next")
    # More than once, because a check that began before the deploy would answer for this one too.
    offered = "() => dispatchEvent(new Event('online')) && document.querySelector('#offline button')"
    visitor.page.wait_for_function(offered, polling=1000)
    visitor.sees("A new version is ready.")
    assert not visitor["#home"].evaluate(SCROLLS)
    assert old.locator("body[data-next]").count() == 0
    visitor.press("Update")
    expect(visitor["body[data-next] #offline"]).to_have_text("Ready for offline play.")
    expect(old.locator("body[data-next] .dojo")).to_be_visible()
    assert visitor.saved("zenshinken").id == match
    assert other.evaluate("window.untouched")
    leave(visitor)


@pytest.fixture
def without_python(visit):
    visitor = visit()
    visitor.context.route("**/{boot.js,*.mjs}", lambda route: route.fulfill(content_type="text/javascript"))
    yield visitor
    leave(visitor)


def test_a_link_whose_hash_was_escaped_is_recovered(without_python, host):
    page = without_python.page
    for sent, meant in {
        "%23/friend/abc": "#/friend/abc",
        "%23%2Ffriend%2fabc": "#/friend/abc",
        "%2523%252Ffriend%252Fabc": "#/friend/abc",
        "index.html%23/friend/abc": "index.html#/friend/abc",
        "%23/friend/abc?utm_source=x": "#/friend/abc",
        "?openExternalBrowser=1%23/friend/abc&fbclid=x": "?openExternalBrowser=1#/friend/abc",
        "%3FopenExternalBrowser%3D1%23%2Ffriend%2Fabc": "?openExternalBrowser=1#/friend/abc",
        "?tag=%23cards": "?tag=%23cards",
        "%23//elsewhere.invalid/%": "#//elsewhere.invalid/%",
    }.items():
        page.goto("about:blank")
        page.goto(host.address + sent, wait_until="commit")
        expect(page.locator("#home")).to_be_visible()
        assert page.evaluate("location.href") == host.address + meant


def test_any_other_missing_address_says_so_and_links_to_the_site(without_python, host):
    assert without_python.page.goto(f"{host.address}friend/abc/def").status == 404
    expect(without_python["main"]).to_contain_text("This address is damaged")
    expect(without_python["main"]).to_contain_text("アドレスが正しくありません")
    expect(without_python["#site"]).to_have_attribute("href", host.address)


def test_a_path_that_looks_like_a_host_leads_to_no_other_origin(without_python, host):
    """Such a path reaches 404.html where the site is at the root of its host."""
    page, origin = without_python.page, host.address.split("/someone")[0]
    page.route("**/*", lambda route: route.fulfill(status=404, path=host.folder / "404.html"))
    page.goto(f"{origin}//elsewhere.invalid/%23/friend/abc", wait_until="commit")
    expect(page.locator("#site")).to_be_visible()
    assert page.url == f"{origin}//elsewhere.invalid/#/friend/abc"
    without_python.context.close()  # An open page may ask for more at any time.
    assert all(address.startswith(f"{origin}/") for address in without_python.elsewhere)
    without_python.elsewhere.clear()

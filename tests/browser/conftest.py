import pytest
from playwright.sync_api import sync_playwright

from tests.browser.mishaps import unsent
from tests.browser.profiles import Profiles
from tests.browser.visitor import Visitor
from tools.hosting import Host, launch_chromium
from tools.site.paths import DIST
from tools.site.relays import named_in

# Optimised WebAssembly repays its compiling only in a profile that serves many tests.
NO_OPTIMISING = "--js-flags=--liftoff-only"
# Pages are laid out and hit-tested as ever, but nobody looks or listens. A screenshot needs a browser of its own.
NO_OUTPUT = ("--force-gpu-mem-available-mb=0", "--disable-audio-output")


@pytest.fixture(scope="session")
def playwright():
    if named_in((DIST / "index.html").read_bytes()):
        pytest.exit("dist/ names relays. The tests need a build without any, which `./build.sh test` makes.")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright, NO_OPTIMISING, *NO_OUTPUT)


@pytest.fixture(scope="session")
def profiles(playwright, browser):
    return Profiles(browser, lambda: launch_chromium(playwright, *NO_OUTPUT))


@pytest.fixture
def host(profiles):
    """At the last test's port if that is still free, since a profile can be lent again only at the same origin."""
    with Host(port=profiles.host.port if profiles.host else 0) as profiles.host:
        yield profiles.host


@pytest.fixture
def visit(browser, profiles, host, request):
    """Makes visitors. None may leave a console error behind, or have asked another origin for anything.

    They borrow a profile that has all but started, unless the test is marked `real_worker` or has a site of its own.
    """
    visitors = []

    def visitor(*arguments, **options):
        is_usual_site = host is profiles.host and host.folder == DIST and host.address.startswith("http")
        if is_first_visit := request.node.get_closest_marker("real_worker"):
            options.setdefault("unasked", True)  # A stored setting would make it a later visit.
        borrows = is_usual_site and not is_first_visit
        visitors.append(Visitor(profiles if borrows else browser, host, *arguments, **options))
        if not (borrows or is_first_visit):
            visitors[-1].context.add_init_script(unsent("start"))
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.context.close()
    assert [(each.errors, each.elsewhere) for each in visitors] == [([], [])] * len(visitors)

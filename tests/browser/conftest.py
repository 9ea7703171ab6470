import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor
from tools.hosting import Host, launch_chromium


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def visit(browser, host):
    """Makes visitors. None may leave a console error behind, or have asked another origin for anything."""
    visitors = []

    def visitor(*arguments, **options):
        visitors.append(Visitor(browser, host, *arguments, **options))
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.context.close()
    assert [(each.errors, each.elsewhere) for each in visitors] == [([], [])] * len(visitors)

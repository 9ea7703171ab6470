import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor
from tools.hosting import Host, launch_chromium

# A test's page is gone before optimised WebAssembly has repaid its compiling.
NO_OPTIMISING = "--js-flags=--wasm-tiering-budget=200000000"
# Starting the worker takes a third of a short test's time, and many tests never ask it anything.
WORKER_ON_DEMAND = """{
    const RealWorker = Worker;
    Worker = class {
        constructor(...given) { this.given = given }
        postMessage(message) {
            if (message === "start") return;
            const { onmessage, onerror } = this;
            (this.real ??= Object.assign(new RealWorker(...this.given), { onmessage, onerror })).postMessage(message);
        }
        terminate() { this.real?.terminate() }
    }
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, NO_OPTIMISING)


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def visit(browser, host, request):
    """Makes visitors. None may leave a console error behind, or have asked another origin for anything."""
    visitors = []

    def visitor(*arguments, **options):
        visitors.append(Visitor(browser, host, *arguments, **options))
        if not ("service_workers" in options or request.node.get_closest_marker("real_worker")):
            visitors[-1].context.add_init_script(WORKER_ON_DEMAND)
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.context.close()
    assert [(each.errors, each.elsewhere) for each in visitors] == [([], [])] * len(visitors)

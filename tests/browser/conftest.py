import pytest
from playwright.sync_api import sync_playwright

from tests.browser.repeat_visits import start_from_snapshot
from tests.browser.visitor import Visitor
from tools.hosting import Host, launch_chromium
from tools.site.paths import DIST
from tools.site.relays import named_in

# A test's page is gone before optimised WebAssembly has repaid its compiling.
NO_OPTIMISING = "--js-flags=--liftoff-only"
# Pages are laid out and hit-tested as ever, but nobody looks or listens. A screenshot needs a browser of its own.
NO_OUTPUT = ("--force-gpu-mem-available-mb=0", "--disable-audio-output")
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
    if named_in((DIST / "index.html").read_bytes()):
        pytest.exit("dist/ names relays. The tests need a build without any, which `./build.sh test` makes.")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, NO_OPTIMISING, *NO_OUTPUT)


@pytest.fixture
def host():
    with Host() as host:
        yield host


@pytest.fixture
def visit(browser, host, request):
    """Makes visitors. None may leave a console error behind, or have asked another origin for anything.

    They take two short cuts, the snapshot and a late worker, unless the test is about starting or being offline.
    """
    visitors = []

    def visitor(*arguments, **options):
        visitors.append(Visitor(browser, host, *arguments, **options))
        if not ("service_workers" in options or request.node.get_closest_marker("real_worker")):
            if host.folder == DIST and host.address.startswith("http"):
                start_from_snapshot(visitors[-1].context, host)
            visitors[-1].context.add_init_script(WORKER_ON_DEMAND)
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.context.close()
    assert [(each.errors, each.elsewhere) for each in visitors] == [([], [])] * len(visitors)

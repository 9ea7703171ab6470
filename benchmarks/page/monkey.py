"""python -m benchmarks.page.monkey [STEPS [SEED]]: clicks, types, goes Back and reloads at random."""

import sys

from tests.browser.monkey import rampage
from tests.browser.visiting import phone, site_and_browser


def main(steps: int = 20_000, seed: int = 1) -> None:
    with site_and_browser() as (host, browser):
        faults, matches = rampage(phone(browser, reduced_motion="reduce"), host.address, steps, seed)
    print(*dict.fromkeys(faults), f"{steps:,} steps, {matches} matches started, {len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

from tests.browser.monkey import rampage
from tests.browser.repeat_visits import start_from_snapshot
from tests.browser.visiting import phone


def test_a_monkey_finds_no_error_no_dead_end_and_loses_no_match(browser, host):
    with phone(browser, reduced_motion="reduce", service_workers="block") as context:
        start_from_snapshot(context, host)
        faults, matches = rampage(context, host.address, steps=500, seed=1)
    assert faults == []
    assert matches > 0

from tests.browser.monkey import rampage
from tests.browser.visiting import DRIVER


def test_a_monkey_finds_no_error_no_dead_end_and_loses_no_match(visit, host):
    context = visit(hurry=False).context
    context.add_init_script(DRIVER)
    faults, matches = rampage(context, host.address, steps=350, seed=1)
    assert faults == []
    assert matches > 0

"""WebRTC will not connect over loopback alone, so each test of friend_live.py gets a small network of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser import friend_live

# Both ends of the pair stay inside the namespace: no packet can leave it.
# Chromium drops its requests when the network changes, so no IPv6 address may come late, and the link must be up.
NETWORK = """ip link set lo up && ip link add near type veth peer name far &&
{ ip link set near addrgenmode none; ip link set far addrgenmode none; true; } &&
ip address add 10.99.0.2/24 dev near && ip link set near up && ip link set far up &&
ip route add default via 10.99.0.1 &&
while ip link show | grep -q NO-CARRIER; do sleep 0.1; done && exec "$@" """


def isolated(*command):
    unshare = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    return subprocess.run(
        [*unshare, "sh", "-c", NETWORK, "sh", *command], capture_output=True, text=True, env=environment, check=False
    )


@pytest.mark.parametrize("name", [name for name in vars(friend_live) if name.startswith("test_")])
def test_live(name):
    if not shutil.which("unshare"):
        pytest.skip("live play is tested in a network namespace, which needs Linux's unshare")
    if (trial := isolated("true")).returncode:
        pytest.skip(f"cannot make a network namespace with a veth pair: {trial.stderr.strip()}")
    ran = isolated(sys.executable, "-m", "pytest", "-q", "--tb=short", f"{Path(friend_live.__file__)}::{name}")
    assert ran.returncode == 0, ran.stdout + ran.stderr

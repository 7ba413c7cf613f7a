"""A laptop and a phone, each in a network namespace of its own, with a cable and no gateway."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

LAPTOP, PHONE = "192.168.77.1", "192.168.77.2"
AWAITING = "import sys; print(flush=True); sys.stdin.read()"
SERVING = """
import sys
from pathlib import Path
from tournament.web.server import HallServer

for lan in (False, True):
    server = HallServer(Path(sys.argv[1]), None, port=None, lan=lan)
    print(*server.start(), flush=True)
    input()
    print(server.presence().phones, *server.presence().tables, flush=True)
    server.stop()
"""
CALLING = """
import json, sys
from tests.web.serving.phone import Phone, ask

phone = Phone(*sys.argv[1:])
try:
    sent, foreign = phone.result(), {"Host": "elsewhere.example"}
except ConnectionRefusedError:
    print(json.dumps("refused"))
else:
    print(json.dumps({
        "page": phone.open()[0],
        "foreign": [
            phone.state(**foreign)[0],
            phone.post("result", sent, **foreign)[0],
            ask(phone.address, "/family.json", **foreign)[0],
            ask(phone.address, "/state.json", **foreign)[0],
        ],
        "result": phone.post("result", sent, Origin=phone.address.rstrip("/"))[1],
        "invites": phone.address + "family" in ask(phone.address)[2].decode(),
    }))
"""


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


@pytest.fixture
def launch():
    with ExitStack() as running:

        def start(*command):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = running.enter_context(subprocess.Popen(command, text=True, **pipes))
            running.callback(process.kill)
            return process

        yield start


@pytest.fixture
def network(launch):
    """The words that run a command on the laptop, and those that run one on the phone."""
    isolated, cable = ("unshare", "--map-root-user", "--net"), ("type", "veth", "peer", "name")
    try:
        run(*isolated, "ip", "link", "add", "name", "one", *cable, "other")
        run("nsenter", "--version")
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this system does not let a test make networks of its own")

    def hold(*way_in):
        holder = launch(*way_in, sys.executable, "-c", AWAITING)
        assert holder.stdout.readline()
        pid = str(holder.pid)
        return pid, ("nsenter", "--target", pid, "--user", "--net", "--preserve-credentials")

    _, laptop = hold(*isolated)
    phone_pid, phone = hold(*laptop, "unshare", "--net")
    run(*laptop, "ip", "link", "add", "name", "wlan0", *cable, "wlan0", "netns", phone_pid)
    for device, address in ((laptop, LAPTOP), (phone, PHONE)):
        run(*device, "ip", "address", "add", f"{address}/24", "dev", "wlan0")
        run(*device, "ip", "link", "set", "wlan0", "up")
    run(*laptop, "ip", "link", "set", "lo", "up")
    return laptop, phone


def test_a_phone_reaches_the_laptop_only_when_it_is_shared(evening, codes, network, launch):
    laptop, phone = network
    server = launch(*laptop, sys.executable, "-c", SERVING, str(evening.file.path))
    own, shared = "http://127.0.0.1:8613/", f"http://{LAPTOP}:8613/"

    def visit():
        addresses = server.stdout.readline().split()
        seen = json.loads(run(*phone, sys.executable, "-c", CALLING, shared, codes[2]))
        print(file=server.stdin, flush=True)
        return addresses, seen, server.stdout.readline().split()

    assert visit() == ([own], "refused", ["0"])
    addresses, seen, present = visit()
    assert (addresses, present) == ([own, shared], ["1", "2"])
    assert seen == {
        "page": 200,
        "foreign": [400, 400, 400, 200],
        "result": {"status": "saved"},
        "invites": True,
    }
    assert evening.division().latest.tables[1].recorded

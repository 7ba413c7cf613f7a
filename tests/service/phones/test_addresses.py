import ifaddr
import pytest

from tournament.service.phones import addresses


@pytest.fixture
def join(monkeypatch):
    def networks(**ips):
        adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in ips.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return networks


def test_the_likeliest_address_comes_first(join):
    join(lo="127.0.0.1", en5="169.254.3.4", docker0="172.17.0.1", v6=("::1", 0, 0), en0="10.0.0.5")
    assert addresses.local_addresses() == ["10.0.0.5", "172.17.0.1", "169.254.3.4"]


def test_a_chosen_address_holds_while_the_laptop_has_it(file, join):
    join(eth0="10.0.0.5", wlan0="192.168.8.2")
    assert addresses.card_base(file) == "http://10.0.0.5:8613"
    addresses.choose(file, "http://192.168.8.2:8613/")
    assert addresses.card_base(file) == "http://192.168.8.2:8613"
    join(eth0="10.0.0.5")
    assert addresses.card_base(file) == "http://10.0.0.5:8613"


def test_on_no_network_cards_name_the_laptop(file, join):
    join(lo="127.0.0.1")
    assert addresses.card_base(file).endswith(".local:8613")


def test_another_address_or_port_than_was_printed_is_warned_of(file, join):
    join(eth0="10.0.0.5", wlan0="192.168.8.2")
    assert addresses.warning(file) is None
    addresses.note_printed(file, "http://192.168.8.2:8613")
    assert addresses.warning(file) is None
    addresses.note_port(file, 9000)
    assert "now at http://192.168.8.2:9000" in addresses.warning(file)
    assert addresses.port_of_cards(file) == 8613
    addresses.note_port(file, 8613)
    join(eth0="10.0.0.5")
    assert "printed for http://192.168.8.2:8613" in addresses.warning(file)


def test_cards_printed_on_no_network_are_warned_of_once_there_is_one(file, join):
    join(lo="127.0.0.1")
    addresses.note_printed(file, addresses.card_base(file))
    join(wlan0="192.168.8.2")
    assert "print the cards again" in addresses.warning(file)

"""Where phones find this laptop, and whether that is still what the cards say.

A base is an address without a path, such as http://192.168.1.20:8613. A card's path follows it.
"""

import re
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from tournament.service.setup.preferences import prefer, preferences
from tournament.service.tournament_file import TournamentFile

DEFAULT_PORT = 8613
_CHOSEN, _PORT, _PRINTED = "phones_host", "phones_port", "cards_printed_for"
_VIRTUAL = re.compile(
    r"^(br-|u?tun|tap|wg|zt)|docker|veth|virbr|vmnet|vbox|virtual|vmware|vpn|tailscale",
    re.IGNORECASE,
)


def local_addresses() -> list[str]:
    """This laptop's IP addresses, the one that a phone is likeliest to reach first."""
    import ifaddr  # slow to load, and only for sharing

    found = [
        (IPv4Address(ip.ip), bool(_VIRTUAL.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda one: (one[0].is_link_local, one[1], not one[0].is_private))
    return list(dict.fromkeys(str(address) for address, _ in found if not address.is_loopback))


def local_name() -> str:
    """What most phones can call this laptop, on whatever network."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def choose(file: TournamentFile, address: str) -> None:
    """`address` is one that the server gave when it started."""
    prefer(file, _CHOSEN, urlsplit(address).hostname or "")


def card_base(file: TournamentFile) -> str:
    """For a card made now: the host chosen, or else the one printed, while this laptop has it."""
    kept, local = preferences(file), local_addresses()
    wanted = [kept.get(_CHOSEN), urlsplit(kept.get(_PRINTED, "")).hostname]
    hosts = [*(host for host in wanted if host in local), *local, *wanted, local_name()]
    return f"http://{next(filter(None, hosts))}:{kept.get(_PORT, DEFAULT_PORT)}"


def printed_base(file: TournamentFile) -> str | None:
    return preferences(file).get(_PRINTED)


def note_printed(file: TournamentFile, base: str) -> None:
    prefer(file, _PRINTED, base)


def warning(file: TournamentFile) -> str | None:
    """Why the printed cards may not work today."""
    printed, today = printed_base(file), card_base(file)
    if printed in (None, today):
        return None
    return (
        f"The cards were printed for {printed}, but this laptop is now at {today}. "
        "Go back to that network and port, or print the cards again."
    )


def port_of_cards(file: TournamentFile) -> int | None:
    """The one printed, or else the one last served on. None stands for the default."""
    kept = preferences(file)
    return urlsplit(kept.get(_PRINTED, "")).port or int(kept.get(_PORT, 0)) or None


def cards_exist(file: TournamentFile, tournament_id: int | None) -> bool:
    with file.reading() as stored:
        event = stored.find(tournament_id)
        return bool(event and stored.cards.of(event.id))


def note_port(file: TournamentFile, port: int) -> None:
    """So that cards made in any window lead to the server."""
    if port != int(preferences(file).get(_PORT, DEFAULT_PORT)):
        prefer(file, _PORT, str(port))

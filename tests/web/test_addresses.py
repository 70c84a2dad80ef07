"""Which address the pages are served on, with made-up adapters. Only loopback addresses are ever opened."""

import io
import socket
from contextlib import closing
from ipaddress import IPv4Address
from queue import SimpleQueue
from types import SimpleNamespace

import httpx
import psutil
import pytest
import segno
from playwright.sync_api import expect

from tests.english import ENGLISH
from voice_host.errors import InputError
from voice_host.screens.web import addresses, screen
from voice_host.screens.web.addresses import LOOPBACK, better_address, home_address
from voice_host.screens.web.screen import WebScreen

LINUX_ROUTES = """Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask
wlan0	00000000	0100000A	0003	0	0	600	00000000
eth0	0038A8C0	00000000	0001	0	0	100	00FFFFFF"""
MACOS_ROUTES = """Destination        Gateway            Flags        Netif Expire
default            10.0.0.1           UGScg        wlan0
192.168.56         link#7             UCS           eth0      !"""
WINDOWS_ROUTES = """Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5     35
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281"""


def adapter(ip, mask="255.255.255.0", hardware="b8:27:eb:00:00:01", flags="up,broadcast", up=True):
    entries = [
        SimpleNamespace(family=socket.AF_INET, address=ip, netmask=mask),
        SimpleNamespace(family=psutil.AF_LINK, address=hardware, netmask=None),
    ]
    return SimpleNamespace(entries=entries, isup=up, flags=flags)


@pytest.fixture
def adapters(monkeypatch):
    present = {"lo": adapter(LOOPBACK)}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: each.entries for name, each in present.copy().items()})
    monkeypatch.setattr(psutil, "net_if_stats", present.copy)
    monkeypatch.setattr(addresses, "_routing_table", lambda: "")
    return present


@pytest.fixture
def wifi(adapters, monkeypatch):
    """Gives the Wi-Fi an address. 127.0.0.2 and up stand in for those of a home network."""
    monkeypatch.setattr(IPv4Address, "is_loopback", property(lambda ip: str(ip) == LOOPBACK))
    monkeypatch.setattr(screen, "_NETWORK_CHECK_SECONDS", 3600)
    return lambda ip: adapters.update(wlan0=adapter(ip))


def status(url, **headers):
    return httpx.get(url, headers=headers, trust_env=False, verify=False).status_code


NAMES = ["docker0", "br-0123456789ab", "virbr0", "tun0", "wg0", "tailscale0", "ztabcdef12", "utun4", "bridge100"]
NAMES += ["vEthernet (WSL)", "VMware Network Adapter VMnet8", "ProtonVPN", "NordLynx", "Local Area Connection* 10"]
OTHERS = {name: adapter("192.168.9.1") for name in NAMES} | {
    "office": adapter("192.168.9.1", flags="up,pointopoint"),
    "Work": adapter("192.168.9.1", mask="255.255.255.255"),
    "Ethernet 2": adapter("192.168.56.1", hardware="0A-00-27-00-00-0C"),
    "eth1": adapter("192.168.9.1", up=False),
    "eth2": adapter("100.101.102.103"),
    "eth3": adapter("169.254.3.4"),
    "eth4": adapter("93.184.216.34"),
}


@pytest.mark.parametrize("other", OTHERS)
def test_the_home_network_is_preferred_even_if_another_adapter_has_the_default_route(adapters, monkeypatch, other):
    monkeypatch.setattr(addresses, "_routing_table", lambda: f"default {OTHERS[other].entries[0].address}")
    for home in ("wlan0", "wlp3s0", "br0", "en0", "Wi-Fi", "WLAN", "Ethernet"):
        adapters.clear()
        adapters.update({other: OTHERS[other], home: adapter("10.0.0.5")})
        assert home_address().ip == "10.0.0.5"


@pytest.mark.parametrize("routes", [LINUX_ROUTES, MACOS_ROUTES, WINDOWS_ROUTES], ids=["Linux", "macOS", "Windows"])
def test_the_default_route_decides_between_equals(adapters, monkeypatch, routes):
    adapters.update(eth0=adapter("192.168.56.1"), wlan0=adapter("10.0.0.5"))
    assert home_address().ip == "192.168.56.1"
    monkeypatch.setattr(addresses, "_routing_table", lambda: routes)
    assert home_address().ip == "10.0.0.5"


def test_a_public_address_is_never_chosen(adapters):
    adapters["eth0"] = adapter("93.184.216.34")
    assert home_address().ip == LOOPBACK
    adapters.clear()
    assert home_address().ip == LOOPBACK


def test_a_move_is_to_a_better_kind_of_address_or_from_one_that_has_gone(adapters):
    adapters["docker0"] = adapter("172.17.0.1")
    assert better_address(first := home_address()) is None
    adapters["wlan0"] = adapter("10.0.0.5")
    assert (home := better_address(first)).ip == "10.0.0.5"
    del adapters["wlan0"]
    assert better_address(home) is None
    adapters.update(wlan0=adapter("10.0.0.5"), eth0=adapter("192.168.1.7"))
    assert better_address(home) is None
    del adapters["wlan0"]
    assert better_address(home).ip == "192.168.1.7"


def test_a_given_address_is_the_only_one_that_is_opened_and_named(adapters):
    with closing(WebScreen(ENGLISH, print, 0, "127.0.0.2")) as web:
        port = httpx.URL(url := web.invitation.player_url).port
        assert web.invitation.address == f"127.0.0.2:{port}"
        assert (status(url), status(url, Host=f"localhost:{port}")) == (200, 400)
        listening = [each.laddr for each in psutil.Process().net_connections() if each.status == psutil.CONN_LISTEN]
        assert [each.ip for each in listening if each.port == port] == ["127.0.0.2"]


@pytest.mark.parametrize("address", ["", "kitchen", "10.0.0", "10.0.0.5:80", "::1", "0.0.0.0", "10.0.0.6"])
def test_an_address_that_is_malformed_or_foreign_is_refused_with_those_that_would_do(adapters, address):
    adapters["wlan0"] = adapter("10.0.0.5")
    with pytest.raises(InputError, match=r"Give --address one of 10\.0\.0\.5, 127\.0\.0\.1, or leave it out"):
        WebScreen(ENGLISH, print, 0, address)


def test_the_pages_follow_the_network_with_the_same_keys(wifi):
    moves = []
    with closing(WebScreen(ENGLISH, print, 0, on_moved=moves.append)) as web:
        first = web.invitation
        web.check_network()
        for ip in ("127.0.0.2", "127.0.0.2", "127.0.0.3", "127.0.0.2"):
            wifi(ip)
            web.check_network()
        assert [move.address.partition(":")[0] for move in moves] == ["127.0.0.2", "127.0.0.3", "127.0.0.2"]
        assert moves[0] == moves[2] == web.invitation
        for move in (first, *moves):
            assert move.code == first.code
            assert move.player_url == first.player_url.replace(first.address, move.address)
            assert (status(move.table_url), status(move.table_url, Host="elsewhere.example")) == (200, 400)


def test_the_network_is_watched_and_a_port_that_is_taken_there_is_tried_again(wifi, monkeypatch):
    monkeypatch.setattr(screen, "_NETWORK_CHECK_SECONDS", 0.01)
    news = SimpleQueue()
    monkeypatch.setattr(screen._log, "warning", lambda *_: news.put("taken"))
    with socket.create_server(("127.0.0.2", 0)) as squatter:
        port = squatter.getsockname()[1]
        with closing(WebScreen(ENGLISH, print, port, on_moved=news.put)):
            wifi("127.0.0.2")
            assert news.get(timeout=10) == "taken"
            squatter.close()
            while (move := news.get(timeout=10)) == "taken":
                pass
            assert (move.address, status(move.player_url)) == (f"127.0.0.2:{port}", 200)


@pytest.mark.browser
def test_an_open_shared_view_shows_the_new_address_and_its_qr_code(wifi, browser):
    with closing(WebScreen(ENGLISH, print, 0)) as web, browser.new_page() as tv:
        tv.goto(web.invitation.table_url)
        expect(tv.locator("body")).to_have_attribute("data-phase", "setup")
        with tv.expect_response("**/join.png?*") as fetched:
            wifi("127.0.0.2")
            web.check_network()
        expect(tv.locator("#address")).to_contain_text("127.0.0.2:")
        segno.make_qr(web.invitation.player_url).save(picture := io.BytesIO(), kind="png", scale=12)
        assert fetched.value.body() == picture.getvalue()

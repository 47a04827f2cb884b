import socket
from http.client import HTTPConnection

import pytest

from campaign.views.party_link import PHONES
from dangerlevel.phones import PhoneSwitch

NETWORK = "127.0.0.2"


def greet(environ, start_response):
    start_response("200 OK", [("Content-Length", "5")])
    return [b"hello"]


@pytest.fixture
def switch(tmp_path, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    switch = PhoneSwitch(greet, port, tmp_path / "memory", lambda: NETWORK)
    yield switch
    switch.switch(on=False)


def press(table, switch, host="localhost", **fields):
    sent = {"change": "phones"} | fields
    return table.client.post(table.url("party-link"), sent, HTTP_HOST=host, **{PHONES: switch})


def test_the_switch_opens_the_network_is_remembered_and_shuts_open_connections(table, switch):
    dialog = press(table, switch, on="on").text
    assert all(
        part in dialog for part in (f"//{NETWORK}:{switch.port}/party/", "<svg", "same Wi-Fi")
    )
    assert switch.memory.exists()
    phone = HTTPConnection(NETWORK, switch.port, timeout=5)
    phone.request("GET", "/")
    assert phone.getresponse().read() == b"hello"

    assert "this computer alone" in press(table, switch).text
    assert (switch.memory.exists(), phone.sock.recv(1)) == (False, b"")
    phone.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((NETWORK, switch.port))


def test_only_the_gms_own_machine_has_the_switch(table, switch):
    press(table, switch, on="on")
    assert "Let phones connect" not in press(table, switch, host=NETWORK).text
    assert switch.origin


def test_an_address_that_is_taken_is_a_refusal(table, switch):
    with socket.create_server((NETWORK, switch.port)):
        response = press(table, switch, on="on")
    assert (response.status_code, switch.memory.exists()) == (422, False)

"""`dangerlevel serve`: migrate, serve and open the browser."""

import os
import signal
import threading
import webbrowser
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from dangerlevel.commands.installation import open_installation
from dangerlevel.data_folder import data_folder, taking_turns
from dangerlevel.listening import EVERY_ADDRESS, LOOPBACK, lan_address, make_server, origin_of
from rulebook.errors import RuleError


def run(*, host: str, port: int, lan: bool, browser: bool) -> None:
    host = EVERY_ADDRESS if lan else host
    own_host = LOOPBACK if host == EVERY_ADDRESS else host
    hosted_at, phones_use = os.environ.get("DANGERLEVEL_URL", "").rstrip("/"), ""
    if not hosted_at and host not in {LOOPBACK, "localhost", "::1"}:
        phones_use = origin_of(lan_address() if host == EVERY_ADDRESS else host, port)
        os.environ["DANGERLEVEL_URL"] = phones_use
    with taking_turns():
        open_installation()

    from dangerlevel.accounts import setup_path

    setup = setup_path()
    address = (hosted_at or origin_of(own_host, port)) + (setup or "/")
    if _already_running(own_host, port):
        print(f"Danger Level is already running at {address}")
        if lan:
            print("If phones cannot reach it, turn on 'Let phones connect' under Party link.")
        if browser:
            webbrowser.open(address)
        return

    from dangerlevel.phones import PhoneSwitch
    from dangerlevel.wsgi import application

    memory = data_folder() / "let-phones-connect"
    switch = None if hosted_at or phones_use else PhoneSwitch(application, port, memory)
    server = make_server(switch or application, host, port)
    if switch and switch.memory.exists():
        try:
            switch.switch(on=True)
        except RuleError as error:
            print(error)
        phones_use = switch.origin
    print(f"{'Choose a name and password at' if setup else 'Danger Level is running at'} {address}")
    if phones_use:
        print(f"Phones and tablets can reach it at {phones_use}")
    print("Press Ctrl+C to stop.", flush=True)
    if browser:
        # A text browser would hold the call, and the server with it.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.run()


def _already_running(host: str, port: int) -> bool:
    from dangerlevel.views import HEALTHY

    try:
        with closing(HTTPConnection(host, port, timeout=1)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().read(100) == HEALTHY.encode()
    except (OSError, HTTPException):
        return False

"""`dangerlevel serve`: migrate, serve and open the browser."""

import os
import signal
import socket
import threading
import webbrowser
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from wsgiref.types import WSGIApplication

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from dangerlevel.cli import CommandError
from dangerlevel.commands.installation import open_installation

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def run(*, host: str, port: int, lan: bool, browser: bool) -> None:
    host = EVERY_ADDRESS if lan else host
    own_host = LOOPBACK if host == EVERY_ADDRESS else host
    hosted_at, phones_use = os.environ.get("DANGERLEVEL_URL", "").rstrip("/"), ""
    if not hosted_at and host not in {LOOPBACK, "localhost", "::1"}:
        phones_use = _origin(_lan_address() if host == EVERY_ADDRESS else host, port)
        os.environ["DANGERLEVEL_URL"] = phones_use
    open_installation()

    from dangerlevel.accounts import setup_path

    setup = setup_path()
    address = (hosted_at or _origin(own_host, port)) + (setup or "/")
    if _already_running(own_host, port):
        print(f"Danger Level is already running at {address}")
        if lan:
            print("If it was started without --lan, stop it and start it again.")
        if browser:
            webbrowser.open(address)
        return

    from dangerlevel.wsgi import application

    server = make_server(application, host, port)
    print(f"{'Choose a name and password at' if setup else 'Danger Level is running at'} {address}")
    if phones_use:
        print(f"Phones and tablets can reach it at {phones_use}")
    print("Press Ctrl+C to stop.", flush=True)
    if browser:
        # A text browser would hold the call, and the server with it.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.run()


def make_server(
    application: WSGIApplication, host: str, port: int
) -> BaseWSGIServer | MultiSocketServer:
    try:
        return create_server(
            application,
            host=host,
            port=port,
            # At the default of 100, a club's worth of phones would lock the GM out.
            connection_limit=500,
            max_request_body_size=25 * 2**20,
        )
    except (OSError, ValueError) as error:
        raise CommandError(
            f"cannot listen on {host}:{port} ({error}). Try another --port or --host."
        ) from error


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _already_running(host: str, port: int) -> bool:
    from dangerlevel.views import HEALTHY

    try:
        with closing(HTTPConnection(host, port, timeout=1)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().read(100) == HEALTHY.encode()
    except (OSError, HTTPException):
        return False


def _lan_address() -> str:
    """Asks the system which address it would send from. A UDP connect sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostbyname(socket.gethostname())
        return str(probe.getsockname()[0])

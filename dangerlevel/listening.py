"""The web server, and the addresses that it listens on."""

import socket
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from dangerlevel.cli import CommandError
from dangerlevel.uploads import LARGEST_REQUEST, Channel

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def make_server(
    application: WSGIApplication, host: str, port: int, sockets: dict[int, Any] | None = None
) -> BaseWSGIServer | MultiSocketServer:
    # Waitress then gives Django the visitor's scheme, and the address that the lockout counts.
    behind_a_proxy: dict[str, Any] = {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
    sockets = {} if sockets is None else sockets
    try:
        server = create_server(
            application,
            sockets,
            host=host,
            port=port,
            # At the default of 100, a club's worth of phones would lock the GM out.
            connection_limit=500,
            max_request_body_size=LARGEST_REQUEST,
            **(behind_a_proxy if settings.TRUSTED_PROXY else {}),
        )
    except (OSError, ValueError) as error:
        raise CommandError(
            f"cannot listen on {host}:{port} ({error}). Try another --port or --host."
        ) from error
    for listener in sockets.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = Channel
    return server


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str:
    """Asks the system which address it would send from. A UDP connect sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostbyname(socket.gethostname())
        return str(probe.getsockname()[0])

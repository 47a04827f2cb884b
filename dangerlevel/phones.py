"""“Let phones connect”: a second listener, on the local network, switched while serving."""

import socket
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from waitress import wasyncore

from campaign.views.party_link import PHONES
from dangerlevel.cli import CommandError
from dangerlevel.listening import lan_address, make_server, origin_of
from rulebook.errors import RuleError


class PhoneSwitch:
    """Wraps the application. The switch is remembered by whether `memory` exists."""

    def __init__(
        self,
        application: WSGIApplication,
        port: int,
        memory: Path,
        find_address: Callable[[], str] = lan_address,
    ) -> None:
        self.application, self.port, self.memory = application, port, memory
        self.find_address = find_address
        self.origin = ""
        self._lock = threading.Lock()
        self._close: Callable[[], None] | None = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[PHONES] = self
        return self.application(environ, start_response)

    def switch(self, *, on: bool) -> None:
        with self._lock:
            if on and not self._close:
                self._listen()
            elif not on and self._close:
                self._close()
                self._close, self.origin = None, ""
            if on:
                self.memory.touch()
            else:
                self.memory.unlink(missing_ok=True)

    def _listen(self) -> None:
        address, sockets = self.find_address(), dict[int, socket.socket]()
        try:
            server: Any = make_server(self, address, self.port, sockets)
        except CommandError as error:
            raise RuleError(
                f"Phones cannot connect at {address}. Is this computer on a network?"
            ) from error
        if address not in settings.ALLOWED_HOSTS:
            # Known only now: a laptop changes networks while the server runs.
            settings.ALLOWED_HOSTS.append(address)

        def serve() -> None:
            server.run()
            server.task_dispatcher.shutdown(timeout=0)

        def close() -> None:
            """Open connections too, from the thread that owns them."""
            server.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))
            thread.join()

        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        self._close, self.origin = close, origin_of(address, self.port)

"""The demo campaign on a running installation, with a record of every move sent to it."""

from copy import deepcopy

from bench.client import Client
from bench.installation import Installation
from stress.audit import Audit
from stress.moves import Kind, Move


class Table:
    def __init__(self, installation: Installation) -> None:
        installation.run("account", "gm").check_returncode()
        self.path = installation.run("demo", "gm").stdout.splitlines()[-1]
        self.audit = Audit(installation.query)
        self.moves: list[Move] = []
        gm = Client(installation.port)
        gm.sign_in("gm", installation.password)
        gm.send(f"{self.path}party-link/", htmx=True)
        self.party_page = gm.find(r'href="(/party/[^"]+)"')
        self._cookies = gm.cookies

    def screen(self, port: int) -> Client:
        client = Client(port)
        client.cookies = deepcopy(self._cookies)
        return client

    def new_move(self, kind: Kind) -> Move:
        move = Move(kind)
        self.moves.append(move)
        return move

    def send(self, move: Move, port: int) -> None:
        """Any refusal or error raises."""
        self.screen(port).send(f"{self.path}do/{move.kind.action}/", move.form, htmx=True)
        move.acknowledged = True

    def check(self) -> None:
        if faults := list(self.audit.faults(self.moves)):
            raise AssertionError("\n".join(faults))

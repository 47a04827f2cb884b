"""A browser, as far as the server can tell."""

import re
from contextlib import closing
from html import unescape
from http.client import HTTPConnection, HTTPResponse
from http.cookies import SimpleCookie
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

BOUNDARY = "where-the-file-begins-and-ends"
POLL_ADDRESS = r'id="poll"[^>]+hx-get="([^"]+)"'


class Cost(NamedTuple):
    seconds: float
    queries: int


class Client:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies = SimpleCookie()
        self.counting = False
        """Whether the bench's server is asked to count queries, which slows it."""
        self.body = b""
        """Of the last reply that had one."""
        self.path = ""
        """Where the last request ended up."""

    def sign_in(self, name: str, password: str) -> None:
        self.send("/sign-in/")
        self.send("/sign-in/", {"username": name, "password": password})

    def find(self, pattern: str) -> str:
        """The first group of `pattern` in the body."""
        if found := self.find_all(pattern):
            return found[0]
        raise LookupError(f"{self.path} has nothing like {pattern}")

    def find_all(self, pattern: str) -> list[str]:
        return [unescape(one) for one in re.findall(pattern, self.body.decode(), re.DOTALL)]

    @property
    def on_screen(self) -> dict[str, object]:
        """What the screen's script adds to every action."""
        main = self.body.partition(b"<main")[2].partition(b">")[0].decode()
        return dict(re.findall(r'data-(key|encounter|turn)="([\w-]*)"', main))

    @property
    def poll_address(self) -> str:
        return self.find(POLL_ADDRESS)

    def send(
        self, path: str, fields: dict[str, object] | None = None, *, htmx: bool = False
    ) -> Cost:
        """Follows a redirect as a browser does. Any refusal raises."""
        headers = {"Cookie": self.cookies.output(attrs=[], header="", sep=";").strip()}
        headers |= {"HX-Request": "true"} if htmx else {}
        headers |= {"Count-Queries": "1"} if self.counting else {}
        sent = None
        if fields is not None:
            headers["X-CSRFToken"] = self.cookies["dangerlevel_csrf"].value
            headers["Content-Type"], sent = _encoded(fields)
        seconds, response, body = self.exchange(path, sent, headers)
        if response.status >= 400:
            raise RuntimeError(f"{path} answered {response.status}: {body[:200]!r}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        self.body, self.path = body or self.body, path
        location = response.headers.get("Location")
        more = self.send(location.partition("#")[0], htmx=htmx) if location else Cost(0, 0)
        return Cost(seconds + more.seconds, int(response.headers.get("Queries", 0)) + more.queries)

    def exchange(
        self, path: str, sent: bytes | None, headers: dict[str, str]
    ) -> tuple[float, HTTPResponse, bytes]:
        began = perf_counter()
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET" if sent is None else "POST", path, sent, headers)
            response = connection.getresponse()
            content = response.read()
        return perf_counter() - began, response, content


def _encoded(fields: dict[str, object]) -> tuple[str, bytes]:
    """A field of bytes is a file, and is then sent alone."""
    for name, value in fields.items():
        if isinstance(value, bytes):
            head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"; filename="file"'
            body = f"{head}\r\n\r\n".encode() + value + f"\r\n--{BOUNDARY}--\r\n".encode()
            return f"multipart/form-data; boundary={BOUNDARY}", body
    return "application/x-www-form-urlencoded", urlencode(fields, doseq=True).encode()

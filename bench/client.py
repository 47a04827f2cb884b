"""A GM's browser, as far as the server can tell, with a stopwatch."""

import re
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum
from html import unescape
from http.client import HTTPConnection, HTTPResponse
from http.cookies import SimpleCookie
from time import perf_counter
from urllib.parse import urlencode

POLL_ADDRESS = r'id="poll"[^>]+hx-get="([^"]+)"'


class Goal(Enum):
    """What a request is, and how many one-line views it may take."""

    BESTIARY = ("bestiary", 12)
    PAGE = ("page", 30)
    ACTION = ("action", 30)
    POLL = ("poll", 5)
    FORECAST = ("forecast", 5_000)


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    queries: int = 0


class Client:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies = SimpleCookie()
        self.timings: dict[tuple[Goal, str], Timings] = defaultdict(Timings)
        self.one_line: list[float] = []
        self.counting = False
        """Queries are counted in rounds of their own, which are not timed."""
        self.html = ""
        self.trials: list[int] = []
        """Of each forecast."""

    def find(self, pattern: str) -> str:
        """The first group of `pattern` in the last reply that had a body."""
        match = re.search(pattern, self.html, re.DOTALL)
        if not match:
            raise LookupError(f"The last reply has nothing like {pattern}")
        return match[1]

    def find_all(self, pattern: str) -> list[str]:
        return re.findall(pattern, self.html)

    @property
    def on_screen(self) -> dict[str, object]:
        """What the screen's script adds to every action."""
        return dict(re.findall(r'data-(key|encounter|turn)="([\w-]*)"', self.html))

    @property
    def poll_address(self) -> str:
        return unescape(self.find(POLL_ADDRESS))

    def act(self, at: str, action: str, /, **fields: object) -> None:
        self.post(action, f"{at}do/{action}/", **fields)

    def follow(self, name: str, path: str) -> None:
        """Times a reply that asks for the next as it loads, until one does not."""
        seconds, paths = 0.0, [path]
        while paths:
            seconds += self.send(unescape(paths[0]), htmx=True)[0]
            paths = self.find_all(r'hx-get="([^"]+)" hx-trigger="load')
        if not self.counting:
            self.timings[Goal.FORECAST, name].seconds.append(seconds)

    def get(self, name: str, path: str, goal: Goal = Goal.PAGE, *, htmx: bool = False) -> None:
        self._time(goal, name, path, None, htmx=htmx)

    def post(self, name: str, path: str, /, **fields: object) -> None:
        """Follows a redirect as a browser does."""
        self._time(Goal.ACTION, name, path, self.on_screen | fields, htmx=True)

    def send(
        self, path: str, fields: dict[str, object] | None = None, *, htmx: bool = False
    ) -> tuple[float, int]:
        """The seconds that it took, and its queries."""
        headers = {"Cookie": self.cookies.output(attrs=[], header="", sep=";").strip()}
        headers |= {"HX-Request": "true"} if htmx else {}
        headers |= {"Count-Queries": "1"} if self.counting else {}
        if fields is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["dangerlevel_csrf"].value
        seconds, response, body = self._exchange(path, fields, headers)
        if response.status >= 400:
            raise RuntimeError(f"{path} answered {response.status}: {body[:200]!r}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        self.html = body.decode() or self.html
        queries = int(response.headers.get("Queries", 0))
        if location := response.headers.get("Location"):
            more_seconds, more_queries = self.send(location, htmx=htmx)
            return seconds + more_seconds, queries + more_queries
        return seconds, queries

    def _time(
        self, goal: Goal, name: str, path: str, fields: dict[str, object] | None, *, htmx: bool
    ) -> None:
        seconds, queries = self.send(path, fields, htmx=htmx)
        timings = self.timings[goal, name]
        if self.counting:
            timings.queries = queries
        else:
            timings.seconds.append(seconds)
            # The first after a long request finds the processor's caches cold, so it is dropped.
            self.one_line += [self._exchange("/one-line", None, {})[0] for _ in range(3)][1:]

    def _exchange(
        self, path: str, fields: dict[str, object] | None, headers: dict[str, str]
    ) -> tuple[float, HTTPResponse, bytes]:
        method, body = (
            ("GET", None) if fields is None else ("POST", urlencode(fields, doseq=True).encode())
        )
        began = perf_counter()
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            content = response.read()
        return perf_counter() - began, response, content

"""A GM in one campaign, with a stopwatch."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeVar
from urllib.parse import urljoin

from bench.client import Client, Cost

T = TypeVar("T")


class Goal(Enum):
    """How many one-line views a request may take, and how much slower the large demo may be."""

    PAGE = ("page", 30, 1.3)
    ACTION = ("action", 30, 1.3)
    SEARCH = ("search", 30, 2)
    BESTIARY = ("bestiary", 12, 1.3)
    BESTIARY_SEARCH = ("bestiary search", 12, 2)
    POLL = ("poll", 5, 1.3)
    FORECAST = ("forecast", 5_000, 1.3)
    NONE = ("a whole campaign, a picture or a password", float("inf"), float("inf"))

    def __init__(self, kind: str, ratio: float, growth: float) -> None:
        self.ratio, self.growth = ratio, growth


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    queries: list[int] = field(default_factory=list)


class Gm(Client):
    """`get`, `post` and `act` are timed. `look` and `do` set the scene, and are not."""

    def __init__(self, port: int, at: str) -> None:
        """`at` is the campaign's path, and others are taken from it."""
        super().__init__(port)
        self.at = at
        self.turn = 0
        """Of the tour. It varies what is asked for."""
        self.timings: dict[tuple[Goal, str], Timings] = defaultdict(Timings)
        self.one_line: list[float] = []
        self.toured: set[str] = set()
        self.trials: list[str] = []
        """Of each forecast, which stops short of 1,000 if its time runs out."""

    def in_turn(self, choices: Sequence[T]) -> T:
        return choices[self.turn % len(choices)]

    def look(self, path: str = "") -> None:
        self.send(urljoin(self.at, path), htmx=True)

    def do(self, action: str, /, **fields: object) -> Cost:
        return self.send(f"{self.at}do/{action}/", self.on_screen | fields, htmx=True)

    def get(self, name: str, path: str, goal: Goal = Goal.PAGE, *, htmx: bool = False) -> None:
        self._time(goal, name, path, None, htmx=htmx)

    def part(self, name: str, path: str, goal: Goal = Goal.PAGE) -> None:
        """Of a page, as htmx fetches it."""
        self.get(name, path, goal, htmx=True)

    def post(self, name: str, path: str, goal: Goal = Goal.ACTION, /, **fields: object) -> None:
        self._time(goal, name, path, self.on_screen | fields, htmx=True)

    def act(self, action: str, /, **fields: object) -> None:
        self.post(action, f"do/{action}/", **fields)

    def follow(self, name: str, path: str, goal: Goal) -> None:
        """Times a reply that asks for the next as it loads, until one does not."""
        costs, paths = [], [path]
        while paths:
            costs.append(self.send(paths[0], htmx=True))
            paths = self.find_all(r'hx-get="([^"]+)" hx-trigger="load')
        self._note(goal, name, path, Cost(sum(one.seconds for one in costs), costs[0].queries))

    @contextmanager
    def undone(self) -> Iterator[None]:
        """Leaves the table as it was found, so that every round has the same party."""

        def latest_step() -> str:
            return self.find(r'id="undo"[^>]+value="(\d*)"')

        self.look()
        step = latest_step()
        yield
        self.look()
        while latest_step() != step:
            self.do("undo")

    def _time(
        self, goal: Goal, name: str, path: str, fields: dict[str, object] | None, *, htmx: bool
    ) -> None:
        path = urljoin(self.at, path)
        self._note(goal, name, path, self.send(path, fields, htmx=htmx))

    def _note(self, goal: Goal, name: str, path: str, cost: Cost) -> None:
        self.toured |= {path, self.path}
        if self.counting:
            self.timings[goal, name].queries.append(cost.queries)
        else:
            self.timings[goal, name].seconds.append(cost.seconds)
            # The first after a long request finds the processor's caches cold, so it is dropped.
            self.one_line += [self.exchange("/one-line", None, {})[0] for _ in range(3)][1:]

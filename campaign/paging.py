"""Shows a long list a page at a time."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict

from campaign.parameters import number_in

T = TypeVar("T")


@dataclass(frozen=True)
class Leaf(Generic[T]):
    """One page of a long list. Nothing is counted, so its cost does not grow with the list."""

    rows: list[T]
    number: int
    has_more: bool
    query: QueryDict

    def link(self, step: int) -> str:
        return self.with_query(page=self.number + step)

    def with_query(self, **changes: object) -> str:
        """This list's address with `changes` made, from its first page unless they say."""
        kept = {
            name: value for name, value in self.query.dict().items() if value and name != "page"
        }
        return f"?{urlencode(kept | changes)}"


def leaf_of(request: HttpRequest, rows: Any, size: int) -> Leaf[Any]:
    return leaf_for(request.GET, rows, size)


def leaf_for(query: QueryDict, rows: Any, size: int) -> Leaf[Any]:
    """`rows` is anything that can be sliced."""
    number = min(number_in(query, "page") or 1, 10**6)
    start = (number - 1) * size
    found = list(rows[start : start + size + 1])
    return Leaf(found[:size], number, len(found) > size, query)

"""Reads what a link or a button sends, where a wrong value deserves no message."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from django.http import QueryDict

E = TypeVar("E", bound=StrEnum)


def number_in(sent: QueryDict, name: str) -> int:
    """An id or a page number. Anything else is 0."""
    text = sent.get(name, "")
    return int(text) if _is_number(text) else 0


def numbers_in(sent: QueryDict, name: str) -> list[int]:
    return [int(text) for text in sent.getlist(name) if _is_number(text)]


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 18


def choice_in(sent: Mapping[str, object], name: str, default: E) -> E:
    """Anything that is not one of its kind gives the `default`."""
    return next((one for one in type(default) if one == sent.get(name)), default)

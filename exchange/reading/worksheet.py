"""Rows of cells, whether they came from a spreadsheet or were cut from text."""

from dataclasses import dataclass

SAMPLE = 200
"""The rows that are looked at to tell a layout."""


@dataclass(frozen=True, slots=True)
class Worksheet:
    title: str
    rows: list[list[str]]
    is_markdown: bool = False
    has_header: bool | None = None
    """Where the format says."""
    left_out: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    is_bare_list: bool = False
    """It is all bullets, so it is no note."""

"""What the table screen needs of each kind of table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from campaign.models import Campaign
from encounters.editing.grid import Column, Grid
from rulebook.span import Span
from rulebook.tables import Table


class Editor(ABC):
    title: str
    advice: str
    columns: Sequence[Column]
    back_to: str
    reset_label = "Reset to ours"
    is_own = False
    """Whether the GM names it."""
    grows = True
    """Whether lines can be added."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @property
    @abstractmethod
    def stored(self) -> object:
        """What has been saved, if anything."""

    @property
    def is_written(self) -> bool:
        return self.stored is not None

    @abstractmethod
    def as_it_stands(self, asked: Mapping[str, str]) -> tuple[dict[str, str], Grid]:
        """The options above the grid, and the grid."""

    @abstractmethod
    def read(self, options: Mapping[str, str], grid: Grid) -> Any:
        """What `save` takes, or None, with the faults noted on the grid."""

    def refine(self, cells: list[str]) -> list[str]:
        """A pasted row, cut into this table's columns where only spaces showed them."""
        return cells

    @abstractmethod
    def save(self, written: Any) -> None: ...

    @abstractmethod
    def reset(self) -> None: ...


def range_cell(table: Table[Any], span: Span) -> str:
    if table.weighted:
        return str(span.width)
    return f"{span.low}+" if table.open_ended and span.high == table.span.high else str(span)

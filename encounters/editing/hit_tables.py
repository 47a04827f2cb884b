"""The editor for a table of hit locations."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django.urls import reverse

from campaign.models import Campaign
from campaign.prep import change_rules
from encounters.editing.editor import Editor
from encounters.editing.grid import Column, Grid, Line
from rulebook.dice.parse import MAX_SIDES
from rulebook.errors import RuleError
from rulebook.games.hit_tables import HIT_TABLES, Facing, HitTable
from rulebook.ranges import faults, read_range
from rulebook.span import Span
from rulebook.text import fold, plain_signs, sentence


class HitTableEditor(Editor):
    title, is_own = "Hit locations", True
    advice = (
        "Each side covers 1 to its highest number, once. A part with “legs” in its name has a "
        "left, a right and hooves, and a “tail” can be crippled."
    )
    columns = (Column("Part", "Head", wide=True), *(Column(one.title(), "1-20") for one in Facing))

    def __init__(self, campaign: Campaign, name: str) -> None:
        super().__init__(campaign)
        self.name, self.own = name, campaign.rules.own_hit_tables or {}
        self.reset_label = "Reset to the book’s" if name in HIT_TABLES else "Delete"
        self._come_back_to(name)

    @property
    def stored(self) -> object:
        return self.own.get(self.name)

    def as_it_stands(self, asked: Mapping[str, str]) -> tuple[dict[str, str], Grid]:
        """A new one starts from a pony's."""
        table = self.campaign.rules.hit_tables.get(self.name) or HIT_TABLES["Pony"]
        rows = (
            (part, *(table.column(one).get(part, "") for one in Facing)) for part in table.parts
        )
        return {"name": self.name}, Grid.of(self.columns, rows)

    def read(self, options: Mapping[str, str], grid: Grid) -> HitTable | None:
        name, lines = " ".join(options.get("name", "").replace("\0", "").split()), grid.filled
        parts = [sentence(line.cells[0].strip()) for line in lines]
        for place, (part, line) in enumerate(zip(parts, lines, strict=True)):
            if not 0 < len(part) <= 40 or fold(part) in map(fold, parts[:place]):
                line.fault = "Give each part its own name, of up to 40 characters."
        columns = {str(one): _column(grid, parts, one) for one in Facing}
        if not 0 < len(name) <= 40:
            grid.fault = "Give the table a name, of up to 40 characters."
        elif name != self.name and name in self.campaign.rules.hit_tables:
            grid.fault = f"There is already one called {name}. Choose another name."
        return None if grid.first_fault else HitTable(name=name, **columns)

    def save(self, written: HitTable) -> None:
        self._keep({written.name: written})
        self._come_back_to(written.name)

    def reset(self) -> None:
        self._keep({})

    def _keep(self, tables: dict[str, HitTable]) -> None:
        others = {name: table for name, table in self.own.items() if name != self.name}
        change_rules(self.campaign, own_hit_tables=others | tables or None)

    def _come_back_to(self, name: str) -> None:
        self.back_to = (
            f"{reverse('hit-locations', args=[self.campaign.pk])}?{urlencode({'table': name})}"
        )


def _column(grid: Grid, parts: list[str], facing: Facing) -> dict[str, Span]:
    found: list[tuple[str, Span, Line]] = []
    for part, line in zip(parts, grid.filled, strict=True):
        cell = line.cells[1 + list(Facing).index(facing)]
        if plain_signs(cell).strip("-"):
            with line.checked():
                span = read_range(cell)
                if not 1 <= span.low <= span.high <= MAX_SIDES:
                    raise RuleError(f"{facing.title()}: give rolls from 1 to {MAX_SIDES:,}.")
                found.append((part, span, line))
    spans = [Span(0, 0), *(span for _, span, _ in found)]
    for place, fault in faults(spans, lambda *_: False, lambda _: False):
        line = found[place - 1][2]
        line.fault = line.fault or f"{facing.title()}: {fault}"
    if not found and not grid.first_fault:
        grid.fault = f"Nothing can be hit from the {facing}."
    return {part: span for part, span, _ in found}

"""The editor for an area's table, a terrain's, or one of the GM's own."""

from collections.abc import Mapping

from django.urls import reverse

from campaign.limits import NAME_LENGTH
from campaign.models import Campaign
from campaign.parameters import choice_in
from campaign.prep import hand_down, prep
from encounters.editing.editor import Editor, range_cell
from encounters.editing.grid import MOST_LINES, Column, Grid, Line
from encounters.editing.pasting import with_number_joined
from encounters.editing.row_text import RowReader
from encounters.models import RollTable
from encounters.tables import Shelf, built_table
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.outcomes import Holds, Outcome
from rulebook.tables import MOST_ROWS, Row, Table
from rulebook.terrain import Climate, Terrain
from rulebook.text import listed

Rows = tuple[Row[Outcome], ...]

DEEPEST = 10
PAGE = 250
"""The rows shown at once, of a table too long for the grid."""


class RollTableEditor(Editor):
    advice = (
        "A row can hold “2d6 wolves and a troll”, “Wolf +1”, “brigands”, “humans”, “card: Hob”, "
        "“deck: …”, “table: …”, “nothing”, or text, whose dice are rolled."
    )
    columns = (
        Column("Range or weight", "1-4"),
        Column("Result", "2d6 wolves", wide=True),
        Column("Only", "night, once", suggestions="times"),
    )

    def __init__(self, campaign: Campaign, row: RollTable, reader: RowReader | None = None) -> None:
        super().__init__(campaign)
        self.row, self.area, self.reader = row, row.area, reader or RowReader(campaign)
        self.is_own = not (row.area or row.terrain)
        tables = reverse("tables", args=[campaign.pk])
        if row.area:
            self.title, self.back_to = f"{row.area} table", row.area.get_absolute_url()
            self.reset_label = "Go back to the terrain’s"
        elif row.terrain:
            self.title = f"{row.terrain.title()} table"
            self.back_to = f"{tables}?terrain={row.terrain}#encounter-tables"
        else:
            self.title, self.back_to = str(row) if row.pk else "New table", tables
            self.reset_label = "Delete this table"

    @property
    def stored(self) -> object:
        return self.row.table if self.row.pk else None

    @property
    def pages(self) -> list[range]:
        """The places of the rows on each page. A table that fits the grid has no pages."""
        count = len(self.row.table.rows) if self.row.pk else 0
        tops = range(0, count, PAGE) if count > MOST_LINES else ()
        return [range(top, min(top + PAGE, count)) for top in tops]

    def as_it_stands(self, asked: Mapping[str, str]) -> tuple[dict[str, str], Grid]:
        table = self.row.table if self.row.pk else self._to_start_from(asked)
        if table is None:
            picked = [
                ("1", name.strip()) for name in asked.get("species", "").split(",") if name.strip()
            ]
            return {"name": "", "dice": "D6", "by": "weight" if self.area else "range"}, Grid.of(
                self.columns, picked
            )
        options = {
            "name": table.name,
            "dice": "D100" if table.weighted else str(table.dice),
            "by": "weight" if table.weighted else "range",
        }
        above, shown, _ = self._paged(table, asked)
        options["page"] = str(len(above) // PAGE + 1)
        rows = ((range_cell(table, row.span), *self.reader.write(row.result)) for row in shown)
        return options | {"adds_danger": "on" * table.adds_danger}, Grid.of(self.columns, rows)

    def read(self, options: Mapping[str, str], grid: Grid) -> Table[Outcome] | None:
        weighted = options.get("by") == "weight"
        whole, held = self._with_other_pages(grid, options)
        if len(whole.filled) > MOST_ROWS:
            raise RuleError(f"A table holds at most {MOST_ROWS:,} rows.")
        read = whole.read_rows(
            None if weighted else Dice.parse(options.get("dice", "")),
            lambda line: held.get(id(line)) or self._read_line(line),
            Outcome.never_with,
            has_bonus=bool(options.get("adds_danger")),
        )
        if read is None:
            grid.fault = grid.fault if grid.first_fault else whole.first_fault
            return None
        name = self._own_name(options.get("name", "")) if self.is_own else self.title
        return Table(
            name,
            *read,
            adds_danger=bool(options.get("adds_danger")) and not weighted,
            weighted=weighted,
        )

    def refine(self, cells: list[str]) -> list[str]:
        return with_number_joined(cells)

    def save(self, written: Table[Outcome]) -> None:
        with prep(self.campaign):
            self.row.table = written
            self.row.save(update_fields=["table"] if self.row.pk else None)
            self._tell_the_area(has_table=True)

    def reset(self) -> None:
        users = [
            str(one) for one in self.campaign.tables.all() if self.row.pk in _nested_in(one.table)
        ]
        if users:
            raise RuleError(f"{listed(users)} still rolls on it. Change that row first.")
        with prep(self.campaign):
            self.campaign.tables.filter(pk=self.row.pk or 0).delete()
            self._tell_the_area(has_table=False)

    def check_nesting(self) -> None:
        """For a table that was saved before those that it rolls on."""
        for pk in _nested_in(self.row.table):
            self._check_nesting(pk, [self.title])

    def _paged(self, table: Table[Outcome], asked: Mapping[str, str]) -> tuple[Rows, Rows, Rows]:
        """The rows above the page, on it and below it."""
        pages = {str(number): places for number, places in enumerate(self.pages, 1)}
        page = pages.get(asked.get("page", "")) or pages.get("1") or range(len(table.rows))
        return table.rows[: page.start], table.rows[page.start : page.stop], table.rows[page.stop :]

    def _with_other_pages(
        self, grid: Grid, options: Mapping[str, str]
    ) -> tuple[Grid, dict[int, Outcome]]:
        """The whole table, and by each line's id the results that need no reading again."""
        if not (self.pages and "page" in options):
            return grid, {}
        table = self.row.table
        above, _, below = self._paged(table, options)
        others = [Line((range_cell(table, row.span),)) for row in above + below]
        held = {id(line): row.result for line, row in zip(others, above + below, strict=True)}
        return Grid(self.columns, [*others[: len(above)], *grid.lines, *others[len(above) :]]), held

    def _to_start_from(self, asked: Mapping[str, str]) -> Table[Outcome] | None:
        if self.row.terrain:
            climate = choice_in(asked, "climate", Climate.TEMPERATE)
            terrain, by_hours = Terrain(self.row.terrain), self.campaign.rules.active_hours
            return built_table(self.reader.catalogue, terrain, climate, by_hours=by_hours)
        from_above = self.area and not ("species" in asked or "empty" in asked)
        sources = Shelf(self.campaign).sources_for(self.area) if self.area and from_above else []
        return sources[0].table if sources else None

    def _read_line(self, line: Line) -> Outcome:
        outcome = self.reader.read(line.cells[1], line.cells[2])
        for part in outcome.parts:
            if part.holds is Holds.TABLE:
                self._check_nesting(part.pk, [self.title])
        line.reading = self.reader.reading(outcome) + " (spent)" * (outcome.once in self.row.spent)
        return outcome

    def _check_nesting(self, pk: int, path: list[str]) -> None:
        """Follows each table once, since many rows may lead to the same one."""
        tables = {row.pk: row for row in self.reader.own_tables}
        reached = {pk: path}
        while reached:
            if self.row.pk in reached:
                raise RuleError(f"It loops: {' → '.join([*reached[self.row.pk], self.title])}.")
            if any(len(way) >= DEEPEST for way in reached.values()):
                raise RuleError(f"Tables nest at most {DEEPEST} deep.")
            reached = {
                inner: [*way, str(tables[outer])]
                for outer, way in reached.items()
                if outer in tables
                for inner in _nested_in(tables[outer].table)
            }

    def _own_name(self, typed: str) -> str:
        name = " ".join(typed.replace("\0", "").split())
        if not 0 < len(name) <= NAME_LENGTH:
            raise RuleError(f"Give the table a name, of up to {NAME_LENGTH} characters.")
        if any(
            str(one).casefold() == name.casefold()
            for one in self.reader.own_tables
            if one.pk != self.row.pk
        ):
            raise RuleError(f"There is already a table called {name}.")
        return name

    def _tell_the_area(self, *, has_table: bool) -> None:
        if self.area:
            self.area.has_table = has_table
            self.area.save(update_fields=["has_table"])
            hand_down(self.area)


def _nested_in(table: Table[Outcome]) -> set[int]:
    return {
        part.pk for outcome in table.results for part in outcome.parts if part.holds is Holds.TABLE
    }

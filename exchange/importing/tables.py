"""Brings in tables through their editor, so that they are read and checked as typed ones are."""

from collections.abc import Sequence

from campaign.bin import Replaced, put_in_bin
from campaign.models import Campaign
from encounters.editing.grid import Grid, Line
from encounters.editing.roll_tables import RollTableEditor
from encounters.editing.row_text import RowReader
from encounters.models.roll_table import RollTable, own_tables
from exchange.drafts import gaps_in
from exchange.importing.arrival import Arrival, key_of
from rulebook.dice import D100
from rulebook.errors import RuleError
from rulebook.outcomes import Holds
from rulebook.tables import Table
from rulebook.terrain import Terrain
from rulebook.text import listed


def bring_tables(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    """Each has its row before any is read, since one may roll on another."""
    taken = {key_of(str(row)): row for row in own_tables(campaign)}
    rows: list[tuple[Arrival, RollTable]] = []
    for arrival in arrivals:
        with arrival.checked():
            if row := _row_for(campaign, arrival, taken):
                rows.append((arrival, row))
    reader = RowReader(campaign)
    known = {row.pk: row for row in reader.own_tables}
    editors = [
        (arrival, RollTableEditor(campaign, known.get(row.pk, row), reader))
        for arrival, row in rows
    ]
    for arrival, editor in editors:
        with arrival.checked():
            _write(arrival, editor)
    for arrival, editor in editors:
        if not arrival.fault:
            with arrival.checked():
                editor.check_nesting()


def _row_for(campaign: Campaign, arrival: Arrival, taken: dict[str, RollTable]) -> RollTable | None:
    if (terrain := arrival.draft.cells.get("terrain", "")) in set(Terrain):
        arrival.name = f"{terrain.title()} table"
        arrival.remarks.append(f"It takes the place of the {arrival.name}.")
        row = campaign.tables.filter(terrain=terrain).first()
    else:
        terrain, row = "", taken.get(arrival.settle_name(taken))
    if not arrival.name:
        return None
    if row and row.table.rows:
        put_in_bin(campaign, Replaced.TABLE, str(row), [row])
        arrival.replaces = str(row)
    row = row or RollTable(campaign=campaign, terrain=terrain)
    row.table = Table(arrival.name, D100, ())
    row.save()
    if not terrain:
        taken[key_of(arrival.name)] = row
    return row


def _write(arrival: Arrival, editor: RollTableEditor) -> None:
    draft, reader = arrival.draft, editor.reader
    arrival.lines = [Line((row.roll, _readable(reader, row.text), row.only)) for row in draft.rows]
    grid = Grid(editor.columns, list(arrival.lines))
    if draft.cells["by"] == "range":
        dice, spans = draft.ranges()
        if all(span or not any(row) for span, row in zip(spans, draft.rows, strict=True)):
            gaps = gaps_in(dice, list(filter(None, spans)))
            grid.lines += [Line((str(gap), "", "")) for gap in gaps]
            if gaps:
                where = listed([gap.printed for gap in gaps[:10]] + ["more"] * (len(gaps) > 10))
                arrival.remarks.append(f"No row covers {where}, so nothing happens there.")
    table = editor.read(draft.cells | {"name": arrival.name}, grid)
    if table is None:
        raise RuleError(grid.first_fault)
    editor.row.table = table
    editor.row.save(update_fields=["table"])
    parts = (part for outcome in table.results for part in outcome.parts)
    arrival.unmatched = list(dict.fromkeys(part.name for part in parts if part.holds is Holds.TEXT))


def _readable(reader: RowReader, text: str) -> str:
    """A row that names a card or a table which is not here stays as text."""
    try:
        reader.parts_in(text)
    except RuleError:
        return f"“{text}”"
    return text

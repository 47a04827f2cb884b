"""The preview's fields: which of them are shown, and how what is typed there changes the drafts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from campaign.parameters import choice_in
from exchange.drafts import Draft, DraftRow, Kind
from exchange.importing.arrival import Arrival, OnClash

NOTE_CELLS = {
    Kind.AREA: (),  # its terrain and Danger Level are picked from lists
    Kind.CARD: ("tags",),
    Kind.SESSION: ("date",),
}
MOST_SHOWN = 100
MOST_ROWS_SHOWN = 300
MOST_FAULTS_SHOWN = 50


@dataclass(frozen=True, slots=True)
class Panel:
    arrival: Arrival
    number: int
    prefix: str
    own_clash: str
    cells: dict[str, str]
    rows: list[int]
    """The places of the rows that are shown."""


class Corrections:
    """Every field's name begins with the `stamp` of its source, so none outlives that source."""

    def __init__(self, stamp: str, sent: Mapping[str, str]) -> None:
        self.stamp = stamp
        self.on_clash = choice_in(sent, "clash", OnClash.KEEP_BOTH)
        self.typed: dict[str, dict[str, str]] = {}
        for name, value in sent.items():
            if name.startswith(f"{stamp}-"):
                number, _, field = name.removeprefix(f"{stamp}-").partition("-")
                self.typed.setdefault(number, {})[field] = value.replace("\0", "").strip()

    def arrivals(self, drafts: Sequence[Draft]) -> list[Arrival]:
        return [self._corrected(one, self.typed.get(str(n), {})) for n, one in enumerate(drafts)]

    def panels(self, arrivals: Sequence[Arrival]) -> Iterator[Panel]:
        """The first of a long import, and whatever is at fault or has been shown before."""
        faulty = [n for n, arrival in enumerate(arrivals) if arrival.fault][:MOST_FAULTS_SHOWN]
        tables = sum(arrival.draft.kind is Kind.TABLE for arrival in arrivals)
        for number, arrival in enumerate(arrivals):
            typed = self.typed.get(str(number), {})
            if number < MOST_SHOWN or number in faulty or typed:
                rows = _rows_shown(arrival, typed, max(3, MOST_ROWS_SHOWN // max(tables, 3)))
                prefix, own_clash = f"{self.stamp}-{number}", typed.get("clash", "")
                yield Panel(arrival, number, prefix, own_clash, _cells_shown(arrival.draft), rows)

    def _corrected(self, draft: Draft, typed: dict[str, str]) -> Arrival:
        if typed:
            draft.name = typed.get("name", draft.name)
            if draft.is_note and (kind := choice_in(typed, "kind", draft.kind)) in NOTE_CELLS:
                draft.kind = kind
            draft.cells |= {key: typed[key] for key in draft.cells if key in typed}
            if draft.kind is Kind.TABLE:
                draft.cells["terrain"] = typed.get("terrain", "")
            draft.rows = [
                DraftRow(*(typed.get(f"{place}-{n}", cell) for n, cell in enumerate(row)))
                for place, row in enumerate(draft.rows)
            ]
        return Arrival(draft, choice_in(typed, "clash", self.on_clash), "out" in typed)


def _cells_shown(draft: Draft) -> dict[str, str]:
    """Those that fit a field of one line."""
    if draft.is_note:
        return {key: draft.cells[key] for key in NOTE_CELLS[draft.kind]}
    if draft.kind is Kind.TABLE:
        return {}
    fitting = {
        key: cell
        for key, cell in draft.cells.items()
        if len(cell) <= 200 and "\n" not in cell and not cell.startswith(("[", "{"))
    }
    return dict(list(fitting.items())[:30])


def _rows_shown(arrival: Arrival, typed: dict[str, str], first: int) -> list[int]:
    faulty = [place for place, line in enumerate(arrival.lines) if line.fault][:first]
    places = range(len(arrival.draft.rows))
    return [place for place in places if place < first or place in faulty or f"{place}-0" in typed]

"""Reads a sheet with a row for each species, card or character."""

import json
from collections.abc import Mapping

from exchange.drafts import Draft, Kind
from exchange.formulas import as_written
from exchange.reading.columns import ROLL
from exchange.reading.species import FIELDS
from exchange.reading.worksheet import Worksheet
from rulebook.dice import looks_like_dice
from rulebook.figures import FIGURE_NAMES, FIGURES
from rulebook.text import fold, listed, plain_signs

_GEAR = ("armour", "shield", "shield_rank", "weapons")
COLUMNS = {
    Kind.SPECIES: (*FIELDS[:2], *FIGURES, *FIELDS[2:]),
    Kind.CHARACTER: ("name", "player", *FIGURES[:-1], *_GEAR, "load", "sheet"),
    Kind.CARD: (
        *("name", "species", "count", *FIGURES, *_GEAR),
        *("gear", "notes", "tags", "attitude", "home", "decks", "sheet"),
    ),
}
_HEADINGS = (
    {fold(column): column for columns in COLUMNS.values() for column in columns}
    | {fold(words): figure for figure, words in FIGURE_NAMES.items()}
    | dict.fromkeys(("character", "character name", "creature", "monster", "npc"), "name")
    | {"strength": "PS", "dexterity": "MD", "will power": "WP", "natural armor": "NA"}
    | {"armor": "armour", "habitat": "habitats", "natural habitat": "habitats"}
    | {"player name": "player", "weapon": "weapons", "number usual": "usual"}
    | {"number min": "number_min", "number max": "number_max"}
)


def roster_in(sheet: Worksheet, wanted: Kind | None) -> list[Draft]:
    """Its header has a name and at least one figure."""
    rows = [row for row in sheet.rows if any(map(str.strip, row))]
    for place, row in enumerate(rows[:10]):
        header = [_HEADINGS.get(fold(cell[:50]), cell.strip()) for cell in row]
        if fold(row[0][:50]) in ROLL or looks_like_dice(row[0][:50]):
            return []
        if "name" not in header:
            header = ["name" if column == "species" else column for column in header]
        if "name" in header and (set(FIGURES) & set(header) or wanted in COLUMNS):
            body = [one for one in rows[place + 1 :] if one != row]
            header += [f"column {n + 1}" for n in range(len(header), max(map(len, rows)))]
            kind = _kind(header, wanted)
            return [
                _draft(
                    kind,
                    {key: as_written(cell.strip()) for key, cell in zip(header, one, strict=False)},
                )
                for one in body
            ]
    return []


def exported(kind: Kind, values: Mapping[str, object]) -> Draft:
    return _draft(kind, as_cells(values))


def as_cells(values: Mapping[str, object]) -> dict[str, str]:
    """Each figure has a cell, and whatever has parts of its own is JSON."""
    figures = values.get("figures")
    flat = {**values, **figures} if isinstance(figures, dict) else values
    return {
        key: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for key, value in flat.items()
        if key != "figures" and value is not None
    }


def _kind(header: list[str], wanted: Kind | None) -> Kind:
    """The one that the GM asked for, unless another has a place for more of the columns."""
    kinds = [wanted] if wanted and wanted in COLUMNS else []
    best = max([*kinds, *COLUMNS], key=lambda kind: len(set(COLUMNS[kind]) & set(header)))
    return best if not kinds or "sheet" in header or "plural" in header else kinds[0]


def _draft(kind: Kind, cells: dict[str, str]) -> Draft:
    name = " ".join(cells.pop("name", "").split())
    low, high = (cells.pop(end, "").removesuffix(".0") for end in ("number_min", "number_max"))
    if low or high:
        cells["number"] = f"{low or 1}-{high or low}"
    if kind is not Kind.SPECIES:
        blanks = [key for key, cell in cells.items() if plain_signs(cell).lower() in {"-", "none"}]
        cells |= {key: "" for key in blanks if key in {*FIGURES, *_GEAR}}
    draft = Draft(kind, name, {key: cell for key, cell in cells.items() if key in COLUMNS[kind]})
    if unused := [
        key or "a column" for key, cell in cells.items() if cell and key not in draft.cells
    ]:
        draft.warnings.append(f"A {kind} has no place for {listed(unused)}.")
    if not any(draft.cells.values()):
        draft.warnings.append("Its row has nothing but a name.")
    if fold(name) in {"total", "totals", "average"}:
        draft.warnings.append("It looks like the sheet’s sums. Leave it out if so.")
    return draft

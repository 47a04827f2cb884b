"""Makes a species from cells, as a stat block, a spreadsheet or our own export has them."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

from pydantic import ValidationError

from campaign.limits import NOTE_LENGTH
from exchange.reading.columns import terrain_called
from exchange.reading.dates import span_behind
from rulebook.builtin import builtin_species
from rulebook.dice import Dice
from rulebook.errors import RuleError
from rulebook.figures import FIGURES
from rulebook.reading import adapter
from rulebook.span import SPAN, Span
from rulebook.species import Frequency, Species
from rulebook.terrain import Terrain
from rulebook.text import fold, listed, plain_signs, plural_of, sentence

FIELDS = tuple(field.name for field in fields(Species) if field.name != "figures")
_TEXTS = {field.name for field in fields(Species) if field.type is str}
_ABSENT = re.compile(r"(?i)(?:none\b.*|not applicable|n/?a|[-–—]|)", re.DOTALL)
_ATTACK = re.compile(
    r"(?P<name>.+?)(?: \(?(?:BC )?(?P<chance>[0-9]{1,3}) ?%,?)?"
    r"(?: (?P<damage>\[?[0-9]*D[0-9][^ )]*)\)?)?"
    r"(?: Rank (?P<rank>[0-9]+(?:-[0-9]+)?))?(?: (?P<use>melee|close|ranged))?",
    re.IGNORECASE,
)


def species_from(name: str, cells: Mapping[str, str]) -> tuple[Species, list[str]]:
    """With a warning for each cell that could not be read."""
    if not name:
        raise RuleError("A row has no name.")
    if long := next((key for key, cell in cells.items() if len(cell) > NOTE_LENGTH), ""):
        raise RuleError(f"{sentence(long)}: at most {NOTE_LENGTH:,} characters.")
    values: dict[str, Any] = {"name": name, "plural": plural_of(name), "figures": {}}
    warnings = []
    # TMR goes with the ways of moving, so it is read after them.
    for key, cell in sorted(cells.items(), key=lambda item: item[0] == "TMR"):
        try:
            if key in _TEXTS:
                values |= {key: cell} if cell else {}
            elif cell.startswith(("[", "{")) and key in FIELDS:
                values[key] = json.loads(cell)
            elif key == "NA" and cell.lower().startswith("none"):
                values["figures"][key] = Span(0, 0)
            elif not _ABSENT.fullmatch(cell):
                values |= _read(key, plain_signs(cell[:1000]), values)
        except (ValueError, TypeError, RecursionError):
            warnings.append(_unread(key, cell))
    while True:
        try:
            species = adapter(Species).validate_python(values)
            return species, warnings + _misprints_in(species)
        except ValidationError as refused:
            error = refused.errors()[0]
            key = str(error["loc"][0]) if error["loc"] else ""
            if key not in values or key in {"name", "plural"}:
                raise RuleError(error["msg"].removeprefix("Value error, ")) from refused
            warnings.append(_unread(key, cells.get(key) or str(values[key])))
            del values[key]


def species_values(species: Species) -> dict[str, Any]:
    values: dict[str, Any] = adapter(Species).dump_python(
        species, mode="json", exclude_defaults=True
    )
    return values


def _misprints_in(species: Species) -> list[str]:
    """Where the built-in species of that name corrects the book, and this one differs from it."""
    ours = builtin_species().get(fold(species.name).replace(" ", "-"))
    misprints = [one for one in ours.rulings if one.startswith("Misprint")] if ours else []
    if not (ours and misprints):
        return []
    figures = listed(
        f"{name} {span.printed}"
        for name, span in ours.figures.items()
        if species.figures.get(name, span) != span
    )
    return [" ".join([f"The built-in {ours.name} has {figures}.", *misprints])] if figures else []


def _unread(key: str, cell: str) -> str:
    return f"{sentence(key)}: “{cell[:80]}” could not be read, and is left out."


def _read(key: str, cell: str, so_far: dict[str, Any]) -> dict[str, Any]:
    if key == "TMR":
        return {"movement": _with_tmr(so_far.get("movement", []), cell)}
    if key in FIGURES:
        absorbed = re.search(r"(?i)absorbs? ([0-9]+)|^([0-9]+) ?DP", cell)
        said = (
            absorbed[1] or absorbed[2] if absorbed and key == "NA" else cell.removeprefix("Always ")
        )
        return {"figures": so_far["figures"] | {key: _span(said)}}
    return _READERS[key](cell) if key in _READERS else {key: cell}


def _span(cell: str) -> Span:
    return span_behind(cell) or Span.parse(cell.removesuffix(".0"))


def _number(cell: str) -> dict[str, Any]:
    span, _, usual = cell.rstrip(").").partition("(")
    return {"number": _span(span.strip())} | ({"usual": usual} if usual else {})


def _frequency(cell: str) -> dict[str, Any]:
    return {"frequency": Frequency(fold(cell).title())}


def _habitats(cell: str) -> dict[str, Any]:
    words = fold(re.sub(r"\([^()]*\)", "", cell)).split()
    named = list(dict.fromkeys(filter(None, map(terrain_called, words))))
    if words[:2] in (["all", "but"], ["all", "except"]):
        named = [terrain for terrain in Terrain if terrain not in named]
    elif words[:1] in (["any"], ["anywhere"], ["all"]):
        named = [terrain for terrain in Terrain if terrain is not Terrain.OCEAN]
    if not named:
        raise RuleError("It names no terrain.")
    return {"habitats": named} | (
        {} if all(map(terrain_called, fold(cell).split())) else {"habitat_note": cell}
    )


def _movement(cell: str) -> dict[str, Any]:
    ways = list(re.finditer(rf"([A-Za-z][A-Za-z -]{{0,30}})?:? ?(?=[0-9])({SPAN.pattern})", cell))
    if not ways:
        raise RuleError("It gives no speed.")
    return {
        "movement": [
            {"mode": (way[1] or "running").strip().lower(), "yards": way[2]} for way in ways
        ]
    }


def _with_tmr(ways: list[dict[str, Any]], cell: str) -> list[dict[str, Any]]:
    """A TMR with no speed beside it is fifty yards a minute for each point."""
    if span_behind(cell) and re.search(r"\b0[0-9]|[0-9]{4}|[A-Za-z]", cell):
        raise RuleError("A spreadsheet has made it a date, and 7/2 cannot be told from 2/7.")
    rates = [_span(rate.strip()) for rate in cell.split("/")]
    unstated = [{"mode": "running", "yards": Span(50 * r.low, 50 * r.high)} for r in rates]
    ways = [*ways, *unstated[len(ways) :]]
    return [way | {"tmr": rate} for way, rate in zip(ways, rates, strict=False)] + ways[
        len(rates) :
    ]


def _attacks(cell: str) -> dict[str, Any]:
    attacks = []
    for said in filter(None, map(str.strip, re.split(r"[;\n]|, (?=[^,]*%)", cell))):
        found = _ATTACK.fullmatch(said)
        if not found or re.search(r"%|\b[0-9]*[dD][0-9]", found["name"]):
            raise RuleError("An attack reads like bite 65% D10+4.")
        use = [found["use"].lower()] if found["use"] else ["melee", "close"]
        damage = found["damage"] and Dice.parse(found["damage"])
        attacks.append(found.groupdict() | {"use": use, "damage": damage})
    return {"attacks": attacks}


_READERS: dict[str, Callable[[str], dict[str, Any]]] = {
    "number": _number,
    "frequency": _frequency,
    "habitats": _habitats,
    "movement": _movement,
    "attacks": _attacks,
}

"""Turns the homebrew form's fields, named like `attacks.0.chance`, into a species."""

import re
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from django.http import QueryDict
from pydantic import ValidationError

from bestiary.shapes import Control, Part, parts_of
from bestiary.species_labels import PANELS
from campaign.limits import NAME_LENGTH, NOTE_LENGTH
from rulebook.errors import RuleError
from rulebook.figures import FIGURES, LARGEST_FIGURE
from rulebook.gear import ARMOURS, SHIELDS, WEAPONS, Arms, listed_name
from rulebook.reading import adapter
from rulebook.species import Species
from rulebook.text import fold, plain_signs, plural_of

T = TypeVar("T")

SPECIES_PARTS = parts_of(Species)
LONG_TEXT = {
    "description": NOTE_LENGTH,
    "aloud": 2_000,
    "text": 2_000,
    "note": 2_000,
    "habitat_note": 2_000,
    "rulings": NOTE_LENGTH,
    "weapons": 2_000,
}
_TIMES = re.compile(r"(?:([0-9]{1,2})\s*[×x*]?\s+)?(.+?)(?:\s*(?:[×*]|\sx)\s*([0-9]{1,2}))?")


class FieldError(RuleError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def panels() -> dict[str, list[Part]]:
    by_heading: dict[str, list[Part]] = {}
    heading = ""
    for part in SPECIES_PARTS.values():
        heading = PANELS.get(part.name, heading)
        by_heading.setdefault(heading, []).append(part)
    return by_heading


def as_typed(species: Species | None) -> dict[str, Any]:
    """What the form's fields start with. They show a default for whatever this leaves out."""
    typed = typed_form_of(species) if species else {}
    if species and species.plural == plural_of(species.name):
        del typed["plural"]  # so that it follows a new name
    return typed


def typed_form_of(value: object) -> dict[str, Any]:
    typed: dict[str, Any] = adapter(cast(Hashable, type(value))).dump_python(
        value, mode="json", exclude_defaults=True
    )
    return typed


def read_species(posted: QueryDict) -> Species:
    return read_shape(Species, posted, _fill_in)


def read_shape(
    shape: type[T],
    posted: QueryDict,
    fill_in: Callable[[dict[str, Any]], None] = lambda typed: None,
) -> T:
    reader = _Reader(posted)
    typed = reader.group(parts_of(cast(Hashable, shape)), "", ())
    fill_in(typed)
    try:
        value: T = adapter(cast(Hashable, shape)).validate_python(typed)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        place = error["loc"]
        while place and place not in reader.seen:
            place = place[:-1]
        cause = (
            "This is required."
            if error["type"] == "missing"
            else error["msg"].removeprefix("Value error, ")
        )
        field, label = reader.seen.get(place, ("", ""))
        raise FieldError(field, f"{label}: {cause}" if label else cause) from invalid
    return value


def _fill_in(typed: dict[str, Any]) -> None:
    for named in (typed, *typed.get("other_names", ())):
        named.setdefault("plural", plural_of(named.get("name", "")))
    _match_attacks(typed)


def _match_attacks(typed: dict[str, Any]) -> None:
    """`2 claws` in a routine means the attack `Claw`."""
    names = [attack["name"] for attack in typed["attacks"] if "name" in attack]
    spellings = {
        fold(spelling): name
        for spell in (plural_of, str)
        for name in names
        if (spelling := spell(name))
    }
    for routine in typed["routines"]:
        routine["attacks"] = {
            spellings.get(fold(name), name): n for name, n in routine.get("attacks", {}).items()
        }
    for power in typed["powers"]:
        if "attack" in power:
            power["attack"] = spellings.get(fold(power["attack"]), power["attack"])


class _Reader:
    def __init__(self, posted: QueryDict) -> None:
        self.posted = posted
        self.seen: dict[tuple[int | str, ...], tuple[str, str]] = {}
        """Each place that pydantic may blame, with its field and its label."""

    def group(
        self, parts: dict[str, Part], prefix: str, place: tuple[int | str, ...]
    ) -> dict[str, Any]:
        values = {}
        for name, part in parts.items():
            self.seen[*place, name] = prefix + name, part.short_label
            if (value := self.value(part, prefix + name, (*place, name))) is not None:
                values[name] = value
        return values

    def value(self, part: Part, field: str, place: tuple[int | str, ...]) -> Any:
        """None for what was left blank."""
        text = self.posted.get(field, "").replace("\0", "").replace("\r\n", "\n").strip()
        if len(text) > (most := LONG_TEXT.get(part.name, NAME_LENGTH)):
            raise FieldError(field, f"{part.short_label}: at most {most:,} characters.")
        match part.control:
            case Control.TICK:
                return bool(text)
            case Control.CHOICES:
                return self.posted.getlist(field)
            case Control.GROUP:
                return self.filled(part, f"{field}.", place)
            case Control.ROWS:
                return self.rows(part, field, place)
            case Control.FIGURES:
                self.seen |= {(*place, name): (f"{field}.{name}", name) for name in FIGURES}
                spans = {
                    name: self.posted.get(f"{field}.{name}", "")[:20].strip() for name in FIGURES
                }
                return {
                    name: span
                    for name, span in spans.items()
                    if plain_signs(span).lower() not in {"", "-", "none"}
                }
            case _:
                return _read_text(part, field, text) if text else None

    def rows(self, part: Part, field: str, place: tuple[int | str, ...]) -> list[dict[str, Any]]:
        """Rows keep their order on the page, whatever their keys. Empty ones are dropped."""
        prefix = f"{field}."
        rows: list[dict[str, Any]] = []
        keys = (
            name.removeprefix(prefix).split(".")[0]
            for name in self.posted
            if name.startswith(prefix)
        )
        for key in dict.fromkeys(keys):
            here = (*place, len(rows))
            self.seen[here] = f"{prefix}{key}.{next(iter(part.parts))}", part.short_label
            if row := self.filled(part, f"{prefix}{key}.", here):
                rows.append(row)
        return rows

    def filled(
        self, part: Part, prefix: str, place: tuple[int | str, ...]
    ) -> dict[str, Any] | None:
        values = self.group(part.parts, prefix, place)
        # Ticks and lists always send something, and an untouched number sends its default.
        typed_in = (
            (value or value == 0) and str(value) != str(part.parts[name].default)
            for name, value in values.items()
            if part.parts[name].control not in {Control.CHOICE, Control.CHOICES, Control.TICK}
        )
        return values if any(typed_in) else None


def _read_text(part: Part, field: str, text: str) -> Any:
    if part.control is Control.NUMBER:
        number = re.fullmatch(r"([+-]?[0-9]{1,6})\s*%?", plain_signs(text).replace(",", ""))
        least = -LARGEST_FIGURE if part.name.endswith("bonus") else 0
        if not number or not least <= int(number[1]) <= LARGEST_FIGURE:
            raise FieldError(
                field, f"{part.short_label}: give a whole number, up to {LARGEST_FIGURE:,}."
            )
        return int(number[1])
    if part.control is Control.COUNTS:
        blows = (_TIMES.fullmatch(blow.strip()) for blow in re.split(r"[,;+]", text))
        return {blow[2]: int(blow[1] or blow[3] or 1) for blow in blows if blow}
    if part.owner is Arms and part.control is Control.LINES:
        gear = {**WEAPONS, **ARMOURS, **SHIELDS}
        return [
            listed_name(name, gear) or name.strip()
            for name in re.split(r"[,;\n]", text)
            if name.strip()
        ]
    if part.control is Control.LINES:
        return [line.strip() for line in text.splitlines() if line.strip()]
    if part.name.endswith("damage") and re.fullmatch(r"[+-] ?[0-9]+", plain_signs(text)):
        return f"D10{text}"  # as the book prints it
    return re.sub(r"(?i)\s*sp$", "", text) if part.name in {"value", "price"} else text

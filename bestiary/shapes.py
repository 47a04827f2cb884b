"""Reads a dataclass as the parts of a form, so that the form covers whatever the rules can hold."""

import dataclasses
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from bestiary.species_labels import is_folded, words_for
from rulebook.reading import Written


class Control(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    TICK = "tick"
    CHOICE = "choice"
    CHOICES = "choices"
    LINES = "lines"
    FIGURES = "figures"
    COUNTS = "counts"
    GROUP = "group"
    ROWS = "rows"


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    control: Control
    owner: type
    label: str
    hint: str
    folded: bool
    default: Any
    optional: bool
    choices: tuple[tuple[str, str], ...]
    parts: dict[str, "Part"]

    @property
    def short_label(self) -> str:
        return self.label.split(":")[0]


@cache
def parts_of(shape: type) -> dict[str, Part]:
    hints = get_type_hints(shape)
    return {
        field.name: _part(shape, field, hints[field.name]) for field in dataclasses.fields(shape)
    }


def _part(owner: type, field: "dataclasses.Field[Any]", hint: Any) -> Part:
    optional = get_origin(hint) in {Union, UnionType} and NoneType in get_args(hint)
    if optional:
        hint = get_args(hint)[0]
    many = get_origin(hint) is tuple
    item = get_args(hint)[0] if many else hint
    choices, parts = _choices(item), {}
    if choices:
        control = Control.CHOICES if many else Control.CHOICE
    elif get_origin(hint) is dict:
        control = Control.COUNTS if get_args(hint)[0] is str else Control.FIGURES
    elif (
        isinstance(item, type) and dataclasses.is_dataclass(item) and not issubclass(item, Written)
    ):
        control, parts = Control.ROWS if many else Control.GROUP, parts_of(item)
    else:
        control = (
            Control.LINES
            if many
            else {bool: Control.TICK, int: Control.NUMBER}.get(item, Control.TEXT)
        )
    default = None if field.default is dataclasses.MISSING else field.default
    label, example = words_for(owner, field.name)
    return Part(
        field.name,
        control,
        owner,
        label,
        example,
        is_folded(owner, field.name),
        default,
        optional,
        choices,
        parts,
    )


def _choices(hint: Any) -> tuple[tuple[str, str], ...]:
    if get_origin(hint) is Literal:
        return tuple((value, value) for value in get_args(hint))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return tuple((str(one.value), getattr(one, "label", one.value)) for one in hint)
    return ()

"""Every place where one row names another, so that ids can be swapped for keys and back."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from django.db.models import Field, Model

from bestiary.models import Deck
from campaign.fields import RulesField
from campaign.models import Area, Entry, Individual, Session
from campaign.models.area import Setting
from encounters.models import Encounter, Placed, RollTable
from encounters.models.encounter import Seen
from encounters.models.route import Stage
from journal.models import Mention
from rulebook.conditions import Condition
from rulebook.experience import Award
from rulebook.fight.state import Checked, FightState, Footing
from rulebook.journey import Leg
from rulebook.outcomes import Holds, Part
from rulebook.toll import Effect

Swap = Callable[[type[Model], int], int]
"""Gives 0 for a row that is not there."""

IN_VALUES: dict[type, tuple[type[Model], tuple[str, ...]]] = {
    Setting: (Area, ("table_of",)),
    Leg: (Area, ("area_id",)),
    Stage: (Area, ("area_id",)),
    Award: (Individual, ("id",)),
    Checked: (Individual, ("id",)),
    Condition: (Individual, ("turn_of", "held_by")),
    Effect: (Individual, ("who",)),
    FightState: (Individual, ("turn", "gone")),
    Footing: (Individual, ("id", "target", "grapples", "mount", "struck_by")),
    Seen: (Individual, ("at_first", "order", "lurking")),
}
HELD: dict[Holds, type[Model]] = {Holds.CARD: Individual, Holds.DECK: Deck, Holds.TABLE: RollTable}
MENTIONED: dict[str, type[Model]] = {
    "area": Area,
    "card": Individual,
    "entry": Entry,
    "placed": Placed,
    "session": Session,
}
HOLDING_NONE = {"sheet", "rules", "species", "rolls"}
"""The largest columns, which there is no need to walk."""


def can_refer(column: "Field[Any, Any]") -> bool:
    """Whether its values need to be `swapped`."""
    if isinstance(column, RulesField):
        return column.name not in HOLDING_NONE
    if column.model is Mention:
        return column.name != "name"
    return column.is_relation or column is Entry._meta.get_field("encounter")


def swapped(column: "Field[Any, Any]", value: Any, swap: Swap) -> Any:
    if value is None:
        return value
    if column.related_model:
        return swap(numbered_by(column.related_model), value)
    if column is Entry._meta.get_field("encounter"):
        return swap(Encounter, value) or None
    if column is Encounter._meta.get_field("fright_rolls"):
        return {swap(Individual, pk): rolls for pk, rolls in value.items()}
    if column.model is Mention:
        kind, _, pk = value.partition("/")
        return f"{kind}/{swap(MENTIONED[kind], int(pk))}" if kind in MENTIONED else value
    return _within(value, swap)


def numbered_by(model: type[Model]) -> type[Model]:
    """A card has its individual's id, and so its key."""
    return model._meta.pk.related_model or model


def _within(value: Any, swap: Swap) -> Any:
    if type(value) is tuple:
        return tuple(_within(one, swap) for one in value)
    if not is_dataclass(value) or isinstance(value, type):
        return value
    if isinstance(value, Part):
        return (
            replace(value, pk=swap(HELD[value.holds], value.pk)) if value.holds in HELD else value
        )
    model, names = IN_VALUES.get(type(value), (Model, ()))
    changes = {}
    for field in fields(value):
        old = getattr(value, field.name)
        if field.name not in names:
            new = _within(old, swap)
        elif isinstance(old, tuple):
            new = tuple(swap(model, pk) for pk in old)
        else:
            new = old and swap(model, old)
        if new != old:
            changes[field.name] = new
    return replace(value, **changes) if changes else value

"""Takes things out of the bin. Whatever named them works again."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.db.models import Model
from pydantic_core import from_json

from bestiary.homebrewing import brewing
from bestiary.models import Deck
from campaign.bin import Kind, Replaced
from campaign.models import Binned, Campaign, Individual, PartyLink, Picture
from campaign.prep import change_rules, hand_down, prep
from encounters.models import RollTable, Station
from encounters.models.roll_table import own_tables
from keeping.archive.references import HELD, swapped
from keeping.bin import swapping
from keeping.bin.items import rows_in
from rulebook.errors import RuleError
from rulebook.house_rules import HouseRules
from rulebook.reading import adapter
from rulebook.text import fold


def restore(campaign: Campaign, binned: Binned) -> None:
    with prep(campaign):
        if binned.kind == Kind.RULES:
            _restore_rules(campaign, binned.contents)
        else:
            RESTORERS.get(binned.kind, _put_back)(campaign, rows_in(binned.contents))
        binned.delete()


def _put_back(campaign: Campaign, rows: list[Any]) -> None:
    """Under new ids, since a migration can give an old one to another row.

    Any whose other end has gone for good, such as a card of a deck, is left out.
    """
    new_ids: dict[tuple[type[Model], int], int] = {}
    for row in sorted(rows, key=lambda row: not isinstance(row, Deck | Picture | Individual)):
        ends = {
            field: getattr(row, field.attname)
            for field in row._meta.concrete_fields
            if field.is_relation and getattr(row, field.attname)
        }
        for field, pk in ends.items():
            setattr(row, field.attname, new_ids.get((field.related_model, pk), pk))
        if all(
            _is_there(campaign, field.related_model, getattr(row, field.attname)) for field in ends
        ):
            old, row.pk = row.pk, None
            row.save()
            new_ids[type(row), old] = row.pk
        elif row is rows[0]:
            raise RuleError("What it belonged to has gone, so it cannot be restored.")
    if any(model in HELD.values() for model, _ in new_ids):
        _repoint_tables(campaign, new_ids)


def _is_there(campaign: Campaign, model: Any, pk: int) -> bool:
    return model is Campaign or model.objects.filter(campaign=campaign, pk=pk).exists()


def _repoint_tables(campaign: Campaign, new_ids: dict[tuple[type[Model], int], int]) -> None:
    def swap(model: type[Model], pk: int) -> int:
        moved = (model, pk) in new_ids and not _is_there(campaign, model, pk)
        return new_ids[model, pk] if moved else pk

    for row in campaign.tables.all():
        if (table := swapped(RollTable._meta.get_field("table"), row.table, swap)) != row.table:
            campaign.tables.filter(pk=row.pk).update(table=table)


def _restore_species(campaign: Campaign, rows: list[Any]) -> None:
    row = rows[0]
    with brewing(campaign) as catalogue:
        slug, other = catalogue.by_name.get(
            fold(row.species.name) if row.species else "", ("", None)
        )
        if other and slug != row.slug:
            raise _taken(other.name)
        if campaign.homebrew.filter(slug=row.slug).exists():
            usurper = catalogue.by_slug[row.slug].species.name
            raise RuleError(f"{usurper} has its place now. Delete or reset that first.")
        _put_back(campaign, rows)


def _restore_table(campaign: Campaign, rows: list[Any]) -> None:
    (row,) = rows
    if not (row.area_id or row.terrain):
        if fold(str(row)) in (fold(str(one)) for one in own_tables(campaign)):
            raise _taken(str(row))
    elif campaign.tables.filter(area=row.area_id, terrain=row.terrain).exists():
        raise RuleError(f"{row} has been written anew since. Reset that first.")
    _put_back(campaign, rows)
    if row.area:
        row.area.has_table = True
        row.area.save(update_fields=["has_table"])
        hand_down(row.area)


def _restore_replaced_table(campaign: Campaign, rows: list[Any]) -> None:
    """Where the new one has been renamed or deleted, there is room for both."""
    now = campaign.tables.filter(pk=rows[0].pk).first()
    if now and fold(str(now)) == fold(str(rows[0])):
        swapping.swap_table(campaign, now, rows[0])
    else:
        _restore_table(campaign, rows)


def _restore_deck(campaign: Campaign, rows: list[Any]) -> None:
    if campaign.decks.filter(name__iexact=rows[0].name).exists():
        raise _taken(rows[0].name)
    _put_back(campaign, rows)


def _restore_member(campaign: Campaign, rows: list[Any]) -> None:
    station = rows[0]
    if not Station.objects.filter(placed=station.placed_id, individual=station.individual_id):
        _put_back(campaign, rows)


def _restore_handout(campaign: Campaign, rows: list[Any]) -> None:
    _put_back(campaign, rows)
    PartyLink.objects.filter(pk=campaign.pk).announce()


def _restore_rules(campaign: Campaign, contents: str) -> None:
    campaign.refresh_from_db(fields=["rules"])
    was = adapter(HouseRules).validate_json(contents)
    if was.own_hit_tables:
        was = replace(
            was, own_hit_tables=(campaign.rules.own_hit_tables or {}) | was.own_hit_tables
        )
    change_rules(campaign, **{name: getattr(was, name) for name in from_json(contents)})


def _taken(name: str) -> RuleError:
    return RuleError(f"There is another called {name} now. Rename that first.")


RESTORERS: dict[str, Callable[[Campaign, list[Any]], None]] = {
    Kind.DECK: _restore_deck,
    Kind.HANDOUT: _restore_handout,
    Kind.MEMBER: _restore_member,
    Kind.SPECIES: _restore_species,
    Kind.TABLE: _restore_table,
    Replaced.AREA: swapping.swap_area,
    Replaced.CARD: swapping.swap_card,
    Replaced.CHARACTER: swapping.swap_character,
    Replaced.PICTURE: swapping.swap_picture,
    Replaced.SESSION: swapping.swap_session,
    Replaced.SPECIES: swapping.swap_species,
    Replaced.TABLE: _restore_replaced_table,
}

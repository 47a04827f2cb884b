"""Puts back what was replaced. What took its place goes in the bin, so that neither is lost.

Only what an import can write is put back. Wounds, pins and names stay as they are now.
"""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from bestiary.catalogue import Catalogue, Listing
from bestiary.homebrewing import brewing, save_species
from bestiary.models import Card, Homebrew, InDeck
from campaign.bin import Replaced, put_in_bin, replacing
from campaign.handouts import shared_map, take_back
from campaign.models import Campaign
from campaign.pictures import replace_picture
from campaign.prep import hand_down
from encounters.editing.roll_tables import RollTableEditor
from encounters.models import RollTable
from rulebook.errors import RuleError

M = TypeVar("M", bound=Model)
GONE = "What it belonged to has gone. If that is in the bin, restore it first."


def swap_area(campaign: Campaign, rows: list[Any]) -> None:
    (was,) = rows
    area = _as_it_is_now(campaign.areas.filter(deleted_at=None), was)
    # What was left blank came from the area that it then lay within.
    setting = was if was.parent_id == area.parent_id else was.setting
    with replacing(campaign, Replaced.AREA, area.name, area):
        area.terrain, area.danger_level = setting.terrain, setting.danger_level
        area.notes = was.notes
        area.save()
    hand_down(area)


def swap_character(campaign: Campaign, rows: list[Any]) -> None:
    (was,) = rows
    who = _as_it_is_now(campaign.characters.filter(deleted_at=None), was)
    with replacing(campaign, Replaced.CHARACTER, who.name, who):
        _copy(was, who, "player", "sheet")


def swap_card(campaign: Campaign, rows: list[Any]) -> None:
    was, who_it_was, *places = rows
    card = _as_it_is_now(campaign.cards.in_use(), was)
    decks = campaign.decks.filter(pk__in=[place.deck_id for place in places])
    with replacing(campaign, Replaced.CARD, str(card), card):
        _copy(who_it_was, card.individual, "species", "count", "sheet")
        _copy(was, card, "gear", "notes", "tags", "attitude", "home_id")
        card.places.exclude(deck__in=decks).delete()
        InDeck.objects.bulk_create(
            (InDeck(campaign=campaign, deck=deck, card=card) for deck in decks),
            ignore_conflicts=True,
        )


def swap_session(campaign: Campaign, rows: list[Any]) -> None:
    (was,) = rows
    session = _as_it_is_now(campaign.sessions.all(), was)
    with replacing(campaign, Replaced.SESSION, session.heading_in(campaign), session):
        _copy(was, session, "notes")


def swap_table(campaign: Campaign, table: RollTable, was: RollTable) -> None:
    with replacing(campaign, Replaced.TABLE, str(table), table):
        _copy(was, table, "table")
    RollTableEditor(campaign, table).check_nesting()


def swap_species(campaign: Campaign, rows: list[Any]) -> None:
    (was,) = rows
    with brewing(campaign) as catalogue:
        now = _listing(catalogue, was)
        kept = Homebrew(slug=now.slug, species=now.species)
        put_in_bin(campaign, Replaced.SPECIES, now.species.name, [kept])
        save_species(campaign, catalogue, was.species, slug=now.slug, picture_id=now.picture_id)


def swap_picture(campaign: Campaign, rows: list[Any]) -> None:
    picture, owner = rows
    if isinstance(owner, Homebrew):
        with brewing(campaign) as catalogue:
            now = _listing(catalogue, owner)
            new = replace_picture(campaign, now.picture_id, picture.webp)
            save_species(campaign, catalogue, now.species, slug=now.slug, picture_id=new)
    elif isinstance(owner, Card):
        card = _as_it_is_now(campaign.cards.in_use(), owner)
        card.picture_id = replace_picture(campaign, card.picture_id, picture.webp)
        card.save(update_fields=["picture"])
    else:
        campaign.map_id = replace_picture(campaign, campaign.map_id, picture.webp)
        campaign.save(update_fields=["map"])
        take_back(campaign, shared_map(campaign))


def _as_it_is_now(rows: QuerySet[M], was: Model) -> M:
    if row := rows.filter(pk=was.pk).first():
        return row
    raise RuleError(GONE)


def _listing(catalogue: Catalogue, was: Homebrew) -> Listing:
    if listing := catalogue.by_slug.get(was.slug):
        return listing
    raise RuleError(GONE)


def _copy(was: Model, row: Model, *names: str) -> None:
    for name in names:
        setattr(row, name, getattr(was, name))
    row.save(update_fields=names)

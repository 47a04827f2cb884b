"""The demo, padded to the size of years of play, for measuring speed."""

from copy import copy
from dataclasses import replace
from datetime import timedelta
from itertools import cycle, islice, product
from uuid import uuid4

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import F
from django.utils.text import slugify

from bestiary.models import Card, Homebrew
from campaign.models import Area, Campaign, Entry, Individual, Session, SharedEntry, SharedSession
from dangerlevel.demo.first_evening import RECAP, backdate
from dangerlevel.demo.salt_road import make_demo
from encounters.models import Encounter
from play.publishing import as_published
from rulebook.builtin import builtin_species
from rulebook.danger import DANGER_LEVELS
from rulebook.dice import Roller
from rulebook.groups import roll_sheet
from rulebook.terrain import GROUNDS

SPECIES, AREAS, CARDS, SESSIONS, ENTRIES = 3_500, 300, 2_000, 200, 20_000
LOOKS = ("Ashen", "Black", "Blighted", "Dun", "Elder", "Grim", "Hoary", "Pale", "Red", "Silent")
HOMES = ("barrow", "crag", "fen", "heath", "mere", "moor")
EPITHETS = [f"{look} {home}" for look, home in product(LOOKS, HOMES)]


def make_large_demo(owner: User) -> Campaign:
    with transaction.atomic():
        campaign = make_demo(owner)
        _add_species(campaign)
        _add_areas(campaign)
        _add_cards(campaign)
        _add_entries(campaign, _add_sessions(campaign))
    # SQLite keeps only averages, by which it would scan for the party and the open encounter.
    if connection.vendor != "sqlite":
        connection.cursor().execute("ANALYZE")
    return campaign


def _add_species(campaign: Campaign) -> None:
    builtin = builtin_species().values()
    breeds = (
        replace(
            one,
            name=f"{epithet} {one.name.lower()}",
            plural=f"{epithet} {one.plural.lower()}",
            other_names=(),
        )
        for epithet, one in product(EPITHETS, builtin)
    )
    Homebrew.objects.bulk_create(
        Homebrew(campaign=campaign, slug=slugify(breed.name), species=breed)
        for breed in islice(breeds, SPECIES - len(builtin))
    )
    campaign.homebrew_stamp = uuid4()
    campaign.save(update_fields=["homebrew_stamp"])


def _add_areas(campaign: Campaign) -> None:
    notes = cycle(campaign.areas.values_list("notes", flat=True))
    levels = cycle(DANGER_LEVELS)
    Area.objects.bulk_create(
        Area(
            campaign=campaign,
            name=f"{epithet} {ground.name.lower()}",
            terrain=slug,
            danger_level=next(levels),
            notes=next(notes),
        )
        for epithet, (slug, ground) in islice(
            product(EPITHETS, GROUNDS.items()), AREAS - campaign.areas.count()
        )
    )


def _add_cards(campaign: Campaign) -> None:
    roller = Roller.seeded(1)
    wanted = CARDS - campaign.cards.count()
    kept = Individual.objects.bulk_create(
        Individual(
            campaign=campaign,
            role=Individual.Role.CARD,
            name=f"{species.name} of the {epithet}",
            species=slug,
            sheet=roll_sheet(species, roller),
        )
        for epithet, (slug, species) in islice(product(EPITHETS, builtin_species().items()), wanted)
    )
    Card.objects.bulk_create(
        Card(campaign=campaign, individual=one, tags="padding") for one in kept
    )


def _add_sessions(campaign: Campaign) -> list[Session]:
    first = backdate(campaign, weeks=SESSIONS)
    awards = campaign.sessions.get().awards
    sessions = Session.objects.bulk_create(
        Session(
            campaign=campaign,
            ordinal=n,
            date=first + timedelta(weeks=n),
            recap=RECAP,
            recap_shared=True,
            awards=awards,
        )
        for n in range(1, SESSIONS)
    )
    SharedSession.objects.bulk_create(
        SharedSession(
            session=one, link_id=campaign.pk, ordinal=one.ordinal, date=one.date, recap=RECAP
        )
        for one in sessions
    )
    return sessions


def _add_entries(campaign: Campaign, sessions: list[Session]) -> None:
    """Every later evening repeats the first one's log, to a hundred entries."""
    evening = list(campaign.entries.order_by("pk").annotate(told=F("shared__text")))
    wanted = ENTRIES - len(evening)
    originals = list(islice(cycle(evening), wanted))
    entries = Entry.objects.bulk_create(
        Entry(
            campaign=campaign,
            session=sessions[n * len(sessions) // wanted],
            clock=original.clock,
            text=original.text,
            rolls=original.rolls,
            party_text=original.told or original.party_text,
            party_place=original.party_place,
        )
        for n, original in enumerate(originals)
    )
    SharedEntry.objects.bulk_create(
        as_published(entry)
        for entry, original in zip(entries, originals, strict=True)
        if original.told
    )
    _add_encounters(campaign, list(zip(entries, originals, strict=True)))


def _add_encounters(campaign: Campaign, copies: list[tuple[Entry, Entry]]) -> None:
    """So that each repeat of an encounter folds, as the first did."""
    opened_by = {one.entry_id: one for one in campaign.encounters.all()}
    repeats: list[tuple[Encounter, list[int]]] = []
    for entry, original in copies:
        if original.pk in opened_by:
            repeat = copy(opened_by[original.pk])
            repeat.pk, repeat.entry = None, entry
            repeats.append((repeat, []))
        if original.encounter:
            repeats[-1][1].append(entry.pk)
    Encounter.objects.bulk_create(repeat for repeat, _ in repeats)
    for repeat, pks in repeats:
        Entry.objects.filter(pk__in=pks).update(encounter=repeat.pk)

"""The tables in force in a campaign, and the species, cards and decks that their rows name."""

from django.db.models import Q, QuerySet

from bestiary.catalogue import Catalogue, catalogue_of, kept_with_it
from bestiary.models import Card
from campaign.compiled import compiled
from campaign.models import Area, Campaign, Individual
from campaign.names import folded
from encounters.models import RollTable
from rulebook.consulting import Source
from rulebook.encounter_tables import build_table
from rulebook.outcomes import Holds, Outcome, Part
from rulebook.species import Species
from rulebook.tables import Table
from rulebook.terrain import Climate, Terrain


@kept_with_it
def built_table(
    catalogue: Catalogue, terrain: Terrain, climate: Climate, *, by_hours: bool
) -> Table[Outcome]:
    return build_table(catalogue.species, terrain, climate, by_hours=by_hours)


def as_named(catalogue: Catalogue, part: Part) -> tuple[str, Species] | None:
    """Its one species, if that still answers to the name that the row gives."""
    named = catalogue.by_name.get(folded(part.name)) if part.name else None
    return named if named and (named[0],) == part.slugs else None


def species_in(catalogue: Catalogue, part: Part) -> list[tuple[str, Species]]:
    """Those that can be met, under the name that the row gives if they still answer to it."""
    if named := as_named(catalogue, part):
        return [named]
    return [(slug, catalogue.species[slug]) for slug in part.slugs if slug in catalogue.species]


@compiled
def _written_for(campaign_id: int, area_id: int, terrain: str) -> QuerySet[RollTable]:
    return RollTable.objects.filter(Q(area=area_id) | Q(terrain=terrain), campaign=campaign_id)


class Shelf:
    """Reads each table, card and deck once, and only if a row leads to it."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.catalogue = catalogue_of(campaign)
        self.tables: dict[int, RollTable | None] = {}
        self._cards: dict[Part, list[Card]] = {}

    def sources_for(self, area: Area, *, draft: Source | None = None) -> list[Source]:
        """Its own table if it has one, then its terrain's as edited, then as built."""
        setting, terrain = area.setting, area.ground.encounter_table
        own = 0 if draft else setting.table_of or 0
        written = _written_for(self.campaign.pk, own, terrain or "none")
        self.tables |= {row.pk: row for row in written}
        sources = [draft] if draft else []
        sources += [row.source for row in sorted(written, key=lambda row: row.terrain)]
        if terrain:
            climate, by_hours = Climate(setting.climate), self.campaign.rules.active_hours
            sources.append(Source(built_table(self.catalogue, terrain, climate, by_hours=by_hours)))
        return sources

    def source(self, pk: int) -> Source | None:
        if pk not in self.tables:
            self.tables[pk] = self.campaign.tables.filter(pk=pk).first()
        row = self.tables[pk]
        return row.source if row else None

    def can_supply(self, part: Part) -> bool:
        if part.holds is Holds.SPECIES:
            return any(slug in self.catalogue.species for slug in part.slugs)
        return part.holds not in {Holds.CARD, Holds.DECK} or bool(self.cards_in(part))

    def cards_in(self, part: Part) -> list[Card]:
        """Those that can be met: alive, not with the party, and not already drawn."""
        if part not in self._cards:
            cards = self.campaign.cards.in_use().filter(individual__role=Individual.Role.CARD)
            if part.holds is Holds.DECK:
                cards = cards.filter(places__deck=part.pk, places__drawn=False)
            else:
                cards = cards.filter(pk=part.pk)
            self._cards[part] = [
                card for card in cards.order_by("pk") if not card.individual.is_dead
            ]
        return self._cards[part]

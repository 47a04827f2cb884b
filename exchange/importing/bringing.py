"""Brings every draft in, or none. A preview is the same work, rolled back."""

from collections.abc import Sequence

from django.db import transaction

from campaign.models import Campaign
from campaign.prep import prep
from exchange.drafts import Kind
from exchange.importing.arrival import Arrival
from exchange.importing.individuals import bring_cards, bring_characters
from exchange.importing.notes import bring_areas, bring_sessions
from exchange.importing.species import bring_species
from exchange.importing.tables import bring_tables
from journal.mentions import link_all, links_put_off

BRINGERS = {
    Kind.SPECIES: bring_species,
    Kind.AREA: bring_areas,
    Kind.CHARACTER: bring_characters,
    Kind.CARD: bring_cards,
    Kind.SESSION: bring_sessions,
    Kind.TABLE: bring_tables,
}


def bring_in(campaign: Campaign, arrivals: Sequence[Arrival], *, for_real: bool) -> bool:
    """Whether they are in. Each is left saying how it fared."""
    with transaction.atomic():
        with prep(campaign), links_put_off() as saved:
            for kind, bring in BRINGERS.items():
                if own := [a for a in arrivals if a.draft.kind is kind and not a.left_out]:
                    bring(campaign, own)
        is_kept = for_real and not any(arrival.fault for arrival in arrivals)
        if is_kept:
            link_all(campaign, saved)
        transaction.set_rollback(not is_kept)
    if not is_kept:
        campaign.refresh_from_db()
    return is_kept

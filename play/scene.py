"""A campaign as it stands at the table. Each part is read once, when first asked for."""

from functools import cached_property

from bestiary.catalogue import Catalogue, catalogue_of
from bestiary.models import Card
from campaign.models import Campaign, Individual, SharedEntry
from encounters.cast import Cast
from encounters.models import Encounter
from play.models import Step


class Scene:
    alert = ""
    """Something that the GM must not miss, such as a timer that has just run out."""

    step: Step | None = None
    """The one that has just been taken."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def look_again(self) -> None:
        """Call it after changing which encounter is open, or who is in the party."""
        for part in ("encounter", "creatures", "party"):
            vars(self).pop(part, None)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.campaign)

    @cached_property
    def party(self) -> list[Individual]:
        """The players' characters, then their companions."""
        return sorted(self.campaign.party, key=lambda one: (one.is_card, one.pk))

    @property
    def able(self) -> list[Individual]:
        """Those of the party who are present and conscious, and have a nerve to test."""
        return [
            one
            for one in self.party
            if one.can_act(self.campaign.clock) and "WP" in one.sheet.figures
        ]

    @property
    def watch_order(self) -> list[Individual]:
        return sorted((one for one in self.party if one.watch), key=lambda one: one.watch or 0)

    @cached_property
    def encounter(self) -> Encounter | None:
        """The open one."""
        try:
            return self.campaign.encounters.get(state=Encounter.State.OPEN)
        except Encounter.DoesNotExist:
            return None

    def revealed_as(self) -> str | None:
        """What the party has read of the open encounter, if anything."""
        if self.encounter is None:
            return None
        shared = SharedEntry.objects.filter(pk=self.encounter.entry_id)
        return next(iter(shared.values_list("text", flat=True)), None)

    @cached_property
    def creatures(self) -> list[Individual]:
        """Those in the open encounter, less any who have gone over to the party."""
        if self.encounter is None:
            return []
        met = Individual.objects.filter(appearances__encounter=self.encounter).order_by("pk")
        return [one for one in met if one.role != Individual.Role.COMPANION]

    @property
    def cast(self) -> Cast:
        return Cast(self.creatures)

    @property
    def words_to_reveal(self) -> str:
        if self.creatures or self.encounter is None:
            return f"Met {self.cast.as_seen}"
        return self.encounter.aloud or "Something happened"

    @property
    def cards(self) -> list[Card]:
        """Those in the encounter that have something written on them."""
        kept = [one.pk for one in self.creatures if one.is_card]
        return (
            list(
                Card.objects.filter(pk__in=kept)
                .exclude(notes="", gear="")
                .select_related("individual")
                .order_by("pk")
            )
            if kept
            else []
        )

"""A campaign as it stands at the table. Each part is read once, when first asked for."""

from functools import cached_property

from django.db.models import F

from bestiary.catalogue import Catalogue, catalogue_of
from campaign.models import Campaign, Individual
from encounters.models import Encounter
from rulebook.fright import Cause, cause_of_fright
from rulebook.groups import head_count
from rulebook.sheet import Kind


class Scene:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.campaign)

    @cached_property
    def party(self) -> list[Individual]:
        return list(self.campaign.characters.filter(deleted_at=None).order_by("pk"))

    @property
    def watch_order(self) -> list[Individual]:
        return sorted((one for one in self.party if one.watch), key=lambda one: one.watch or 0)

    @cached_property
    def encounter(self) -> Encounter | None:
        """The open one. Its `told` is what the party has read of it, if it is revealed."""
        is_open = self.campaign.encounters.filter(state=Encounter.State.OPEN)
        return is_open.annotate(told=F("entry__shared__text")).first()

    @property
    def revealed(self) -> bool:
        return getattr(self.encounter, "told", None) is not None

    @cached_property
    def creatures(self) -> list[Individual]:
        if self.encounter is None:
            return []
        return list(Individual.objects.filter(appearances__encounter=self.encounter).order_by("pk"))

    @property
    def heads(self) -> dict[Kind, int]:
        return head_count((one.sheet.kind, one.count) for one in self.creatures)

    @property
    def cause_of_fright(self) -> Cause:
        return cause_of_fright(one.sheet for one in self.creatures)

"""A campaign as it stands at the table. Each part is read once, when first asked for."""

from functools import cached_property

from bestiary.catalogue import Catalogue, catalogue_of
from campaign.models import Campaign, Individual, SharedEntry
from encounters.models import Encounter
from rulebook.dice import Modifier
from rulebook.fright import Cause, cause_of_fright
from rulebook.groups import as_prose, head_count
from rulebook.reaction import class_modifier
from rulebook.sheet import Kind


class Scene:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def look_again(self) -> None:
        """Call it when a different encounter, or none, becomes the open one."""
        for part in ("encounter", "creatures"):
            vars(self).pop(part, None)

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
        if self.encounter is None:
            return []
        return list(Individual.objects.filter(appearances__encounter=self.encounter).order_by("pk"))

    @property
    def heads(self) -> dict[Kind, int]:
        return head_count((one.sheet.kind, one.count) for one in self.creatures)

    @property
    def groups(self) -> dict[Kind, list[Individual]]:
        groups: dict[Kind, list[Individual]] = {}
        for creature in self.creatures:
            groups.setdefault(creature.sheet.kind, []).append(creature)
        return groups

    @property
    def who(self) -> str:
        return as_prose(self.heads)

    @property
    def class_modifier(self) -> Modifier:
        return class_modifier(self.heads)

    @property
    def cause_of_fright(self) -> Cause:
        return cause_of_fright(one.sheet for one in self.creatures)

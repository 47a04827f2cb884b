"""The stable: rolling, buying, selling and fitting out mounts, and what their quirks do."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils import timezone

from campaign.models import Individual
from encounters.embodying import individuals_for
from play.action import Action, StaleScreen, still_there
from play.actions.record import pay
from rulebook.builtin import builtin_species
from rulebook.errors import RuleError
from rulebook.games.hit_locations import locate, marks_left
from rulebook.games.hit_tables import Facing, HitTable
from rulebook.groups import Creature
from rulebook.mounts.keeping import fitted, objections, try_trick
from rulebook.mounts.quirks import QUIRKS, Refusal
from rulebook.mounts.rolling import dealers_breeds, in_farthings, roll_mount
from rulebook.mounts.steed import BARDINGS, BREEDS, Size, Steed
from rulebook.sheet import Sheet
from rulebook.text import listed, mid_sentence, with_article

Role = Individual.Role
MOST_MOUNTS = 100
OVERRULE = "Tick Overrule to allow it."


def mount_in(action: Action, pk: int) -> Individual:
    """The party's, or one for sale."""
    owned = next((one for one in action.mounts if one.pk == pk), None)
    return owned or still_there(action.campaign.stable.filter(pk=pk).first())


def steed_of(mount: Individual) -> Steed:
    return still_there(mount.sheet.steed)


def roll(action: Action, kinds: Sequence[str], *, age: Decimal | None = None) -> None:
    """Each kind is a breed, or the name of a species that borrows one's figures."""
    stabled = list(action.campaign.stable.only("name"))
    if len(stabled) + len(kinds) > MOST_MOUNTS:
        raise RuleError(f"The stable holds at most {MOST_MOUNTS} mounts. Send some away.")
    rolled = [_roll_one(action, kind, age) for kind in kinds]
    mounts = individuals_for(action.campaign, rolled, Role.FOR_SALE, beside=stabled)
    action.recorder.create_all(mounts)
    names = map(str, mounts) if len(mounts) > 1 else [with_article(mid_sentence(kinds[0]))]
    words = f"For sale: {listed(names)}"
    action.log(words, party_text=words, rolls=steed_of(mounts[0]).rolls * (len(mounts) == 1))


def roll_stock(action: Action) -> None:
    """In place of whatever was still for sale."""
    action.recorder.delete_all(list(action.campaign.stable.filter(role=Role.FOR_SALE)))
    roll(action, dealers_breeds(action.roller))


def buy(action: Action, mount: Individual, *, farthings: int) -> None:
    if mount.role != Role.FOR_SALE:
        raise StaleScreen
    steed = replace(
        steed_of(mount), bought=action.campaign.clock, price=farthings or steed_of(mount).price
    )
    action.recorder.change(mount, role=Role.MOUNT)
    _fit(action, mount, replace(mount.sheet, steed=steed), None)
    action.look_again()
    if farthings:
        pay(action, -farthings, f"{mount}, for the stable")
    else:
        _tell(action, f"{mount} joins the stable")


def sell(action: Action, mount: Individual, *, farthings: int) -> None:
    """One that was never bought is only sent away."""
    owned = mount.role == Role.MOUNT
    action.recorder.change(mount, rider_id=None, deleted_at=timezone.now())
    action.look_again()
    if owned and farthings:
        pay(action, farthings, f"sold {mount}")
    else:
        _tell(action, f"{mount} {'leaves the stable' if owned else 'is no longer for sale'}")


def refit(
    action: Action,
    mount: Individual,
    steed: Steed,
    *,
    name: str,
    rider: Individual | None,
    rider_size: Size | None,
    pays: bool,
    overruled: bool,
) -> None:
    """What the GM has already overruled is not asked again."""
    was, rules = steed_of(mount), action.campaign.rules
    if rider and mount.role != Role.MOUNT:
        raise RuleError(f"{mount} is not the party's yet. Buy it first.")
    same_rider = rider and rider.pk == mount.rider_id
    settled = objections(was, rider.sheet if rider and same_rider else None)
    if rider and rider_size:
        action.recorder.change(rider, sheet=replace(rider.sheet, size=rider_size))
    refused = [
        why
        for why in objections(steed, rider.sheet if rider else None).values()
        if why not in settled.values()
    ]
    if refused and not overruled:
        raise RuleError(f"{'. '.join(refused)}. {OVERRULE}")
    for other in action.mounts:
        if rider and other.rider_id == rider.pk and other != mount:
            action.recorder.change(other, rider_id=None)
    action.recorder.change(mount, name=name, rider_id=rider and rider.pk)
    _fit(action, mount, replace(mount.sheet, steed=steed), rider)
    if pays and steed.barding not in {"", was.barding}:
        cost = in_farthings(BARDINGS[steed.barding].cost_for(steed.size), rules)
        pay(action, -cost, f"{steed.barding.lower()} barding for {name}")


def use_quirk(action: Action, mount: Individual, number: int) -> None:
    steed, campaign = steed_of(mount), action.campaign
    if number not in steed.quirks:
        raise StaleScreen
    rider = next((one.sheet for one in action.party if one.pk == mount.rider_id), None)
    quirk, roller = QUIRKS[number], action.roller
    news, wounds = try_trick(
        quirk, steed, mount.wounds, rider, roller, campaign.rules, now=campaign.clock
    )
    action.wound(mount, wounds)
    _tell(action, f"{mount}, {quirk.name.lower()}: {news}")


def jump(action: Action, mount: Individual, *, feet: int, high: bool, overruled: bool) -> None:
    steed = steed_of(mount)
    if (quirk := steed.that_forbids(Refusal.JUMPS)) and not overruled:
        raise RuleError(f"{mount} refuses jumps ({quirk.name}). {OVERRULE}")
    reach = steed.worked_jumps[high].result if steed.worked_jumps else 0
    clears = steed.flies or feet <= reach
    words = f"{mount} {'clears' if clears else 'cannot clear'} {feet} feet"
    action.log(f"{words}: it jumps {reach}" if reach else words, party_text=words)


def roll_location(
    action: Action,
    table: HitTable,
    facing: Facing,
    *,
    damage: int,
    constitution: int,
    mount: Individual | None,
) -> None:
    """Outside a fight. The damage is taken by `mount`, if there is one."""
    spot = locate(table, facing, action.roller)
    words = f"{mount or table.name} is hit in the {spot}"
    if damage:
        sheet = mount.sheet.at(action.campaign.clock) if mount else None
        through = max(0, damage - max(spot.armour, sheet.protection if sheet else 0))
        full = sheet.pools.get("EN", 0) if sheet else constitution
        _, *maimed = marks = marks_left(spot, through, full, action.roller)
        words = ". ".join([f"{words} for {through}", *map(str, maimed)])
        if mount and sheet and through:
            wounds = mount.wounds.ebbed(through, sheet, from_endurance=False)
            for mark in marks:
                wounds = wounds.with_condition(mark)
            action.wound(mount, wounds)
    action.log(words, party_text=f"A blow lands in the {spot}")


def _roll_one(action: Action, kind: str, age: Decimal | None) -> Creature:
    campaign, catalogue = action.campaign, action.catalogue
    if kind in BREEDS:
        breed, slug = kind, BREEDS[kind].species
        species = catalogue.species.get(slug) or builtin_species()[slug]
    else:
        slug, species = still_there(catalogue.for_the_stable.get(kind))
        breed = still_there(species.breed)
    sheet = roll_mount(breed, species, action.roller, campaign.rules)
    action.roller.take_rolls()  # its card has them
    if age is not None:
        if sheet.life is None:
            raise RuleError("Only a mount with levels has an age. Pick one, or leave it blank.")
        sheet = replace(sheet, life=sheet.life.aged(age, now=campaign.clock))
    return Creature(kind, fitted(sheet, None, campaign.rules, now=campaign.clock), slug=slug)


def _tell(action: Action, words: str) -> None:
    action.log(words, party_text=words)


def _fit(action: Action, mount: Individual, sheet: Sheet, rider: Individual | None) -> None:
    campaign = action.campaign
    action.recorder.change(
        mount,
        sheet=fitted(sheet, rider.sheet if rider else None, campaign.rules, now=campaign.clock),
    )

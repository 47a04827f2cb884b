"""Starting, setting aside, revealing and ending encounters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaign.models import Individual
from encounters.cast import Cast
from encounters.models import Encounter
from encounters.tables import area_table
from play.action import Action, StaleScreen
from play.actions.creatures import bring_on, embody, send_off
from play.publishing import share, withdraw
from rulebook.dice import Dice, Roll
from rulebook.encounter import Folk, roll_met, roll_number, roll_who
from rulebook.errors import RuleError
from rulebook.finds import Find
from rulebook.groups import Band, Method

Outcome = Encounter.Outcome
# For the GM, and for the party, who may not know what they met.
ENDINGS: dict[str, tuple[str, str]] = {
    Outcome.ENDED: ("Left {} behind", "The encounter ended"),
    Outcome.PARLEYED: ("Parleyed with {}", "It ended in a parley"),
    Outcome.AVOIDED: ("Avoided {}", "The party slipped past"),
    Outcome.FLED: ("Fled from {}", "The party fled"),
    Outcome.FOUGHT: ("Fought {}", "It came to a fight"),
}


@dataclass(frozen=True, slots=True)
class Order:
    """Who to roll. With no number, the table's dice give it."""

    slug: str
    folk: Folk
    number: int | Dice | None = None
    method: Method = Method.EACH


def from_table(action: Action, *, gm: int = 0, check: tuple[Roll, ...] = ()) -> None:
    stage(action, _roll_who(action, gm), check=check)


def stage(action: Action, order: Order, *, check: tuple[Roll, ...] = ()) -> None:
    band, rolls = roll_order(action, order)
    start(action, embody(action, band.creatures), rolls=check + rolls, finds=band.finds)


def reinforce(action: Action, order: Order) -> None:
    band, rolls = roll_order(action, order)
    join(
        action,
        embody(action, band.creatures, beside=action.creatures),
        rolls=rolls,
        finds=band.finds,
    )


def start(
    action: Action,
    cast: Sequence[Individual],
    *,
    rolls: tuple[Roll, ...] = (),
    finds: Sequence[Find] = (),
) -> None:
    """`rolls` are those that brought it about. Any made since go in the log alone."""
    set_aside(action)
    campaign, who = action.campaign, Cast(cast)
    entry = action.log(
        f"Met {who.prose}" + (f" in {campaign.area}" if campaign.area else ""),
        party_text=f"Met {who.as_seen}",
        rolls=rolls + action.roller.take_rolls(),
    )
    action.encounter = action.recorder.create(
        Encounter(
            campaign=campaign,
            area=campaign.area,
            entry=entry,
            title=who.heading,
            clock=campaign.clock,
            rolls=rolls,
            finds=tuple(finds),
        )
    )
    action.creatures = []
    bring_on(action, cast)


def join(
    action: Action,
    newcomers: Sequence[Individual],
    *,
    rolls: tuple[Roll, ...] = (),
    finds: Sequence[Find] = (),
) -> None:
    encounter, who = action.open_encounter, Cast(newcomers)
    bring_on(action, newcomers)
    action.recorder.change(encounter, finds=(*encounter.finds, *finds))
    action.log(
        f"Joined by {who.prose}",
        party_text=f"Joined by {who.as_seen}",
        rolls=rolls + action.roller.take_rolls(),
    )


def roll_again(action: Action) -> None:
    """Somebody else from the table, in place of everyone here."""
    encounter = action.open_encounter
    check = tuple(roll for roll in encounter.rolls if roll.against is not None)
    action.recorder.change(encounter, reaction="", reaction_roll=None, fright_rolls={}, finds=())
    _replace(action, action.creatures, _roll_who(action, 0), still_standing=check)


def recount(action: Action, rolled_as: str, order: Order) -> None:
    """A new number of one group, with new figures."""
    encounter = action.open_encounter
    leaving = action.cast.rolled_groups.get(rolled_as)
    if not leaving:
        raise StaleScreen
    action.recorder.change(
        encounter, finds=tuple(one for one in encounter.finds if one.of != rolled_as)
    )
    _replace(
        action,
        leaving,
        order,
        still_standing=tuple(r for r in encounter.rolls if r.purpose != "Number"),
    )


def set_aside(action: Action) -> None:
    if action.encounter:
        action.recorder.change(action.encounter, state=Encounter.State.SET_ASIDE)
        action.encounter, action.creatures = None, []


def take_up(action: Action, *, pk: int) -> None:
    encounter = action.campaign.encounters.filter(pk=pk, state=Encounter.State.SET_ASIDE).first()
    if encounter is None:
        raise StaleScreen
    set_aside(action)
    action.recorder.change(encounter, state=Encounter.State.OPEN)
    action.look_again()


def reveal(action: Action, *, words: str = "") -> None:
    share(action.recorder, action.open_encounter.entry, words or f"Met {action.cast.as_seen}")


def end(action: Action, *, outcome: str, note: str = "") -> None:
    """The outcome of a revealed encounter reaches the party. The note never does."""
    encounter = action.open_encounter
    ending, party_text = ENDINGS[outcome]
    text = ending.format(action.cast.prose) + (f". {note}" if note else "")
    action.log(
        text, party_text=party_text, shared=outcome != Outcome.ENDED and bool(action.revealed_as())
    )
    action.recorder.change(encounter, state=Encounter.State.ENDED, outcome=outcome)
    action.encounter, action.creatures = None, []


def take_find(action: Action, place: int) -> Find:
    encounter = action.open_encounter
    finds = list(encounter.finds)
    if place >= len(finds) or finds[place].taken:
        raise StaleScreen
    finds[place] = replace(finds[place], taken=True)
    action.recorder.change(encounter, finds=tuple(finds))
    return finds[place]


def roll_order(action: Action, order: Order) -> tuple[Band, tuple[Roll, ...]]:
    """The band, and the rolls that settled who and how many."""
    campaign, roller, number = action.campaign, action.roller, order.number
    if not isinstance(number, int):
        number = roll_number(order.folk, roller, number)
    rolls = roller.take_rolls()
    band = roll_met(
        order.slug,
        order.folk,
        number,
        action.catalogue.species,
        roller,
        season=campaign.season,
        at_sea=bool(campaign.area and campaign.area.danger.ground.at_sea),
        method=order.method,
    )
    return band, rolls


def _roll_who(action: Action, gm: int) -> Order:
    area, catalogue = action.area, action.catalogue
    table = area_table(catalogue, area)
    if table is None:
        raise RuleError(f"{area} is a settlement, with no table. Stage whoever you like instead.")
    danger = area.danger
    return Order(
        *roll_who(
            table,
            catalogue.species,
            action.roller,
            bonus=danger.bonus,
            gm=gm,
            at_sea=danger.ground.at_sea,
        )
    )


def _replace(
    action: Action, leaving: Sequence[Individual], order: Order, *, still_standing: tuple[Roll, ...]
) -> None:
    """If who is there changes, what the party was told is no longer so, and is withdrawn."""
    encounter, before = action.open_encounter, action.cast.heads
    band, rolls = roll_order(action, order)
    send_off(action, leaving)
    bring_on(action, embody(action, band.creatures, beside=action.creatures))
    entry = action.log(
        f"Rolled again: {action.cast.prose}",
        party_text=f"Met {action.cast.as_seen}",
        rolls=rolls + action.roller.take_rolls(),
    )
    action.recorder.change(
        encounter, rolls=still_standing + rolls, finds=(*encounter.finds, *band.finds)
    )
    if action.cast.heads != before:
        withdraw(action.recorder, encounter.entry_id)
        action.recorder.change(encounter, entry_id=entry.pk)

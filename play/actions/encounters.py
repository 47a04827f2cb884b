"""Starting, setting aside, revealing and ending encounters."""

from encounters.models import Encounter
from encounters.tables import area_table
from play.action import Action, StaleScreen
from play.actions.creatures import bring_on, send_off
from play.publishing import share
from rulebook.dice import Dice, Roll
from rulebook.encounter import Folk, roll_creatures, roll_number, roll_who
from rulebook.errors import RuleError
from rulebook.groups import Creature, as_heading, as_prose, head_count
from rulebook.sheet import Kind

Outcome = Encounter.Outcome
# For the GM, and for the party, who may not know what they met.
ENDINGS: dict[str, tuple[str, str]] = {
    Outcome.ENDED: ("Left {} behind", "The encounter ended"),
    Outcome.PARLEYED: ("Parleyed with {}", "It ended in a parley"),
    Outcome.AVOIDED: ("Avoided {}", "The party slipped past"),
    Outcome.FLED: ("Fled from {}", "The party fled"),
    Outcome.FOUGHT: ("Fought {}", "It came to a fight"),
}


def from_table(action: Action, *, gm: int = 0, check: tuple[Roll, ...] = ()) -> None:
    slug, folk = _roll_who(action, gm)
    _start(action, slug, roll_folk(action, folk, None), check)


def stage(action: Action, *, slug: str, folk: Folk, number: int | Dice | None) -> None:
    _start(action, slug, roll_folk(action, folk, number), ())


def reinforce(action: Action, *, slug: str, folk: Folk, number: int | Dice | None) -> None:
    newcomers = roll_folk(action, folk, number)
    bring_on(action, slug, newcomers)
    words = f"Joined by {as_prose(_heads(newcomers))}"
    action.log(words, party_text=words)


def roll_again(action: Action) -> None:
    """Somebody else from the table, in place of everyone here."""
    encounter = action.open_encounter
    slug, folk = _roll_who(action, 0)
    creatures = roll_folk(action, folk, None)
    send_off(action, action.creatures)
    bring_on(action, slug, creatures)
    action.recorder.change(encounter, reaction="", reaction_roll=None, fright_rolls={})
    _log_rolled_again(action, tuple(roll for roll in encounter.rolls if roll.against is not None))


def recount(
    action: Action, *, slug: str, folk: Folk, kind: Kind, number: int | Dice | None
) -> None:
    """A new number of one kind, with new figures."""
    creatures = roll_folk(action, folk, number)
    send_off(action, [one for one in action.creatures if one.sheet.kind == kind])
    bring_on(action, slug, creatures)
    _log_rolled_again(
        action, tuple(r for r in action.open_encounter.rolls if r.purpose != "Number")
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
    share(action.recorder, action.open_encounter.entry, words or f"Met {action.who}")


def end(action: Action, *, outcome: str, note: str = "") -> None:
    """The outcome of a revealed encounter reaches the party. The note never does."""
    ending, party_text = ENDINGS[outcome]
    text = ending.format(action.who) + (f". {note}" if note else "")
    action.log(
        text,
        party_text=party_text,
        shared=bool(action.revealed_as()) and outcome != Outcome.ENDED,
    )
    action.recorder.change(action.open_encounter, state=Encounter.State.ENDED, outcome=outcome)
    action.encounter, action.creatures = None, []


def roll_folk(action: Action, folk: Folk, number: int | Dice | None) -> list[Creature]:
    if not isinstance(number, int):
        number = roll_number(folk, action.roller, number)
    area = action.campaign.area
    return roll_creatures(
        folk, number, action.roller, at_sea=bool(area and area.danger.ground.at_sea)
    )


def _roll_who(action: Action, gm: int) -> tuple[str, Folk]:
    area, catalogue = action.area, action.catalogue
    table = area_table(catalogue, area)
    if table is None:
        raise RuleError(f"{area} is a settlement, with no table. Stage whoever you like instead.")
    danger = area.danger
    return roll_who(
        table,
        catalogue.species,
        action.roller,
        bonus=danger.bonus,
        gm=gm,
        at_sea=danger.ground.at_sea,
    )


def _heads(creatures: list[Creature]) -> dict[Kind, int]:
    return head_count((one.sheet.kind, one.count) for one in creatures)


def _start(action: Action, slug: str, creatures: list[Creature], check: tuple[Roll, ...]) -> None:
    set_aside(action)
    campaign, heads = action.campaign, _heads(creatures)
    words = f"Met {as_prose(heads)}"
    entry = action.log(
        f"{words} in {campaign.area}" if campaign.area else words,
        party_text=words,
        rolls=check + action.roller.take_rolls(),
    )
    action.encounter = action.recorder.create(
        Encounter(
            campaign=campaign,
            area=campaign.area,
            entry=entry,
            title=as_heading(heads),
            clock=campaign.clock,
            rolls=entry.rolls,
        )
    )
    action.creatures = []
    bring_on(action, slug, creatures)


def _log_rolled_again(action: Action, still_standing: tuple[Roll, ...]) -> None:
    who = action.who
    entry = action.log(f"Rolled again: {who}", party_text=f"Met {who}")
    action.recorder.change(
        action.open_encounter, entry_id=entry.pk, rolls=still_standing + entry.rolls
    )

"""A fight at the table: beginning it, keeping what each action does to it, and ending it."""

from dataclasses import replace

from campaign.models import Individual
from encounters.mustering import fresh_state, spring
from play.action import Action, StaleScreen, still_there
from play.actions import passing
from play.actions.creatures import bring_on, embody
from play.live import outcome_of
from rulebook.errors import RuleError
from rulebook.fight import aftermath, turns
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.groups import Creature
from rulebook.powers import PowerKind
from rulebook.species import Species
from rulebook.text import counted, fold


def fight_in(action: Action) -> Fight:
    """The one that is going on."""
    if not action.is_fighting:
        raise StaleScreen
    fight = still_there(action.fight)
    fight.embody = lambda creature: _embody(action, creature)
    return fight


def combatant_in(action: Action, pk: int) -> Combatant:
    return still_there(fight_in(action).by_id.get(pk))


def begin(action: Action) -> None:
    """Whoever slept through the watch begins prone and unarmoured. The hidden stay hidden."""
    encounter = action.open_encounter
    if action.is_fighting:
        raise StaleScreen
    if all(one.is_dead for one in action.creatures):
        raise RuleError("There is nobody here to fight. Stage someone, and add them to this.")
    watch = encounter.watch if encounter.fight is None else None
    action.recorder.change(encounter, fight=fresh_state(action.campaign))
    fight = fight_in(action)
    for pk in fight.by_id.keys() & encounter.seen.lurking:
        fight.by_id[pk].footing.hidden = True
    action.log(
        f"Fight: {action.cast.prose}", party_text="A fight began", shared=bool(action.revealed_as())
    )
    if watch:
        spring(fight, watch)


def end(action: Action) -> None:
    fight, encounter = fight_in(action), action.open_encounter
    fight.say(f"The fight is over after {counted(fight.state.pulse, 'Pulse')}")
    spoils = list(aftermath.spoils(fight, lambda one: _species_of(action, one), action.roller))
    fight.end_line()
    aftermath.wind_up(fight)
    action.recorder.change(encounter, finds=(*encounter.finds, *spoils))
    keep(action)
    if action.revealed_as():
        words = outcome_of(action, fight)
        action.log(words, party_text=words, shared=True)


def keep_up(action: Action) -> None:
    """Ends every action, since any of them may bring someone on, or wound them, in mid-fight."""
    if action.is_fighting:
        turns.settle(fight_in(action))
        keep(action)


def keep(action: Action) -> None:
    """Writes whatever the fight has changed, and logs its account."""
    fight, campaign = still_there(action.fight), action.campaign
    fight.end_line()
    ticked, campaign.clock = fight.now != campaign.clock, fight.now
    for one in action.everyone:
        if who := fight.by_id.get(one.pk):
            _write(action, one, who, over=fight.state.over)
    action.recorder.change(action.open_encounter, fight=fight.kept)
    action.log_lines(action.account.take_lines())
    if ticked:
        passing.ring_timers(action)


def _write(action: Action, one: Individual, who: Combatant, *, over: bool) -> None:
    """Nobody rests in a fight. After it, what regenerates goes on healing wherever it lies."""
    heals_alone = over and PowerKind.REGENERATION in who.powers and one not in action.party
    if who.wounds.resting_since is not None or heals_alone:
        if who.wounds.resting_since != action.campaign.clock:
            who.wounds = replace(who.wounds, resting_since=action.campaign.clock)
            action.account.watch(who)
    values = {"sheet": who.sheet, "wounds": who.wounds, "nerve": who.nerve, "count": who.count}
    if changed := {name: new for name, new in values.items() if new is not getattr(one, name)}:
        action.recorder.change(one, **changed)


def _embody(action: Action, creature: Creature) -> tuple[int, str]:
    (one,) = embody(action, [creature], beside=action.creatures)
    bring_on(action, [one])
    return one.pk, one.name


def _species_of(action: Action, who: Combatant) -> Species | None:
    """Under the name that it was met by, since an arctic fox's fur is worth more."""
    slug, species = action.catalogue.by_name.get(fold(who.sheet.kind.name), ("", None))
    return species if slug == who.species else action.catalogue.species.get(who.species)

"""Starting, setting aside and ending encounters."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.text import Truncator

from bestiary.models import InDeck
from campaign.models import Individual
from encounters.cast import Cast
from encounters.gathering import Gathering, Order
from encounters.models import Encounter, Placed
from encounters.models.encounter import Seen
from play.action import Action, StaleScreen, still_there
from play.actions.creatures import bring_on, embody, retitle
from play.actions.revealing import names_for
from rulebook.dice import Roll
from rulebook.errors import RuleError
from rulebook.finds import Find

Outcome = Encounter.Outcome
# For the GM, and for the party, who may not know what they met.
ENDINGS: dict[str, tuple[str, str]] = {
    Outcome.ENDED: ("Left {} behind", "The encounter ended"),
    Outcome.PARLEYED: ("Parleyed with {}", "It ended in a parley"),
    Outcome.AVOIDED: ("Avoided {}", "The party slipped past"),
    Outcome.FLED: ("Fled from {}", "The party fled"),
    Outcome.FOUGHT: ("Fought {}", "It came to a fight"),
}


def from_table(action: Action, *, gm: int = 0) -> None:
    gathering = from_the_areas_table(action, gm)
    if gathering:
        meet(action, gathering)
    else:
        spend(action, gathering)
        action.log(
            ". ".join(["The table gives nothing", *(find.text for find in gathering.finds)]),
            party_text="All was quiet",
            rolls=gathering.rolls,
        )


def stage(action: Action, order: Order) -> None:
    gathering = action.gathering()
    gathering.add(order)
    meet(action, gathering)


def reinforce(action: Action, order: Order) -> None:
    gathering = action.gathering()
    gathering.add(order)
    newcomers = embody(action, gathering.creatures, beside=action.creatures)
    join(action, newcomers, rolls=gathering.rolls + gathering.other_rolls, finds=gathering.finds)


def meet(action: Action, gathering: Gathering) -> None:
    spend(action, gathering)
    cast = [*(card.individual for card in gathering.cards), *embody(action, gathering.creatures)]
    attitude = gathering.cards[0].attitude if gathering.cards else ""
    start(
        action,
        cast,
        rolls=gathering.rolls,
        other_rolls=gathering.other_rolls,
        finds=gathering.finds,
        aloud="\n".join(gathering.texts),
        reaction=attitude,
    )


def spend(action: Action, gathering: Gathering) -> None:
    """Marks the once-only rows that came up, and the cards that stay out of their decks."""
    for pk, once in gathering.used:
        if row := gathering.shelf.tables.get(pk):
            action.recorder.change(row, spent=(*row.spent, once))
    for deck, card in gathering.drawn:
        for place in InDeck.objects.filter(deck=deck, card=card, deck__replaces=False):
            action.recorder.change(place, drawn=True)


def start(
    action: Action,
    cast: Sequence[Individual],
    *,
    rolls: tuple[Roll, ...] = (),
    other_rolls: tuple[Roll, ...] = (),
    finds: Sequence[Find] = (),
    aloud: str = "",
    reaction: str = "",
    placed: Placed | None = None,
) -> None:
    """`rolls` brought it about, and show on its panel. It may have no cast, as an omen has none."""
    set_aside(action)
    campaign, who, names = action.campaign, Cast(cast), names_for(action, cast)
    met = f"Met {who.prose}" + (f" in {campaign.area}" if campaign.area else "") if cast else aloud
    entry = action.log(
        ": ".join(filter(None, [placed.name if placed else "", met])),
        party_text=f"Met {who.as_seen(names)}" if cast else aloud or "Something happened",
        rolls=rolls + other_rolls + action.roller.take_rolls(),
    )
    action.encounter = action.recorder.create(
        Encounter(
            campaign=campaign,
            area=campaign.area,
            entry=entry,
            placed=placed,
            title=placed.name if placed else who.heading or untitled(aloud),
            aloud=aloud,
            clock=campaign.clock,
            rolls=rolls,
            finds=tuple(finds),
            reaction=reaction,
            seen=Seen(names=names, at_first=tuple(one.pk for one in cast)),
        )
    )
    action.recorder.change(entry, encounter=action.encounter.pk)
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
    retitle(action)
    seen = replace(encounter.seen, names=names_for(action, newcomers) | encounter.seen.names)
    action.recorder.change(encounter, finds=(*encounter.finds, *finds), seen=seen)
    action.log(
        f"Joined by {who.prose}",
        party_text=f"Joined by {who.as_seen(seen.names)}",
        rolls=rolls + action.roller.take_rolls(),
        unseen=True,
    )


def set_aside(action: Action) -> None:
    if action.encounter:
        action.recorder.change(action.encounter, state=Encounter.State.SET_ASIDE)
        action.encounter, action.creatures = None, []


def take_up(action: Action, *, pk: int) -> None:
    encounter = still_there(
        action.campaign.encounters.filter(pk=pk, state=Encounter.State.SET_ASIDE).first()
    )
    set_aside(action)
    action.recorder.change(encounter, state=Encounter.State.OPEN)
    action.look_again()


def end(action: Action, *, outcome: str, note: str = "") -> None:
    """The outcome of a revealed encounter reaches the party. The note never does."""
    encounter = action.open_encounter
    ending, party_text = ENDINGS[outcome]
    text = ending.format(action.cast.prose or "it") + (f". {note}" if note else "")
    no_news = outcome == Outcome.ENDED or (outcome == Outcome.FOUGHT and encounter.fight)
    action.log(text, party_text=party_text, shared=bool(action.revealed_as()) and not no_news)
    action.recorder.change(encounter, state=Encounter.State.ENDED, outcome=outcome)
    action.encounter, action.creatures = None, []


def take_find(action: Action, place: int) -> Find:
    """What is taken from a placed encounter is no longer there to come back to."""
    encounter = action.open_encounter
    finds = list(encounter.finds)
    if place >= len(finds) or finds[place].taken:
        raise StaleScreen
    found, finds[place] = finds[place], replace(finds[place], taken=True)
    action.recorder.change(encounter, finds=tuple(finds))
    if (placed := encounter.placed) and found in placed.finds:
        left = list(placed.finds)
        left.remove(found)
        action.recorder.change(placed, finds=tuple(left))
    return found


def from_the_areas_table(action: Action, gm: int) -> Gathering:
    gathering = action.gathering()
    sources = gathering.shelf.sources_for(action.area)
    if not sources:
        raise RuleError(
            f"{action.area} is a settlement, with no table. Stage whoever you like instead."
        )
    gathering.consult(sources, gm=gm)
    return gathering


def untitled(aloud: str) -> str:
    return Truncator(aloud).words(5) or "From the table"

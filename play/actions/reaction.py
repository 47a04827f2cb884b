"""The open encounter's reaction."""

from play.action import Action
from rulebook.animals import Provocation
from rulebook.dice import Modifier
from rulebook.reaction import Reaction, roll_reaction
from rulebook.sheet import Kind
from rulebook.text import mid_sentence


def roll(action: Action, *, gm: int = 0) -> None:
    rules, provocation = action.campaign.rules, action.open_encounter.provocation
    provoked = Modifier(rules.provocation * bool(provocation), provocation.lower())
    settle(
        action,
        roll_reaction(action.cast.heads, action.roller, provoked, gm=gm, table=rules.reaction),
    )


def provoke(action: Action, provocation: Provocation) -> None:
    """Pressed again, it is taken back. Either way their reaction is rolled afresh."""
    encounter = action.open_encounter
    action.recorder.change(
        encounter, provocation="" if encounter.provocation == provocation else provocation
    )
    roll(action)


def settle(action: Action, reaction: Reaction) -> None:
    """Rolled, or picked by the GM."""
    encounter = action.open_encounter
    (kind, number), *others = action.cast.heads.items() or [(Kind(), 1)]
    who = (
        "They are"
        if others
        else f"The {mid_sentence(kind.name)} is"
        if number == 1
        else f"The {mid_sentence(kind.plural)} are"
    )
    mood = reaction.name.lower()
    entry = action.log(f"{who} {mood}", party_text=f"They seemed {mood}")
    action.recorder.change(
        encounter, reaction=reaction.name, reaction_roll=next(iter(entry.rolls), None)
    )

"""The open encounter's reaction."""

from play.action import Action
from rulebook.reaction import Reaction, roll_reaction
from rulebook.sheet import Kind
from rulebook.text import mid_sentence


def roll(action: Action, *, gm: int = 0) -> None:
    settle(
        action,
        roll_reaction(
            action.cast.heads, action.roller, gm=gm, table=action.campaign.rules.reaction
        ),
    )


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

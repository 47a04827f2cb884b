"""Rolling the GM's own tables, and refilling what has been spent."""

from encounters.models import RollTable
from play.action import Action
from play.actions import cards, encounters
from rulebook.errors import RuleError
from rulebook.outcomes import Holds, Part


def roll(action: Action, row: RollTable, *, gm: int = 0) -> None:
    """Text goes in the log. Anyone named is met."""
    gathering = action.gathering()
    gathering.shelf.tables[row.pk] = row
    gathering.consult([row.source], gm=gm)
    if gathering.creatures or gathering.cards:
        encounters.meet(action, gathering)
        return
    if any(
        find.spent and find.spent.pk == row.pk and find.spent.holds is Holds.TABLE
        for find in gathering.finds
    ):
        raise RuleError(
            f"{row} has no row in play. Refill it, or wait for the time that its rows are for."
        )
    encounters.spend(action, gathering)
    words = " ".join(gathering.texts) or "Nothing"
    action.log(
        ". ".join([f"{row}: {words}", *(find.text for find in gathering.finds)]),
        party_text=words,
        rolls=gathering.rolls,
    )


def refill(action: Action, spent: Part) -> None:
    campaign = action.campaign
    if spent.holds is Holds.DECK:
        for deck in campaign.decks.filter(pk=spent.pk):
            cards.shuffle(action, deck)
    else:
        for row in campaign.tables.filter(pk=spent.pk):
            action.recorder.change(row, spent=())

"""The buttons for what was prepared: the GM's own tables, and placed encounters."""

from play.action import Action, still_there
from play.actions import encounters, placed, tables
from play.forms import FindForm, RowForm, TableForm
from play.views.posting import Typed, action_view
from rulebook.outcomes import Holds, Part


@action_view("table roll", TableForm)
def roll_table(action: Action, typed: Typed) -> None:
    row = still_there(action.campaign.tables.filter(pk=typed["pk"]).first())
    tables.roll(action, row, gm=typed["modifier"] or 0)


@action_view("refill", RowForm)
def refill_table(action: Action, typed: Typed) -> None:
    tables.refill(action, Part(Holds.TABLE, pk=typed["pk"]))


@action_view("refill", FindForm, on_encounter=True)
def refill_spent(action: Action, typed: Typed) -> None:
    if spent := encounters.take_find(action, typed["place"]).spent:
        tables.refill(action, spent)


@action_view("encounter", RowForm)
def start_placed(action: Action, typed: Typed) -> None:
    chosen = still_there(action.campaign.placed.filter(pk=typed["pk"], deleted_at=None).first())
    placed.begin(action, chosen)

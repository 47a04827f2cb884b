"""What passing time does to the party's wounds, and the line that says so."""

from collections.abc import Callable

from campaign.models import Individual
from play.action import Action
from play.actions.cards import raise_dead
from rulebook.journey import Stretch
from rulebook.looks import as_felt
from rulebook.recovery import live_through
from rulebook.toll import changes_between
from rulebook.wounds import Wounds


def live_through_it(action: Action, stretch: Stretch, *, began: int) -> None:
    """Those who are elsewhere neither tire nor rest, though their injuries run their course."""
    ground, tires = action.area.ground, action.campaign.rules.travel_tires

    def after(one: Individual) -> Wounds:
        if not one.present:
            return one.wounds.outlasting(stretch.now)
        cost = stretch.march_cost(one.sheet, ground, tires=tires)
        return live_through(
            one.name,
            one.wounds,
            one.sheet,
            stretch.phases,
            action.roller,
            began=began,
            march_cost=cost,
        )

    if stretch.phases:
        _change(action, after)


def outlast(action: Action) -> None:
    """Ends whatever has had its time."""
    _change(action, lambda one: one.wounds.outlasting(action.campaign.clock))


def _change(action: Action, after: Callable[[Individual], Wounds]) -> None:
    news, told, risen = [], [], []
    for one in (*action.party, *action.mounts):
        if (grown := one.sheet.at(action.campaign.clock)) is not one.sheet and grown.life:
            action.recorder.change(one, sheet=grown)
            news.append(f"{one} grows to level {grown.life.level}")
        was, wounds = one.wounds, after(one)
        if wounds is not was:
            action.wound(one, wounds)
            news += _news_of(one, was, str)
            told += _news_of(one, was, as_felt) * (one.role == Individual.Role.CHARACTER)
            risen += [(one, ill.rises_as) for ill in wounds.conditions if ill.rises_as]
    if news:
        action.log("; ".join(news), party_text="; ".join(told))
    for one, slug in risen:
        if species := action.catalogue.species.get(slug):
            raise_dead(action, one, slug=slug, species=species)
            action.alert = action.entries[-1].text


def _news_of(one: Individual, was: Wounds, called: Callable[[str], str]) -> list[str]:
    changes = changes_between(was, one.wounds, one.sheet, called=called)
    fell = one.wounds.collapse(one.sheet)
    if fell != was.collapse(one.sheet) and fell not in changes:
        changes.append(fell.lower() or "comes round")
    return [f"{one} {', '.join(changes)}"] * bool(changes)

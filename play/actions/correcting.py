"""Puts one earlier entry right, and leaves all that has happened since."""

from campaign.models import Entry
from play.action import Action, StaleScreen
from play.actions.creatures import retitle, send_off
from play.actions.record import change_purse
from rulebook.coins import in_pennies
from rulebook.text import listed
from rulebook.toll import changes_between


def correct(action: Action, entry: Entry) -> None:
    if not entry.toll or entry.corrected:
        raise StaleScreen
    effects = {effect.who: effect for effect in entry.toll.effects if not effect.brought}
    news = []
    here = [one for one in action.everyone if one.pk in effects]
    gone = action.campaign.individuals.filter(pk__in=effects.keys() - {one.pk for one in here})
    for one in (*here, *gone):
        effect, was = effects[one.pk], one.wounds_at(action.campaign.clock)
        action.wound(one, effect.reversed_on(was, one.sheet), fallen=-effect.fallen)
        changes = changes_between(was, one.wounds, one.sheet)
        changes += [f"{effect.fallen:+,} in number"] * bool(effect.fallen)
        news += [f"{one} {', '.join(changes)}"] * bool(changes)
    news += _send_back(action, {effect.who for effect in entry.toll.effects if effect.brought})
    if farthings := entry.toll.farthings:
        change_purse(action, -farthings)
        news.append(
            f"{in_pennies(abs(farthings))} {'out of' if farthings > 0 else 'back in'} the purse"
        )
    action.recorder.change(entry, corrected=True)
    action.log(
        f"Corrected “{entry.text[:80]}”: {'; '.join(news) or 'nothing was left to put right'}",
    )
    if action.fight:
        for pk in effects.keys() & action.fight.by_id.keys():
            footing = action.fight.by_id[pk].footing
            footing.fallen = max(0, footing.fallen - effects[pk].fallen)


def _send_back(action: Action, brought: set[int]) -> list[str]:
    """Those whom the entry brought go again, unless they are all that the encounter has left."""
    leaving = [one for one in action.creatures if one.pk in brought]
    if not 0 < len(leaving) < len(action.creatures):
        return []
    send_off(action, leaving)
    retitle(action)
    return [f"took out {listed(map(str, leaving))}"]

"""Each game's answers to the tracker, which itself never asks what game it is running."""

from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.games.dragonquest import DragonQuest
from rulebook.fight.games.gurps import Gurps, Swarms
from rulebook.fight.games.rules import Rules
from rulebook.fight.games.sword_and_axe import SwordAndAxe
from rulebook.fight.games.woin import WhatsOldIsNew

RULES = {rules.game: rules for rules in (DragonQuest(), Gurps(), SwordAndAxe(), WhatsOldIsNew())}
_SWARMS = Swarms()


def rules_of(who: Combatant) -> Rules:
    return _SWARMS if who.sheet.swarm else RULES[who.sheet.game]


def asking_of(fight: Fight, who: Combatant) -> list[Rules]:
    """The games whose attacks need a defence from it: its own, and those of all in the fight."""
    playing = {rules_of(one).game for one in fight.order if rules_of(one).asks_for}
    return [] if who.sheet.swarm else [rules for game, rules in RULES.items() if game in playing]

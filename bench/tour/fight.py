"""Fights, and their forecast."""

from bench.gm import Gm, Goal
from bench.tour.play import CHARACTER, CREATURE, ENTRY

CURRENT = r'id="row-(\d+)" class="current'


def of_forty(gm: Gm) -> None:
    """Each blow on the party is undone, so that every round has a party to fight."""
    gm.look()
    gm.do("stage", who="12 wolves")
    gm.do("reinforce", who="12 orcs")
    gm.do("reinforce", who=gm.in_turn(("12 zombies", "12 goblins")))
    gm.act("fight")
    wolf = gm.find(CURRENT)
    gm.get("play, in a fight of 40", "")
    gm.part("a new chance", "fight/turn/?situation=rear")
    gm.part("harm foreseen", "fight/harm/?harm=7+fire")
    gm.part("combatant editor", f"fight/{wolf}/")
    with gm.undone():
        gm.act("strike", die="30 9")
    gm.act("next-turn")
    gm.act("evade")
    gm.act("delay")
    gm.act("harm", **{f"harm-{wolf}": "2!"})
    gm.act("correct", pk=gm.find(ENTRY))
    gm.act("reorder", down=wolf)
    gm.act("light", light="Overcast night")
    gm.act("edit-combatant", pk=wolf, side="foes", hidden="on")
    gm.act("leave", pk=wolf, how="Fled")
    with gm.undone():
        gm.post("all-attack, of ten", "do/all-attack/")
    gm.act("end-fight")
    gm.act("end-encounter", outcome="fought")


def rarer_moves(gm: Gm) -> None:
    """Aldith against an ant swarm, a wolf and a troll."""
    with gm.undone():
        aldith = gm.find(CHARACTER)
        gm.do("stage", who="1 ant swarm")
        gm.do("reinforce", who="1 wolf")
        gm.do("reinforce", who="1 troll")
        ants, wolf, troll = dict.fromkeys(gm.find_all(CREATURE))
        gm.do("fight")
        gm.act("fight-surprise", side="")
        gm.act("own-figures", pk=aldith, initiative=1)
        gm.act("cramped", on="true")
        gm.act("try-its-luck", pk=troll, power=0)
        gm.do("add-condition", pk=aldith, condition="Armour rent")
        gm.act("sacrifice-shield", pk=aldith)
        gm.act("act-now", pk=wolf)
        gm.do("strike", target=aldith, combat="close", die="10 20 1")
        gm.act("let-go")
        gm.do("act-now", pk=aldith)
        gm.act("take-test")
        gm.act("stamp", pk=ants)
        gm.act("escape")
        gm.do("add-condition", pk=aldith, condition="Prone")
        gm.act("remedy", condition="Prone")
        gm.do("end-fight")
        gm.act("check-sickness", pk=aldith)
        gm.act("put-summary-away")


def forecast(gm: Gm) -> None:
    """From the first request to the last, with the same party and six new wolves each time."""
    with gm.undone():
        gm.do("stage", who="6 wolves")
        first = gm.find(r'hx-get="([^"]+forecast[^"]+)"')
        gm.follow("forecast, 6 wolves", first, Goal.FORECAST)
        gm.trials.append(gm.find("Fought ([0-9,]+)"))

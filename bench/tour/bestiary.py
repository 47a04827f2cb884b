"""The bestiary: browsing it, and changing it."""

from urllib.parse import quote_plus

from bench.gm import Gm, Goal

SEARCHES = ("t", "wolf", "fire", "the", "giant am", "zzz", "hunts at night")
FILTERS = ("terrain=woods&sort=-menace", "climate=arid&frightening=yes", "q=bite&sort=group")


def browse(gm: Gm) -> None:
    gm.get("bestiary list", "bestiary/", Goal.BESTIARY)
    words = quote_plus(gm.in_turn(SEARCHES))
    gm.part("bestiary search", f"bestiary/?q={words}", Goal.BESTIARY_SEARCH)
    gm.part("bestiary filter", f"bestiary/?{gm.in_turn(FILTERS)}", Goal.BESTIARY_SEARCH)
    slug = gm.in_turn(("troll", "red-dragon", "orc", "wolf"))
    gm.get("stat block", f"bestiary/{slug}/", Goal.BESTIARY)
    gm.get("homebrew form", f"bestiary/{slug}/edit/")
    gm.part("a row for that form", "bestiary/new/row/?of=attacks")
    gm.post("update placed copies", "placed/update/troll/")


def brew(gm: Gm) -> None:
    name = f"Bog hound {gm.at} {gm.turn}"
    gm.post("save a species", "bestiary/new/", name=name, habitats="marsh")
    own = gm.path
    gm.part("first search after that", "bestiary/?q=bog", Goal.BESTIARY_SEARCH)
    gm.post("hide a species", f"{own}hide/")
    gm.post("show a species", f"{own}show/")
    gm.send("/", {"name": f"For {name}"})
    gm.post("copy a species", f"{own}copy/", to=gm.path.split("/")[-2])
    gm.send(f"{gm.path.split('bestiary/')[0]}settings/delete/", {"confirm": f"For {name}"})
    gm.post("delete a species", f"{own}reset/")

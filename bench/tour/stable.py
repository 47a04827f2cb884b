"""Mounts and swarms."""

from functools import partial

from bench.gm import Gm
from bench.tour.play import CHARACTER, CREATURE

MOUNT = r'id="mount-(\d+)"'


def mounts(gm: Gm) -> None:
    """The Stable's actions are timed with the screen that they come back to."""
    act = partial(gm.act, next=f"{gm.at}stable/")
    gm.get("stable", "stable/")
    act("roll-stock")
    act("roll-mount", kind=gm.in_turn(("Camel", "Heavy horse")))
    mount = gm.find(MOUNT)
    act("buy-mount", pk=mount, price=10)
    act("edit-mount", pk=mount, name="Ash", carry=500, speed=9, quirk=[43, 51], barding="Hide")
    act("use-quirk", pk=mount, quirk=43)
    act("jump", pk=mount, feet=6)
    act("roll-location", table="Mule", facing="side")
    gm.get("a mount", f"stable/{mount}/")
    gm.get("another game's sheet", f"sheets/{mount}/")
    gm.get("hit locations", "stable/hit-locations/")
    gm.get("mounts to print", "stable/print/")
    act("sell-mount", pk=mount, price=10)
    gm.do("stage", who="100 bats")
    gm.act("provoke", provocation="At its nest")
    gm.act("run-as-swarms", pk=gm.find(CREATURE))
    gm.do("end-encounter", outcome="fled")


def in_the_saddle(gm: Gm) -> None:
    with gm.undone():
        rider = gm.find(CHARACTER)
        gm.do("roll-mount", kind="Heavy horse", next=f"{gm.at}stable/")
        mount = gm.find_all(MOUNT)[-1]
        gm.do("buy-mount", pk=mount)
        gm.do("edit-mount", pk=mount, name="Rook", carry=500, speed=9, quirk=[42])
        gm.do("stage", who="3 wolves")
        gm.do("fight")
        gm.do("act-now", pk=rider)
        gm.act("mount-up", pk=rider, mount=mount, overrule="on")
        gm.act("rear-up")
        gm.act("dismount", pk=rider)
        gm.do("mount-up", pk=rider, mount=mount, overrule="on")
        gm.act("unseat", pk=rider)

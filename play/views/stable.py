"""The stable's buttons."""

from dataclasses import replace

from play.action import Action, still_there
from play.actions import stable
from play.actions.party import character_in, set_pool
from play.actions.stable import mount_in, steed_of
from play.stable_forms import JumpForm, LocationForm, MountForm, PriceForm, QuirkForm, RollMountForm
from play.views.posting import Typed, action_view
from rulebook.errors import RuleError
from rulebook.mounts.rolling import in_farthings, with_quirks
from rulebook.sheet import POOLS


@action_view("mount", RollMountForm)
def roll_mount(action: Action, typed: Typed) -> None:
    stable.roll(action, [typed["kind"]], age=typed["age"])


@action_view("stock")
def roll_stock(action: Action, typed: Typed) -> None:
    stable.roll_stock(action)


@action_view("purchase", PriceForm)
def buy(action: Action, typed: Typed) -> None:
    stable.buy(action, mount_in(action, typed["pk"]), farthings=_price_in(action, typed))


@action_view("sale", PriceForm)
def sell(action: Action, typed: Typed) -> None:
    stable.sell(action, mount_in(action, typed["pk"]), farthings=_price_in(action, typed))


@action_view("edit", MountForm)
def edit(action: Action, typed: Typed) -> None:
    mount = mount_in(action, typed["pk"])
    rider = character_in(action, typed["rider"]) if typed["rider"] else None
    figures: Typed = {
        name: typed[name] or 0 for name in ("bags", "carry", "speed", "long_jump", "high_jump")
    }
    steed = replace(
        steed_of(mount), barding=typed["barding"], price=_price_in(action, typed), **figures
    )
    stable.refit(
        action,
        mount,
        with_quirks(steed, list(filter(None, dict.fromkeys(typed["quirk"]))), action.roller),
        name=typed["name"],
        rider=rider,
        rider_size=typed["rider_size"],
        pays=typed["pays"],
        overruled=typed["overrule"],
    )
    for pool in POOLS:
        if typed[pool] is not None and pool in mount.sheet.pools:
            set_pool(action, mount, pool=pool, left=typed[pool])


@action_view("quirk", QuirkForm)
def use_quirk(action: Action, typed: Typed) -> None:
    stable.use_quirk(action, mount_in(action, typed["pk"]), typed["quirk"])


@action_view("jump", JumpForm)
def jump(action: Action, typed: Typed) -> None:
    mount = mount_in(action, typed["pk"])
    stable.jump(action, mount, feet=typed["feet"], high=typed["high"], overruled=typed["overrule"])


@action_view("hit", LocationForm)
def roll_location(action: Action, typed: Typed) -> None:
    mount = mount_in(action, typed["pk"]) if typed["pk"] else None
    table = mount.sheet.hit_table if mount else action.campaign.rules.hit_tables.get(typed["table"])
    if typed["damage"] and not (mount or typed["constitution"]):
        raise RuleError("Give its Co too, since a wound to the tail goes by that.")
    stable.roll_location(
        action,
        still_there(table),
        typed["facing"],
        damage=typed["damage"] or 0,
        constitution=typed["constitution"] or 0,
        mount=mount,
    )


def _price_in(action: Action, typed: Typed) -> int:
    return in_farthings(float(typed["price"] or 0), action.campaign.rules)

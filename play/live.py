"""Rebuilds the party's live view. Every action, undo and prep save ends here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from campaign.handouts import move_pins
from campaign.live import Live, Member
from campaign.models import (
    Area,
    CreatureMet,
    Entry,
    Individual,
    PartyLink,
    Session,
    SharedEntry,
    SharedSession,
    Sighting,
)
from play.recorder import Change
from play.scene import Scene, read_scene
from rulebook.fight.combatant import Combatant
from rulebook.fight.fight import Fight
from rulebook.fight.state import Leaving
from rulebook.looks import as_felt, health_of, vaguely
from rulebook.text import listed, sentence

PUBLISHED = {model._meta.label for model in (SharedEntry, SharedSession, CreatureMet)}
# Changing these alone cannot change the party or its fight.
WRITTEN = PUBLISHED | {model._meta.label for model in (Entry, Session, Sighting)}
OUT_OF_THE_ORDER = {Leaving.RIDDEN, Leaving.STANDING_BY, Leaving.SPLIT}


def announce(scene: Scene, changes: Sequence[Change] | None = None) -> None:
    """Prep has no `changes`. A secret action leaves the link alone, so phones learn nothing."""
    campaign, models = scene.campaign, {change.model for change in changes or ()}
    moved = (changes is None or Area._meta.label in models) and move_pins(campaign)
    was = campaign.party_link.live
    live = was if models and models <= WRITTEN else _live(scene, was)
    if moved or models & PUBLISHED or live != was:
        PartyLink.objects.filter(pk=campaign.pk).announce(live=live)


def after_prep(campaign_id: int, **_: object) -> None:
    announce(read_scene(campaign_id))


def outcome_of(scene: Scene, fight: Fight) -> str:
    """`The fight ended. Down: Wolf 1 and Wolf 2. Fled: Wolf 3`."""
    fates: dict[str, list[str]] = {}
    for who, member in _in_sight(scene, fight):
        if fate := who.footing.left or (who.collapse and "Down"):
            fates.setdefault(fate, []).append(member.name)
    return ". ".join(
        ["The fight ended", *(f"{fate}: {listed(names)}" for fate, names in fates.items())]
    )


def _in_sight(scene: Scene, fight: Fight) -> Iterator[tuple[Combatant, Member]]:
    """Those of a fight that the party knows of, in order, as it sees each."""
    ours = {one.pk: one for one in (*scene.party, *scene.mounts)}
    names = _names_of_strangers(scene, fight)
    for who in fight.in_order:
        if who.footing.hidden or who.footing.left in OUT_OF_THE_ORDER:
            continue
        if who.id in ours:
            member = _member(who, in_figures=ours[who.id].role == Individual.Role.CHARACTER)
        elif who.id in names:
            member = replace(_member(who, in_figures=False), name=names[who.id])
        else:
            continue
        yield who, replace(member, health=who.footing.left) if who.footing.left else member


def _live(scene: Scene, was: Live) -> Live:
    if scene.encounter and not scene.revealed_as():
        return Live(party=was.party, purse=was.purse)
    party = tuple(
        _member(one, in_figures=not one.is_card)
        if one.present
        else Member(name=one.name, health="Away")
        for one in scene.party
    )
    live = Live(party=party, purse=scene.campaign.purse)
    return _with_order(live, scene, scene.fight) if scene.is_fighting and scene.fight else live


def _with_order(live: Live, scene: Scene, fight: Fight) -> Live:
    """On the turn of one that the party cannot see, it is already shown the turn after."""
    seen, pulse = list(_in_sight(scene, fight)), fight.state.pulse
    standing = [who for who, _ in seen if who.fights]
    current = fight.current
    if current not in [who for who, _ in seen]:
        current = next((who for who in standing if not who.footing.acted), None)
        if current is None and fight.current:
            current, pulse = next(iter(standing), None), pulse + 1
    order = tuple(
        replace(member, current=True) if who is current else member for who, member in seen
    )
    return replace(live, pulse=pulse, order=order)


def _names_of_strangers(scene: Scene, fight: Fight) -> dict[int, str]:
    """Numbered in the order that the party saw them, so that a hidden one leaves no gap."""
    seen = scene.encounter.seen if scene.encounter else None
    strangers = [fight.by_id[pk] for pk in seen.order if pk in fight.by_id] if seen else []
    called = {who.id: scene.called(who.sheet.kind, who.species) for who in strangers}
    alike, counted, names = Counter(called.values()), Counter[str](), {}
    for who in strangers:
        name = called[who.id]
        counted[name] += 1
        if who.count > 1:
            name = vaguely(who.count, name, who.sheet.kind)
        elif alike[name] > 1:
            name += f" {counted[name]}"
        names[who.id] = sentence(name)
    return names


def _member(who: Individual | Combatant, *, in_figures: bool) -> Member:
    sheet, wounds = who.sheet, who.wounds
    if not in_figures:
        return Member(name=who.name, health=health_of(wounds, sheet))
    states = (wounds.plight(sheet), who.nerve.result, *map(str, wounds.conditions))
    return Member(
        name=who.name,
        pools=tuple(
            (sheet.short_name(pool), wounds.left(pool, sheet), full)
            for pool, full in sheet.pools.items()
        ),
        conditions=tuple(dict.fromkeys(filter(None, map(as_felt, states)))),
    )

"""What the party knows of an encounter: what it calls each creature, and which it has seen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from campaign.links import as_shown
from campaign.models import CreatureMet, Entry, Individual, SharedEntry, Sighting
from encounters.cast import Cast
from encounters.models import Encounter
from play.action import Action
from play.publishing import publish, withdraw
from rulebook.clock import rough_time
from rulebook.looks import look_of, plural_for
from rulebook.species import Species
from rulebook.text import fold, mid_sentence, sentence

Known = CreatureMet.Known


def names_for(action: Action, cast: Sequence[Individual]) -> dict[str, str]:
    """By the name of each kind: what the party called it last time, or else its look."""
    names = {one.sheet.kind.name: look_of(one.sheet.kind, one.species) for one in cast}
    met = CreatureMet.objects.filter(link_id=action.campaign.pk, kind__in=names)
    for kind, called, known in met.values_list("kind", "called", "known"):
        names[kind] = mid_sentence(kind) if known >= Known.NAME else called
    return names


def reveal(
    action: Action,
    *,
    words: str = "",
    called: Mapping[str, str] | None = None,
    plainly: bool = False,
) -> None:
    """The open encounter, or its newcomers. `plainly` gives true names and numbers.

    Words of the GM's own may be meant to hide something, so the creatures' look is then kept back.
    """
    encounter, newcomers = action.open_encounter, action.unseen
    is_news = bool(action.revealed_as() and newcomers)
    as_offered = plainly or fold(words) in {"", fold(action.offered_words())}
    if plainly:
        called = {kind.name: mid_sentence(kind.name) for kind in Cast(action.in_the_open).heads}
    renamed = {kind: name for kind, name in (called or {}).items() if name}
    renamed = dict(renamed.items() - encounter.seen.names.items())
    action.recorder.change(
        encounter, seen=replace(encounter.seen, names=encounter.seen.names | renamed)
    )
    words = action.offered_words(plainly=plainly) if as_offered else words
    news = None
    if is_news:
        news = action.log(words, party_text=words, shared=True)
    else:
        tell(action, encounter, words)
        action.recorder.change(encounter.entry, party_text=words, reworded=not as_offered)
    sight(action, encounter, newcomers, Known.LOOK if as_offered else Known.GLIMPSE, by=news)
    for creature in CreatureMet.objects.filter(link_id=action.campaign.pk, kind__in=renamed):
        teach(action, creature, called=renamed[creature.kind], known=creature.known)


def tell(action: Action, encounter: Encounter, words: str) -> None:
    """Publishes, or rewords, the entry that opened it."""
    if encounter.seen.words:
        action.recorder.change(SharedEntry.objects.get(pk=encounter.entry_id), text=as_shown(words))
    else:
        publish(action.recorder, [encounter.entry], words)
    action.recorder.change(encounter, seen=replace(encounter.seen, words=words))


def conceal(action: Action, encounter: Encounter) -> None:
    """Withdraws its reveal, and all that followed from it."""
    if not encounter.seen.words:
        return
    shared = SharedEntry.objects.filter(link_id=action.campaign.pk, entry__gte=encounter.entry_id)
    of_it = shared.filter(entry__encounter=encounter.pk).values_list("pk", flat=True)
    withdraw(action.recorder, list(of_it))
    action.recorder.change(encounter, seen=replace(encounter.seen, words="", order=()))


def sight(
    action: Action,
    encounter: Encounter,
    cast: Sequence[Individual],
    known: int = Known.LOOK,
    by: Entry | None = None,
) -> None:
    """The party sees these, `by` an entry or the opening one. A new kind joins those met."""
    if not cast:
        return
    seen, link_id = encounter.seen, action.campaign.pk
    order = tuple(dict.fromkeys([*seen.order, *(one.pk for one in cast)]))
    action.recorder.change(encounter, seen=replace(seen, order=order))
    kinds = {one.sheet.kind.name: one for one in cast}
    met = {one.kind: one for one in CreatureMet.objects.filter(link_id=link_id, kind__in=kinds)}
    for kind, one in kinds.items():
        if kind not in met:
            entry = encounter.entry
            first_met = " · ".join(
                filter(None, [sentence(entry.party_place), rough_time(entry.clock)])
            )
            new = CreatureMet(link_id=link_id, kind=kind, slug=one.species, first_met=first_met)
            called = seen.names.get(kind) or look_of(one.sheet.kind, one.species)
            new.called, new.known, new.species = (
                called,
                known,
                _as_known(action, new, called, known),
            )
            met[kind] = action.recorder.create(new)
    action.recorder.create_all(
        [
            Sighting(entry_id=by.pk if by else encounter.entry_id, creature=one)
            for one in met.values()
        ]
    )


def keep_watch(action: Action) -> None:
    """In a fight, the party loses sight of one who hides, and sees one who comes out or strikes."""
    encounter, fight = action.open_encounter, action.fight
    if not fight:
        return
    seen, hidden = encounter.seen, {who.id for who in fight.order if who.footing.hidden}
    if hidden or seen.lurking:
        order = tuple(pk for pk in seen.order if pk not in hidden)
        action.recorder.change(
            encounter, seen=replace(seen, order=order, lurking=tuple(sorted(hidden)))
        )
    if seen.words:
        striking = {who.id for who in fight.order if who.footing.target}
        out = [one for one in action.unseen if one.pk in striking or one.pk in seen.lurking]
        sight(action, encounter, out)


def teach(action: Action, creature: CreatureMet, *, called: str, known: int) -> None:
    action.recorder.change(
        creature, called=called, known=known, species=_as_known(action, creature, called, known)
    )


def _as_known(action: Action, creature: CreatureMet, called: str, known: int) -> Species:
    """Built up from nothing, so that a new field of a species is secret until it is added here."""
    listing = action.catalogue.by_slug.get(creature.slug)
    whole = listing.species if listing else Species(name=creature.kind, plural=f"{creature.kind}s")
    other = next((one for one in whole.other_names if one.name == creature.kind), None)
    whole = whole.known_as(other) if other else whole
    if known >= Known.FIGURES:
        return replace(whole, description=as_shown(whole.description), other_names=(), rulings=())
    name = sentence(called if known < Known.NAME else creature.kind)
    told = Species(name=name, plural=plural_for(name, whole))
    gives_it_away = fold(name) != fold(whole.name) and fold(whole.name) in fold(whole.aloud)
    if known >= Known.LOOK and not gives_it_away:
        told = replace(told, aloud=whole.aloud)
    if known >= Known.LORE:
        told = replace(told, description=as_shown(whole.description), habitats=whole.habitats)
    return told

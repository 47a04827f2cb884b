"""Brings in species, characters and cards, through the same checks as their own screens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import ValidationError

from bestiary.catalogue import Catalogue, Listing, catalogue_of
from bestiary.forms import CardForm, DeckForm
from bestiary.homebrewing import brewing, save_species
from bestiary.models import Card, Deck, Homebrew
from campaign.bin import Replaced, put_in_bin, replacing
from campaign.forms import CharacterForm
from campaign.models import Campaign, Individual
from exchange.exporting import card_values, character_values
from exchange.importing.arrival import Arrival, check, key_of
from exchange.reading.rosters import as_cells
from exchange.reading.species import species_from
from rulebook.errors import RuleError
from rulebook.gear import ARMOURS, SHIELDS, listed_name
from rulebook.reading import adapter
from rulebook.sheet import Sheet
from rulebook.text import plural_of


def bring_species(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    with brewing(campaign) as before:
        slugs = {name: slug for name, (slug, _) in before.by_name.items()}
        saved = Catalogue(before.by_slug.values())
        for arrival in arrivals:
            with arrival.checked():
                replaced = arrival.settle_name(slugs)
                if not arrival.name:
                    continue
                name = " ".join(arrival.draft.name.split())
                species, arrival.remarks = species_from(name, arrival.draft.cells)
                if arrival.clashes and not replaced:
                    species = replace(
                        species, name=arrival.name, plural=plural_of(arrival.name), other_names=()
                    )
                old = saved.by_slug[slugs[replaced]] if replaced else None
                slug = save_species(
                    campaign,
                    saved,
                    species,
                    slug=old.slug if old else "",
                    picture_id=old.picture_id if old else None,
                )
                if old:
                    arrival.replaces = old.species.name
                if old and old.species != species:
                    was = Homebrew(slug=slug, species=old.species)
                    put_in_bin(campaign, Replaced.SPECIES, old.species.name, [was])
                saved.by_slug[slug] = old or Listing(slug, species)
                slugs[key_of(species.name)] = slug


def bring_characters(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    party = {key_of(one.name): one for one in campaign.characters.filter(deleted_at=None)}
    for arrival in arrivals:
        with arrival.checked():
            who = party.get(arrival.settle_name(party))
            if not arrival.name:
                continue
            who = who or Individual(campaign=campaign, role=Individual.Role.CHARACTER)
            with replacing(campaign, Replaced.CHARACTER, who.name, who):
                typed = _typed(arrival, who, character_values(who))
                form = CharacterForm(typed, others=campaign.characters.none())
                check(form)
                form.save(who)
            party[key_of(who.name)] = who


def bring_cards(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    """Cards may share a name, so those of one import never clash with each other."""
    cards = {key_of(str(card)): card for card in campaign.cards.in_use().order_by("pk")}
    areas = {key_of(area.name): area.pk for area in campaign.areas.filter(deleted_at=None)}
    for arrival in arrivals:
        with arrival.checked():
            card = cards.pop(arrival.settle_name(cards), None)
            if not arrival.name:
                continue
            card = card or _blank_card(campaign)
            with replacing(campaign, Replaced.CARD, str(card), card):
                _write_card(campaign, arrival, card, areas)


def _write_card(campaign: Campaign, arrival: Arrival, card: Card, areas: Mapping[str, int]) -> None:
    typed = _typed(arrival, card.individual, card_values(card) if arrival.replaces else {})
    home = areas.get(key_of(typed.get("home", "")))
    if typed.get("home") and not home:
        arrival.remarks.append(f"There is no area called {typed['home']} to be its home.")
    card.individual.species = _slug(campaign, arrival, typed.get("species", ""))
    decks = [_deck(campaign, name) for name in typed.get("decks", "").splitlines() if name]
    form = CardForm({**typed, "home": home, "decks": decks}, campaign=campaign)
    check(form)
    form.save(card)


def _blank_card(campaign: Campaign) -> Card:
    who = Individual(campaign=campaign, role=Individual.Role.CARD)
    who.wounds = replace(who.wounds, resting_since=campaign.clock)
    return Card(campaign=campaign, individual=who)


def _typed(arrival: Arrival, who: Individual, was: Mapping[str, object]) -> dict[str, str]:
    """What its form would send. A column that the file lacks is left as it was."""
    cells = arrival.draft.cells
    if arrival.draft.is_note:
        cells = {key: cell for key, cell in cells.items() if cell}
    typed = as_cells(was) | cells | {"name": arrival.name}
    if cells.get("sheet"):
        try:
            who.sheet = adapter(Sheet).validate_json(cells["sheet"]) or Sheet()
        except ValidationError as error:
            raise RuleError("Its “sheet” is damaged. Empty that cell in the file.") from error
    for key, table in (("armour", ARMOURS), ("shield", SHIELDS)):
        said = typed.get(key, "")
        typed[key] = listed_name(said, dict.fromkeys(table)) or said
    return typed


def _slug(campaign: Campaign, arrival: Arrival, said: str) -> str:
    catalogue = catalogue_of(campaign)
    slug = said if said in catalogue.by_slug else catalogue.by_name.get(key_of(said), ("",))[0]
    if said and not slug:
        arrival.remarks.append(f"The bestiary has no “{said}”, so it links to no stat block.")
    return slug


def _deck(campaign: Campaign, name: str) -> int:
    form = DeckForm({"name": name, "replaces": True}, others=Deck.objects.none())
    check(form)
    form.instance.campaign = campaign
    deck: Deck = campaign.decks.filter(name__iexact=form.instance.name).first() or form.save()
    return deck.pk

"""Brings in characters and cards, through the same checks as their own screens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from pydantic import ValidationError

from bestiary.catalogue import catalogue_of
from bestiary.forms import CardForm, DeckForm
from bestiary.models import Card, Deck
from campaign.bin import Replaced, replacing
from campaign.forms import CharacterForm
from campaign.models import Campaign, Individual
from exchange.importing.arrival import Arrival, check, key_of
from exchange.reading.rosters import as_cells
from exchange.writing.rosters import card_values, character_values, with_their_values
from rulebook.errors import RuleError
from rulebook.gear import ARMOURS, SHIELDS, listed_name
from rulebook.reading import adapter
from rulebook.sheet import Sheet

Cells = dict[str, str]


def bring_characters(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    party = {key_of(one.name): one for one in campaign.characters.filter(deleted_at=None)}
    for arrival in arrivals:
        with arrival.checked():
            who = party.get(arrival.settle_name(party))
            if not arrival.name:
                continue
            who = who or Individual(campaign=campaign, role=Individual.Role.CHARACTER)
            with replacing(campaign, Replaced.CHARACTER, who.name, who):
                typed = _typed(arrival, as_cells(character_values(who)))
                _take_sheet(arrival, who)
                form = CharacterForm(typed, others=campaign.characters.none())
                check(form)
                form.save(who)
            party[key_of(who.name)] = who


def bring_cards(campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
    """Cards may share a name, so those of one import never clash with each other."""
    box = campaign.cards.in_use().order_by("pk")
    pks = {key_of(name): pk for name, pk in box.values_list("individual__name", "pk")}
    clashing = filter(None, (pks.get(key_of(arrival.wanted_name)) for arrival in arrivals))
    cards = with_their_values(box).in_bulk(clashing)
    areas = {key_of(area.name): area.pk for area in campaign.areas.filter(deleted_at=None)}
    deck_called = cache(partial(_deck, campaign))
    for arrival in arrivals:
        with arrival.checked():
            card = cards.get(pks.pop(arrival.settle_name(pks), 0))
            was = as_cells(card_values(card)) if card else {}
            typed = _typed(arrival, was)
            if arrival.name and typed != was:
                card = card or _blank_card(campaign)
                card.campaign = campaign
                decks = [deck_called(name) for name in typed.get("decks", "").splitlines() if name]
                with replacing(campaign, Replaced.CARD, str(card), card):
                    _write_card(arrival, card, typed | {"decks": decks}, areas)


def _write_card(
    arrival: Arrival, card: Card, typed: Mapping[str, Any], areas: Mapping[str, int]
) -> None:
    campaign = card.campaign
    _take_sheet(arrival, card.individual)
    home = areas.get(key_of(typed.get("home", "")))
    if typed.get("home") and not home:
        arrival.remarks.append(f"There is no area called {typed['home']} to be its home.")
    card.individual.species = _slug(campaign, arrival, typed.get("species", ""))
    form = CardForm({**typed, "home": home}, campaign=campaign)
    check(form)
    form.save(card)


def _blank_card(campaign: Campaign) -> Card:
    who = Individual(campaign=campaign, role=Individual.Role.CARD)
    who.wounds = replace(who.wounds, resting_since=campaign.clock)
    return Card(campaign=campaign, individual=who)


def _typed(arrival: Arrival, was: Cells) -> Cells:
    """What its form would send. A column that the file lacks is left as it was."""
    cells = arrival.draft.cells
    if arrival.draft.is_note:
        cells = {key: cell for key, cell in cells.items() if cell}
    typed = was | {key: cell for key, cell in cells.items() if cell or key in was}
    typed["name"] = arrival.name
    for key, table in (("armour", ARMOURS), ("shield", SHIELDS)):
        said = typed.get(key, "")
        typed[key] = listed_name(said, dict.fromkeys(table)) or said
    return typed


def _take_sheet(arrival: Arrival, who: Individual) -> None:
    if written := arrival.draft.cells.get("sheet"):
        try:
            who.sheet = adapter(Sheet).validate_json(written) or Sheet()
        except ValidationError as error:
            raise RuleError("Its “sheet” is damaged. Empty that cell in the file.") from error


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

"""Cards in play: keeping those met, bringing them back, and taking them into the party."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import QuerySet

from bestiary.models import Card, Deck, InDeck
from campaign.models import Individual
from encounters.gathering import Order
from play.action import Action, StaleScreen
from play.actions import encounters
from play.actions.creatures import embody, retitle
from rulebook.coins import in_pennies
from rulebook.errors import RuleError
from rulebook.fight.fight import MOST_ROWS
from rulebook.fright import Nerve
from rulebook.span import Span
from rulebook.species import Species
from rulebook.text import mid_sentence, with_article
from rulebook.undeath import rise_as
from rulebook.wounds import Wounds

Role = Individual.Role


def save_as_card(action: Action, creature: Individual) -> None:
    _keep(action, [creature], attitude=action.open_encounter.reaction)
    retitle(action)


def keep_band(action: Action) -> None:
    """Everyone here goes into a deck of their own, with the attitude that they now have."""
    if all(one.is_card for one in action.creatures):
        raise StaleScreen
    encounter, leader = action.open_encounter, action.creatures[0]
    finds = (
        f"{one.text}: {in_pennies(one.farthings)}" if one.farthings else one.text
        for one in encounter.finds
        if not one.taken
    )
    _keep(action, action.creatures, attitude=encounter.reaction, gear=". ".join(finds)[:2_000])
    name = (
        f"{leader}’s {mid_sentence(leader.sheet.kind.plural)}"
        if leader.sheet.role
        else encounter.title
    )
    deck = action.recorder.create(Deck(campaign=action.campaign, name=name[:200]))
    action.recorder.create_all(
        [InDeck(campaign=action.campaign, deck=deck, card_id=one.pk) for one in action.creatures]
    )
    retitle(action)
    action.log(f"Kept them as the deck {deck}")


def roll_some(action: Action, order: Order) -> None:
    gathering = action.gathering()
    gathering.add(order)
    _keep(action, embody(action, gathering.creatures), at_home=False)


def stage(action: Action, cards: QuerySet[Card]) -> None:
    """They join the open encounter, or begin one with their standing attitude."""
    chosen = list(_free(action, cards).select_related("individual").order_by("pk")[: MOST_ROWS + 1])
    if not chosen:
        raise RuleError("There is nobody to bring on: they are here already, or with the party.")
    _bring_on(action, chosen)


def _bring_on(action: Action, chosen: Sequence[Card]) -> None:
    cast = [card.individual for card in chosen]
    if action.encounter:
        encounters.join(action, cast)
        return
    encounters.start(action, cast, reaction=chosen[0].attitude)


def draw(action: Action, deck: Deck | None, *, matching: str = "") -> None:
    """From a deck, or from the whole box. The dead are passed over."""
    cards = action.campaign.cards.matching(matching)
    if deck:
        cards = cards.filter(places__deck=deck, places__drawn=False)
    waiting = sorted(_free(action, cards).values_list("pk", flat=True))
    while waiting:
        pk = waiting.pop(action.roller.between("Card", Span(1, len(waiting))).total - 1)
        card = action.campaign.cards.in_use().get(pk=pk)
        if not card.individual.is_dead:
            _bring_on(action, [card])
            if deck and not deck.replaces:
                action.recorder.change(deck.places.get(card=card), drawn=True)
            return
    raise RuleError(
        f"{deck} has no card left to draw. Shuffle it, or add cards."
        if deck
        else "There is no card to draw."
    )


def shuffle(action: Action, deck: Deck) -> None:
    for place in deck.places.filter(drawn=True):
        action.recorder.change(place, drawn=False)


def set_companion(action: Action, who: Individual, *, joins: bool) -> None:
    if joins == (who.role == Role.COMPANION):
        raise StaleScreen
    # In the party they tire and rest with the others. In the box they only rest.
    clock = action.campaign.clock
    wounds = replace(who.wounds_at(clock), resting_since=None if joins else clock)
    action.recorder.change(
        who, role=Role.COMPANION if joins else Role.CARD, present=True, nerve=Nerve(), wounds=wounds
    )
    action.look_again()
    retitle(action)
    verb = "joins" if joins else "leaves"
    action.log(f"{who} {verb} the party", party_text=f"{who} {verb} the party")


def raise_dead(action: Action, character: Individual, *, slug: str, species: Species) -> None:
    """They leave the party, and become a card for the GM to play."""
    if not character.is_dead:
        raise RuleError(f"{character} is not dead.")
    sheet = rise_as(species, character.sheet, action.roller)
    wounds = Wounds(resting_since=action.campaign.clock)
    _keep(action, [character])
    action.recorder.change(
        character, role=Role.CARD, species=slug, sheet=sheet, wounds=wounds, nerve=Nerve()
    )
    action.look_again()
    words = f"{character} rises as {with_article(mid_sentence(species.name))}"
    action.log(words, party_text=f"{character} rises from the dead")


def _keep(
    action: Action,
    kept: Sequence[Individual],
    *,
    attitude: str = "",
    gear: str = "",
    at_home: bool = True,
) -> None:
    """The first of them carries the `gear`."""
    campaign = action.campaign
    new = [one for one in kept if not one.is_card]
    if attitude:
        for card in campaign.cards.filter(pk__in=[one.pk for one in kept if one.is_card]):
            action.recorder.change(card, attitude=attitude)
    for one in new:
        action.recorder.change(
            one, role=Role.CARD, wounds=replace(one.wounds, resting_since=campaign.clock)
        )
    home = campaign.area if at_home else None
    action.recorder.create_all(
        [
            Card(
                campaign=campaign,
                individual=one,
                home=home,
                attitude=attitude,
                gear=gear * (one is new[0]),
            )
            for one in new
        ]
    )


def _free(action: Action, cards: QuerySet[Card]) -> QuerySet[Card]:
    in_the_box = cards.filter(individual__role=Role.CARD, individual__deleted_at=None)
    return in_the_box.exclude(pk__in=[one.pk for one in action.creatures])

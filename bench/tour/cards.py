"""Index cards and decks."""

from bench.gm import Gm, Goal
from bench.tour.play import CREATURE
from bench.tour.prep import id_in


def cards(gm: Gm) -> None:
    gm.look()
    gm.do("stage", who="6 merchants")
    gm.act("take-find", place=1)
    gm.act("save-as-card", pk=gm.find(CREATURE))
    gm.act("keep-band")
    gm.do("end-encounter", outcome="parleyed")
    gm.act("draw")
    gm.do("end-encounter", outcome="avoided")
    gm.act("roll-some", who="3 wolves")
    gm.part("decks to draw from", "deck-choices/")
    gm.part("card search", "cards/?q=fen", Goal.SEARCH)
    gm.get("cards to print", "cards/print/")
    gm.get("cards", "cards/")
    card = gm.find(r'<h2><a href="([^"]+)"')
    gm.get("card", card)
    gm.get("card form", f"{card}edit/")
    gm.post("save a card", f"{card}edit/", name=f"Greymuzzle {gm.turn}", WP=12, tags="wolf")
    gm.act("companion", pk=id_in(card), on="true")
    gm.act("companion", pk=id_in(card))
    gm.act("stage-card", pk=id_in(card))
    gm.do("end-encounter", outcome="fled")


def decks(gm: Gm) -> None:
    gm.post("make a card", "cards/new/", name=f"Pedlar {gm.turn}", WP=12, tags=f"turn{gm.turn}x")
    card = gm.path
    gm.post("make a deck", "decks/new/", name="Pedlars", q=f"turn{gm.turn}x")
    deck = gm.path.split("=")[-1]
    gm.post("save a deck", f"decks/{deck}/", name="Pedlars met")
    with gm.undone():
        gm.act("stage-deck", pk=deck)
        gm.do("end-encounter", outcome="fled")
        gm.do("draw", deck=deck)
        gm.act("shuffle", pk=deck)
    gm.post("break up a deck", f"decks/{deck}/break-up/")
    gm.post("remove a card", f"{card}remove/")
    gm.post("bring a card back", f"{card}restore/")

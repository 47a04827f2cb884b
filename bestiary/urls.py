"""The URLs of a campaign's bestiary and cards."""

from django.urls import path

from bestiary.views import cards, decks, homebrew, other_games, species

urlpatterns = [
    path("bestiary/", species.species_list, name="bestiary"),
    path("bestiary/new/", homebrew.edit, name="new-species"),
    path("bestiary/new/row/", homebrew.blank_row, name="species-row"),
    path("bestiary/<slug:slug>/", species.stat_block, name="species"),
    path("bestiary/<slug:slug>/edit/", homebrew.edit, name="edit-species"),
    path("bestiary/<slug:slug>/hide/", homebrew.hide, {"hidden": True}, name="hide-species"),
    path("bestiary/<slug:slug>/show/", homebrew.hide, {"hidden": False}, name="show-species"),
    path("bestiary/<slug:slug>/reset/", homebrew.reset, name="reset-species"),
    path("bestiary/<slug:slug>/copy/", homebrew.copy, name="copy-species"),
    path("cards/", cards.box, name="cards"),
    path("cards/new/", cards.edit, name="new-card"),
    path("cards/print/", cards.on_paper, name="print-cards"),
    path("cards/<int:pk>/", cards.card_page, name="card"),
    path("cards/<int:pk>/edit/", cards.edit, name="edit-card"),
    path("cards/<int:pk>/remove/", cards.remove, {"removed": True}, name="remove-card"),
    path("cards/<int:pk>/restore/", cards.remove, {"removed": False}, name="restore-card"),
    path("sheets/<int:pk>/", other_games.edit, name="other-sheet"),
    path("decks/new/", decks.save, name="new-deck"),
    path("decks/<int:pk>/", decks.save, name="save-deck"),
    path("decks/<int:pk>/break-up/", decks.break_up, name="break-up-deck"),
]

"""The URLs of importing and exporting."""

from django.urls import path

from exchange.views import exporting, importing

urlpatterns = [
    path("import/", importing.screen, name="import"),
    path("export/", exporting.screen, name="exports"),
    path("export/species/", exporting.species, name="export-species"),
    path("export/cards/", exporting.cards, name="export-cards"),
    path("export/characters/", exporting.characters, name="export-characters"),
    path("tables/<int:pk>/export/", exporting.table, name="export-table"),
]

"""The URLs of a campaign's party and settings."""

from django.urls import path

from campaign.views import changes, characters, party_link, pictures, settings

urlpatterns = [
    path("party/", characters.grid, name="party"),
    path("party/add/", characters.save, name="add-character"),
    path("party/<int:pk>/", characters.save, name="save-character"),
    path("party/<int:pk>/remove/", characters.remove, {"removed": True}, name="remove-character"),
    path(
        "party/<int:pk>/restore/", characters.remove, {"removed": False}, name="restore-character"
    ),
    path("changes/", changes.poll, name="changes"),
    path("party-link/", party_link.dialog, name="party-link"),
    path("pictures/<int:pk>/", pictures.picture, name="picture"),
    path("settings/", settings.edit, name="settings"),
    path("settings/delete/", settings.delete, name="delete-campaign"),
]

"""The URLs of a campaign's areas and tables."""

from django.urls import path

from encounters.views import areas, reference

urlpatterns = [
    path("areas/", areas.area_list, name="areas"),
    path("areas/new/", areas.edit, name="new-area"),
    path("areas/<int:pk>/", areas.area_page, name="area"),
    path("areas/<int:pk>/edit/", areas.edit, name="edit-area"),
    path("areas/<int:pk>/remove/", areas.remove, {"removed": True}, name="remove-area"),
    path("areas/<int:pk>/restore/", areas.remove, {"removed": False}, name="restore-area"),
    path("tables/", reference.tables, name="tables"),
]

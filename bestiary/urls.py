"""The URLs of a campaign's bestiary."""

from django.urls import path

from bestiary import views

urlpatterns = [
    path("bestiary/", views.species_list, name="bestiary"),
    path("bestiary/<slug:slug>/", views.stat_block, name="species"),
]

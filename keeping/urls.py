"""The URLs of a campaign's bin and archive."""

from django.urls import path

from keeping import views

urlpatterns = [
    path("bin/", views.bin_page, name="bin"),
    path("bin/<int:pk>/restore/", views.restore, name="restore-binned"),
    path("safekeeping/", views.safekeeping, name="safekeeping"),
    path("safekeeping/archive/", views.export, name="export-campaign"),
    path("restore/", views.restore_campaign, name="restore-campaign"),
]

"""The URLs of importing and exporting."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []

"""Encounters, and what is prepared for them."""

from encounters.models.encounter import Appearance, Encounter
from encounters.models.placed import Placed, Station
from encounters.models.roll_table import RollTable
from encounters.models.route import Route

__all__ = ["Appearance", "Encounter", "Placed", "RollTable", "Route", "Station"]

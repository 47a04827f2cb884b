"""The URLs of a campaign's areas, tables, placed encounters and journeys."""

from django.urls import path

from encounters.views import areas, forecast, grids, house_rules, journeys, odds, placed, reference
from encounters.views import map as maps

urlpatterns = [
    path("areas/", areas.area_list, name="areas"),
    path("areas/new/", areas.edit, name="new-area"),
    path("areas/map/", maps.map_page, name="map"),
    path("areas/map/pin/", maps.pin, name="pin"),
    path("areas/sheet/", areas.prep_sheet, name="prep-sheet"),
    path("areas/journeys/", journeys.planner, name="journeys"),
    path("areas/<int:pk>/", areas.area_page, name="area"),
    path("areas/<int:pk>/edit/", areas.edit, name="edit-area"),
    path("areas/<int:pk>/copy/", areas.copy, name="copy-area"),
    path("areas/<int:pk>/remove/", areas.remove, {"removed": True}, name="remove-area"),
    path("areas/<int:pk>/restore/", areas.remove, {"removed": False}, name="restore-area"),
    path("areas/<int:pk>/table/", grids.area_table, name="area-table"),
    path("areas/<int:pk>/odds/", odds.in_brief, name="odds-in-brief"),
    path("areas/<int:pk>/ten/", odds.show_ten, name="show-ten"),
    path("areas/<int:pk>/place/", placed.create, name="new-placed"),
    path("routes/<int:pk>/forget/", journeys.forget, name="forget-route"),
    path("placed/<int:pk>/", placed.placed_page, name="placed"),
    path("placed/<int:pk>/save/", placed.save, name="save-placed"),
    path("placed/<int:pk>/add/", placed.add, name="add-to-placed"),
    path("placed/<int:pk>/treasure/", placed.add_treasure, name="add-treasure"),
    path("placed/<int:pk>/take-out/", placed.take_out, name="take-out-of-placed"),
    path("placed/<int:pk>/remove/", placed.remove, {"removed": True}, name="remove-placed"),
    path("placed/<int:pk>/restore/", placed.remove, {"removed": False}, name="restore-placed"),
    path("forecast/", forecast.report, name="forecast"),
    path("members/<int:pk>/", placed.edit_member, name="edit-member"),
    path("placed/update/<slug:slug>/", placed.update_copies, name="update-placed"),
    path("tables/", reference.tables, name="tables"),
    path("tables/house-rules/", house_rules.edit, name="house-rules"),
    path("tables/hit-locations/", grids.hit_table, name="hit-table"),
    path("tables/new/", grids.own_table, name="new-table"),
    path("tables/<int:pk>/", grids.own_table, name="own-table"),
    path("tables/terrain/<slug:terrain>/", grids.terrain_table, name="terrain-table"),
    path("tables/rule/<slug:which>/", grids.rule_table, name="rule-table"),
]

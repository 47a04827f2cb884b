"""The demo, with a row of every kind, and every sort of reference between rows."""

import re
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from encounters.models.route import Route, Stage


def picture(colour="green"):
    Image.new("RGB", (40, 30), colour).save(file := BytesIO(), "PNG")
    return SimpleUploadedFile("a.png", file.getvalue())


def crowd(table):
    campaign = table.campaign
    fen, wren = campaign.area_id, table.character("Wren").pk
    table.do("map", picture=picture())
    table.do("pin", area=fen, pin_x=0.2, pin_y=0.4)
    table.do("share-map")
    table.do("new-species", name="Bog hound", picture=picture())
    deck = campaign.decks.first().name
    rows = [
        ("1", "Red Maud"),
        ("1", f"deck: {deck}"),
        ("1", "table: Fen weather"),
        ("1", "2 bog hounds"),
    ]
    assert table.write("area-table", fen, rows=rows, by="weight").status_code == 302
    table.do("new-area", name="The causeway", parent=fen, notes="Into [[Greyfen]]")
    Route.objects.create(campaign=campaign, stages=(Stage(fen, "2h"),))
    table.ridden_mount("Aldith")
    table.do("stage", who="a tiger")
    table.do("reveal")
    table.do("fright", **{f"die-{one.pk}": "1" for one in table.scene.party})
    table.do("fight")
    table.do("harm", **{f"harm-{wren}": "2e"})
    screen = table.do("act-now", pk=table.scene.creatures[0].pk).text
    pounce = re.search(r'value="([^"]+)"[^>]*>Pounce', screen)[1]
    table.do("strike", attack=pounce, target=table.character("Isolde").pk, die="30 3 30 6 30 6")
    return table

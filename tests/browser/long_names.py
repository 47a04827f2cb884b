"""The demo, with one of everything that has a page, and each named as awkwardly as is allowed."""

import re
from io import BytesIO

from django.urls import reverse
from PIL import Image

from campaign.limits import NAME_LENGTH

UNBROKEN = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"


def long_name(start):
    return f"{start} of {UNBROKEN} under the drowned causeway of the old kings"[:NAME_LENGTH]


def picture():
    png = BytesIO()
    Image.new("RGB", (1600, 900), "tan").save(png, "PNG")
    return {"name": "picture.png", "mimeType": "image/png", "buffer": png.getvalue()}


def furnish(page, campaign, query):
    """Posts as the signed-in `page`. Returns an id for each folder of the campaign's URLs."""
    site = re.match(r"\w+://[^/]+", page.url)[0]
    token = next(one["value"] for one in page.context.cookies() if "csrf" in one["name"])

    def post(url_name, /, *args, **fields):
        reply = page.request.post(
            site + reverse(url_name, args=[campaign, *args]),
            multipart={"csrfmiddlewaretoken": token} | fields,
        )
        assert reply.ok, f"{url_name}: {reply.text()[:300]}"

    def latest(table):
        return query(f"SELECT max(id) FROM {table}")[0]

    notes = f"## {UNBROKEN}\n\nSee [[Greyfen]], https://example.com/{UNBROKEN} and `{UNBROKEN}`."
    post("settings", name=long_name("The Road"), first_session=1)
    fen = {"terrain": "marsh", "danger_level": "high", "notes": notes}
    post("new-area", name=long_name("The March"), **fen)
    march = latest("campaign_area")
    post("new-area", name=long_name("Fen"), party_name=long_name("Mire"), parent=march, **fen)
    area = latest("campaign_area")
    post("map", picture=picture())
    for step, pk in enumerate(range(area - 7, area + 1)):
        post("pin", area=pk, pin_x=str(0.35 + step / 25), pin_y="0.5")
        post("mark-on-map", pk=pk, on="on")
    post("share-map")
    post("move", pk=area, die="99")
    post("journeys", do="remember", **{"cell-0": long_name("Fen"), "cell-1": "8h"})

    able = {"AG": 15, "EN": 15, "WP": 12}
    post("add-character", name=long_name("Hob"), player=UNBROKEN, weapons=UNBROKEN, **able)
    hound = long_name("Hound")
    bite = {"attacks.0.name": UNBROKEN, "attacks.0.chance": 50, "attacks.0.damage": "d10"}
    figures = {f"figures.{name}": 15 for name in ("AG", "EN", "FT")}
    post("new-species", name=hound, description=notes, picture=picture(), **bite, **figures)
    post("new-deck", name=long_name("Folk"))
    kept = {"home": area, "decks": latest("bestiary_deck"), "tags": UNBROKEN[:30], "notes": notes}
    post("new-card", name=long_name("Odile"), picture=picture(), **kept)
    card = latest("campaign_individual")
    post("new-card", name=long_name("Gone"))
    post("remove-card", latest("campaign_individual"))
    post("new-placed", area, typed=f"2 {hound}")
    placed = latest("encounters_placed")
    post("save-placed", placed, name=long_name("Den"), aloud=UNBROKEN, notes=notes, starts="click")
    member = latest("campaign_individual")
    post("add-treasure", placed, treasure=long_name("A key"))
    rows = {"cell-0": "1-6", "cell-1": hound, "cell-2": ""}
    post("new-table", do="save", name=long_name("Rumours"), dice="d6", **rows)
    table = latest("encounters_rolltable")
    post("area-table", area, do="save", by="range", dice="d6", **rows)

    post("roll-mount", kind="Heavy horse")
    mount = latest("campaign_individual")
    post("buy-mount", pk=mount, price=0)
    post("edit-mount", pk=mount, name=long_name("Dobbin"), carry=900, speed=10)
    post("roll-mount", kind="Riding horse")
    post("hand-out", title=long_name("A letter"), text=notes, picture=picture())
    post("note", note=notes)
    post("pin-entry", pk=latest("campaign_entry"), on="true")
    post("stage", who=hound, number=2)
    encounter = latest("encounters_encounter")
    post("reveal", encounter=encounter, words=long_name("Things"))
    post("fight", encounter=encounter)
    session = latest("campaign_session")
    words = {"title": long_name("The night"), "recap": notes, "notes": notes}
    post("edit-session", pk=session, date="2020-01-01", do="share", **words)
    return {
        "areas": area,
        "cards": card,
        "sheets": card,
        "placed": placed,
        "members": member,
        "creatures": latest("campaign_individual"),
        "tables": table,
        "stable": mount,
        "journal": session,
    }

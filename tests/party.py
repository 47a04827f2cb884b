"""A player at the party link, and what a GM sets up for one."""

import re
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from tests.table import text_of

TABS = ("page", "creatures", "members", "handouts")


def poll(table, seen, **query):
    return table.party_tab("poll", seen=seen, **query)


def everything_sent_to_the_party(table):
    """Every page, poll and picture with its headers, and every file that the GM saves for them."""
    link = table.campaign.party_link
    replies = [poll(table, link.stamp), *map(table.party_tab, TABS)]
    replies += [poll(table, "old", tab=tab) for tab in ("log", *TABS[1:])]
    replies += [table.party_tab("page", session=number) for number in (1, 2)]
    replies += [table.get(name) for name in ("party-file", "journal-markdown")]
    replies += [
        table.client_of_a_player.get(reverse("party-picture", args=[link.token, one.key]))
        for one in link.handouts.all()
    ]
    sent = "".join(str(reply.headers) + reply.content.decode("latin-1") for reply in replies)
    return re.sub(r"<style>.*</style>", "", sent, flags=re.DOTALL)


def picture(comment="SECRET"):
    file = BytesIO()
    Image.new("RGB", (40, 30), "green").save(file, "JPEG", comment=comment)
    return SimpleUploadedFile("SECRET.jpg", file.getvalue())


def order(table):
    live = table.campaign.party_link.live
    return live.pulse, [one.name + "*" * one.current for one in live.order]


def fight_of_three_trolls(table):
    """Troll 1, Troll 2, Aldith, Brannoc, Troll 3."""
    table.do("stage", who="3 trolls")
    table.do("fight")
    first, second, third = table.scene.creatures
    for place, who in enumerate([first, second, *table.scene.party, third]):
        table.do("own-figures", pk=who.pk, initiative=90 - place)
    table.do("act-now", pk=first.pk)
    return first.pk, second.pk, third.pk


def share_everything(table):
    table.do("share-ticked", pk=table.campaign.session_id, everything=True)
    return text_of(table.party_page)


def hide(table, creature):
    table.do("edit-combatant", pk=creature.pk, side="foes", hidden=True)

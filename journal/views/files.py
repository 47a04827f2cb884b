"""The record, to take away: Markdown, a page to print, and the party's site in one file."""

import re
from base64 import b64encode
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from markupsafe import Markup

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.notes import render_markdown
from campaign.pages import attachment, page
from campaign.party_site import PartySite
from journal import markdown


@gm_view
def as_markdown(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    name, text = _written(request, campaign, pk)
    return _download(text, "text/markdown", name, "md")


@gm_view
def on_paper(request: HttpRequest, campaign: Campaign, pk: int | None = None) -> HttpResponse:
    name, text = _written(request, campaign, pk)
    # A session at a time, since the parser holds many times the text's size.
    sessions = re.split(r"^(?=## Session \d)", text, flags=re.MULTILINE)
    html = Markup().join(render_markdown(one, lambda name: None) for one in sessions)
    return page(request, campaign, "journal/print.html", name=name, html=html)


@gm_view
def party_file(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    link = campaign.party_link
    site = PartySite(link, one_file=True)
    styles = Path(str(finders.find("style.css"))).read_text("utf-8")
    context = {
        "link": link,
        "site": site,
        "latest": site.entries.last(),
        "chapters": markdown.chapters_of(campaign),
        "styles": re.sub(r"@font-face.*", "", styles),
        "pictures": {
            key: f"data:image/webp;base64,{b64encode(webp).decode()}"
            for key, webp in link.handouts.values_list("key", "webp")
        },
    }
    return _download(
        render_to_string("party/one_file.html", context), "text/html", link.title, "html"
    )


def _written(request: HttpRequest, campaign: Campaign, pk: int | None) -> tuple[str, str]:
    """Its name, and its text. The party's version is the one given unless the GM's is asked for."""
    session = get_object_or_404(campaign.sessions, pk=pk) if pk else None
    name = f"{campaign}, {session.name_in(campaign) if session else 'journal'}"
    if request.GET.get("for") == "gm":
        return f"{name} (GM)", markdown.for_the_gm(campaign, session)
    return name, markdown.for_the_party(campaign, session)


def _download(text: str, kind: str, name: str, extension: str) -> HttpResponse:
    headers = attachment(name, extension, unnamed="journal")
    return HttpResponse(text, f"{kind}; charset=utf-8", headers=headers)

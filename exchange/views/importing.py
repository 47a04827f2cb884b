"""The Import screen. Each post carries the source again, so nothing waits on the server."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse

from campaign.access import gm_view
from campaign.models import Campaign
from campaign.models.area import danger_levels, grounds
from campaign.pages import page
from exchange.correcting import Corrections
from exchange.drafts import Kind
from exchange.importing.arrival import OnClash
from exchange.importing.bringing import bring_in
from exchange.limits import check_size
from exchange.reading.files import Source, read_sources
from rulebook.errors import RuleError
from rulebook.terrain import Terrain

TEMPLATE = "exchange/import.html"
CHOICES = {
    "clash": [(one, one.capitalize()) for one in OnClash],
    "table": [(one, f"The {one.title()} table") for one in Terrain],
    "terrain": grounds(),
    "danger_level": danger_levels(),
}


@gm_view
def screen(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A source that has changed since its preview is previewed again, and not applied."""
    asked = request.POST.get("kind", request.GET.get("kind"))
    wanted = next((kind for kind in Kind if kind == asked), None)
    if request.method != "POST":
        return page(request, campaign, TEMPLATE, wanted=wanted, arrivals=[])
    sources = _sources(request)
    stamp = _stamp(sources, wanted)
    corrections = Corrections(stamp, request.POST.dict())
    arrivals = corrections.arrivals(read_sources(sources, wanted))
    is_meant = request.POST.get("do") == "import" and request.POST.get("stamp", stamp) == stamp
    if bring_in(campaign, arrivals, for_real=is_meant):
        return page(request, campaign, "exchange/imported.html", arrivals=arrivals)
    return page(
        request,
        campaign,
        TEMPLATE,
        wanted=wanted,
        arrivals=arrivals,
        corrections=corrections,
        panels=list(corrections.panels(arrivals)),
        choices=CHOICES,
    )


def _sources(request: HttpRequest) -> list[Source]:
    files = request.FILES.getlist("files")
    check_size(sum(file.size or 0 for file in files))
    sources = [Source(file.name or "", file.read()) for file in files]
    if (text := request.POST.get("text", "")).strip():
        sources.append(Source("", text.encode()))
    if not sources:
        raise RuleError("Paste something, or choose a file.")
    return sources


def _stamp(sources: list[Source], wanted: Kind | None) -> str:
    digest = sha256(str(wanted).encode())
    for source in sources:
        digest.update(source.name.encode() + source.data)
    return f"s{digest.hexdigest()[:10]}"

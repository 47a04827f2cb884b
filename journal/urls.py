"""The URLs of the Journal, the search and the links between notes."""

from django.urls import path

from journal.views import files, finding, known, sessions

urlpatterns = [
    path("journal/", sessions.sessions, name="journal"),
    path("journal/experience/", sessions.experience, name="experience"),
    path("journal/markdown/", files.as_markdown, name="journal-markdown"),
    path("journal/print/", files.on_paper, name="print-journal"),
    path("journal/party-file/", files.party_file, name="party-file"),
    path("journal/known/", known.known, name="known"),
    path("journal/<int:pk>/", sessions.session, name="session"),
    path("journal/<int:pk>/attendance/", sessions.attendance, name="attendance"),
    path("journal/<int:pk>/markdown/", files.as_markdown, name="session-markdown"),
    path("journal/<int:pk>/print/", files.on_paper, name="print-session"),
    path("entries/<int:pk>/", sessions.entry, name="entry"),
    path("handouts/new/", known.hand_out, name="hand-out"),
    path("handouts/map/", known.share_map, name="share-map"),
    path("handouts/<int:pk>/take-back/", known.take_back, name="take-back"),
    path("search/", finding.search_page, name="search"),
    path("search/names/", finding.names, name="search-names"),
    path("search/passages/", finding.passages, name="search-passages"),
    path("search/best/", finding.best_match, name="best-match"),
    path("links/complete/", finding.completions, name="completions"),
    path("links/from/<slug:kind>/<slug:slug>/", finding.follow, name="follow"),
    path("links/to/<slug:kind>/<slug:slug>/", finding.backlinks, name="backlinks"),
]

"""Every URL. A campaign's own are gathered from its apps."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path

from campaign.views import party_page
from dangerlevel import accounts, views

in_a_campaign = [
    path("", include(f"{app}.urls")) for app in ("play", "bestiary", "encounters", "campaign")
]

urlpatterns = [
    path("party/<slug:token>/poll/", party_page.poll, name="party-poll"),
    path("party/<slug:token>/", party_page.log, name="party-page"),
    path("c/<int:campaign_id>/", include(in_a_campaign)),
    path("", views.home, name="home"),
    path("demo/", views.demo, name="demo"),
    path("sign-in/", accounts.SignInView.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("healthz", views.health, name="health"),
]

"""Every URL. A campaign's own are gathered from its apps."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path

from campaign.views import party_page
from dangerlevel import accounts, errors, invitations, own_account, views
from keeping.views import import_campaign

in_a_campaign = [
    path("", include(f"{app}.urls"))
    for app in ("play", "journal", "exchange", "keeping", "bestiary", "encounters", "campaign")
]
for_the_party = [
    path("poll/", party_page.poll, name="party-poll"),
    path("", party_page.show, {"tab": "log"}, name="party-page"),
    path("creatures/", party_page.show, {"tab": "creatures"}, name="party-creatures"),
    path("party/", party_page.show, {"tab": "members"}, name="party-members"),
    path("handouts/", party_page.show, {"tab": "handouts"}, name="party-handouts"),
    path("handouts/<slug:key>/", party_page.picture, name="party-picture"),
]

urlpatterns = [
    path("party/<slug:token>/", include(for_the_party)),
    path("c/<int:campaign_id>/", include(in_a_campaign)),
    path("", views.home, name="home"),
    path("import/", import_campaign, name="import-campaign"),
    path("demo/", views.demo, name="demo"),
    path("sign-in/", accounts.SignInView.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("account/password/", own_account.change_password, name="password"),
    path("account/delete/", own_account.delete, name="delete-account"),
    path("invitations/", invitations.invitations, name="invitations"),
    path("invitations/withdraw/", invitations.withdraw, name="withdraw-invitation"),
    path("join/<int:pk>/<slug:token>/", invitations.accept, name="invitation"),
    path("healthz", views.health, name="health"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

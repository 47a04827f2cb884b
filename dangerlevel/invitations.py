"""The admin's invitations. Each is an account with no password yet, and a link that sets one."""

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator as tokens
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign.access import account_of, invited, is_admin, members
from campaign.pages import posted
from dangerlevel.accounts import (
    UsernameForm,
    find_account,
    new_password_field,
    welcome,
)


class InviteForm(UsernameForm):
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if account := find_account(name):
            raise ValidationError(f"There is already an account or an invitation for {account}.")
        return name


class AcceptForm(forms.Form):
    password = new_password_field()


@never_cache
def invitations(request: HttpRequest) -> HttpResponse:
    _admit_only_the_admin(request)
    form = InviteForm(posted(request))
    if form.is_valid():
        User.objects.create_user(form.cleaned_data["username"])
        return redirect("invitations")
    context = {
        "form": form,
        "links": {account: _link(request, account) for account in invited()},
        "members": members(),
        "lifetime": settings.PASSWORD_RESET_TIMEOUT,
    }
    return render(request, "accounts/invitations.html", context)


@require_POST
def withdraw(request: HttpRequest) -> HttpResponse:
    _admit_only_the_admin(request)
    invited().filter(username=request.POST.get("username")).delete()
    return redirect("invitations")


@login_not_required
@never_cache
def accept(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    waiting = invited().filter(pk=pk)
    account = waiting.first()
    if account and tokens.check_token(account, token):
        form = AcceptForm(posted(request))
        if not form.is_valid():
            return render(request, "accounts/accept.html", {"form": form, "account": account})
        account.password = make_password(form.cleaned_data["password"])
        # Of two who send the form at once, only one still finds it waiting.
        if waiting.update(password=account.password):
            return welcome(request, account)
    raise PermissionDenied(
        "This invitation has been used, was withdrawn or has run out. Ask for a new one."
    )


def _admit_only_the_admin(request: HttpRequest) -> None:
    if not is_admin(account_of(request)):
        raise PermissionDenied("Only this server’s admin can invite people.")


def _link(request: HttpRequest, account: User) -> str:
    path = reverse("invitation", args=[account.pk, tokens.make_token(account)])
    return request.build_absolute_uri(settings.PUBLIC_URL + path)

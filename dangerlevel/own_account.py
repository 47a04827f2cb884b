"""An account's own pages: changing its password, and deleting it with all that it owns."""

from typing import Any

from axes.utils import reset
from django import forms
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from campaign.access import account_of, campaigns_of, invited, is_admin, members
from campaign.pages import posted
from dangerlevel.accounts import new_password_field


class ConfirmForm(forms.Form):
    """A screen left signed in is not enough to take an account or to end it."""

    current = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *arguments: Any, account: User) -> None:
        super().__init__(*arguments)
        self.account = account

    def clean_current(self) -> None:
        if not self.account.check_password(self.cleaned_data["current"]):
            raise ValidationError("That is not your password. Type it again.")


class PasswordForm(ConfirmForm):
    password = new_password_field("New password")
    again = forms.CharField(label="New password again", strip=False, widget=password.widget)

    def clean_again(self) -> None:
        again = self.cleaned_data["again"]
        if self.cleaned_data.get("password", again) != again:
            raise ValidationError("The two new passwords differ. Type both again.")


@transaction.atomic
def delete_account(account: User) -> None:
    if is_admin(account):
        invited().delete()
    reset(username=account.username)
    account.delete()


@never_cache
def change_password(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    form = PasswordForm(posted(request), account=account)
    if form.is_valid():
        account.set_password(form.cleaned_data["password"])
        account.save(update_fields=["password"])
        update_session_auth_hash(request, account)
        return redirect(reverse("password", query={"changed": "yes"}))
    return render(request, "accounts/password.html", {"form": form})


@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    form = ConfirmForm(posted(request), account=account)
    if form.is_valid():
        delete_account(account)
        logout(request)
        return redirect(reverse("sign-in", query={"deleted": "yes"}))
    context = {
        "form": form,
        "campaigns": campaigns_of(request).order_by("pk"),
        "next_admin": members().exclude(pk=account.pk).first() if is_admin(account) else None,
    }
    return render(request, "accounts/delete.html", context)

"""Signing in, and the one-time link that makes the first account. There is no registration."""

from typing import Any

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from campaign.pages import posted


def find_account(name: str) -> User | None:
    """A tablet capitalises the first letter unasked, so case never matters."""
    return User.objects.filter(username__iexact=name.strip()).first()


def setup_path() -> str | None:
    """It works only while there is no account."""
    return None if User.objects.exists() else reverse("setup", args=[_setup_token()])


def _setup_token() -> str:
    return salted_hmac("setup", "first account", algorithm="sha256").hexdigest()[:32]


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match. Check both and try again.",
    }

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        account = find_account(name)
        return account.username if account else name.lower()


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    redirect_authenticated_user = True

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(no_accounts=not User.objects.exists(), **kwargs)


class SetupForm(BaseUserCreationForm):  # type: ignore[type-arg]
    """One password field: `dangerlevel account` mends a slip."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["password2"]
        self.fields["username"].help_text = ""
        self.fields["password1"].help_text = "At least 8 characters."

    def validate_password_for_user(
        self, user: User, password_field_name: str = "password1"
    ) -> None:
        super().validate_password_for_user(user, password_field_name)


@login_not_required
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, _setup_token()):
        raise Http404
    if User.objects.exists():
        return redirect("sign-in")
    form = SetupForm(posted(request))
    if form.is_valid():
        login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
        return redirect("home")
    return render(request, "accounts/setup.html", {"form": form})

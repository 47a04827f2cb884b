"""Who has an account, signing in, and the one-time link that makes the first account."""

from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.views import LoginView
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from campaign.pages import posted


def find_account(name: str) -> User | None:
    """A tablet capitalises the first letter unasked, so case never matters."""
    return User.objects.filter(username__iexact=name.strip()).first()


def welcome(request: HttpRequest, account: User) -> HttpResponse:
    """Signs in an account that has just chosen its password."""
    login(request, account, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("home")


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


def new_password_field(label: str = "Password") -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="At least 8 characters.",
    )


class UsernameForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": "Letters and digits, with no spaces."}
        widgets = {"username": forms.TextInput({"autofocus": True, "autocomplete": "username"})}


class SetupForm(UsernameForm):
    """The password is typed once: `dangerlevel account` mends a slip."""

    password = new_password_field()


@login_not_required
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, _setup_token()):
        raise Http404
    if User.objects.exists():
        return redirect("sign-in")
    form = SetupForm(posted(request))
    if form.is_valid():
        return welcome(request, User.objects.create_user(**form.cleaned_data))
    return render(request, "accounts/setup.html", {"form": form})

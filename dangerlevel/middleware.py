"""Every view needs a signed-in account unless it says otherwise."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest

from campaign.pages import refusal


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        """A redirect would swap the sign-in page over whatever the GM had typed."""
        if getattr(request, "htmx", False):
            return refusal(
                "You are signed out. Sign in from another tab, then try again.", status=403
            )
        return super().handle_no_permission(request, view_func)

"""Every view needs a signed-in account unless it says otherwise."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest

from campaign.refusals import refusal


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def process_view(
        self, request: HttpRequest, view_func: Callable[..., Any], view_args: Any, view_kwargs: Any
    ) -> Any:
        # Django would load the account first, which a phone's poll has no use for.
        if not getattr(view_func, "login_required", True) or request.user.is_authenticated:
            return None
        if request.headers.get("HX-Request"):
            # A redirect would swap the sign-in page over whatever the GM had typed.
            message = "You are signed out. Sign in from another tab, then try again."
            return refusal(message, status=HTTPStatus.FORBIDDEN)
        return self.handle_no_permission(request, view_func)
